#pragma once

#include <dlx/problem.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace dlx {

/// A node of the dancing links, with its four neighbors by their numbers. Node 0 is the root of the
/// ring of open items, and node `i + 1` is the head of item `i`'s list.
struct LinkNode {
  /// Nothing for the root, and for a number that is not in use.
  std::optional<ItemId> item{};
  /// Nothing for a head.
  std::optional<OptionId> option{};
  std::uint32_t up = 0;
  std::uint32_t down = 0;
  std::uint32_t left = 0;
  std::uint32_t right = 0;
};

/// Is shown every change to the links of a search that has `on_step` and `Engine::links`.
class LinkWatcher {
 public:
  enum class Change {
    cover,    ///< A head has left the ring. The other nodes of its options are unlinked next.
    uncover,  ///< Those have been relinked, and now the head is back.
    unlink,   ///< A node has left its item's list.
    relink,
  };
  /// Reads all the nodes as they are now. It may be called only from a callback of that search.
  using Look = std::function<std::vector<LinkNode>()>;

  virtual ~LinkWatcher() = default;
  /// The links have been made. A problem that is settled at a glance gets none.
  virtual void start(Look look) = 0;
  virtual void see(Change change, std::uint32_t node) = 0;
};

}  // namespace dlx
