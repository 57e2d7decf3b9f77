#pragma once

#include <dlx/problem.hpp>

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace dlx {

/// How a subproblem is held. No answer depends on it.
enum class Engine {
  automatic,  ///< Dancing links while the subproblem is large, then bit rows.
  links,      ///< Dancing links throughout.
  simd,       ///< Bit rows as soon as they fit in memory.
};

/// The instructions that work on bit rows.
enum class Kernel { automatic, portable, avx2, avx512 };

/// Whether this processor can run `kernel`.
bool is_supported(Kernel kernel);
/// `kernel`, or the widest supported one if it is automatic. Throws `Error` if it is unsupported.
Kernel resolve(Kernel kernel);

class LinkWatcher;

inline constexpr unsigned max_threads = 4096;

struct Progress {
  double seconds = 0;
  /// A rough guess at the share of the work that is done, from 0 to 1.
  double fraction = 0;
  std::uint64_t nodes = 0;
};

/// One event of a search. A *node* is a guess or a forced move.
struct SearchStep {
  enum class Kind {
    choice,       ///< An item is chosen, to be tried in `ways` ways.
    guess,        ///< One of several ways is tried.
    forced_move,  ///< The only way is taken.
    dead_end,     ///< No way is left, or none that a bound allows.
    cover,
  };

  Kind kind = Kind::choice;
  /// The options taken before it, not counting those that the settings force.
  std::size_t depth = 0;
  /// Dancing links and the plain Sudoku searches name the item, and others may not.
  std::optional<ItemId> item{};
  std::size_t ways = 0;
  /// Nothing for a way that leaves options out, rather than taking one.
  std::optional<OptionId> option{};
};

/// What every search takes.
struct Settings {
  unsigned threads = 1;
  Engine engine = Engine::automatic;
  Kernel kernel = Kernel::automatic;
  /// In seconds.
  std::optional<double> time_limit{};
  /// The search stops soon after this many nodes.
  std::optional<std::uint64_t> node_limit{};
  /// The search stops soon after this turns true. A signal handler may set it.
  const std::atomic<bool>* interrupt = nullptr;
  /// Called a few times a second. It is not copied, so it may keep state.
  std::function<void(const Progress&)> on_progress{};
  /// Options that every cover must have, and must not have.
  std::vector<OptionId> force{};
  std::vector<OptionId> forbid{};
  /// Watches the search, which then runs on one thread and by plain backtracking alone.
  std::function<void(const SearchStep&)> on_step{};
  /// Engines to leave out, by the names in `Statistics::engine`, to measure what they are worth.
  std::vector<std::string> without{};
  /// See `link_watcher.hpp`.
  LinkWatcher* link_watcher = nullptr;
};

/// A copy that calls the callbacks of `settings` themselves, so it must not outlive them.
inline Settings by_reference(const Settings& settings) {
  Settings copy = settings;
  if (settings.on_progress) copy.on_progress = std::cref(settings.on_progress);
  if (settings.on_step) copy.on_step = std::cref(settings.on_step);
  return copy;
}

}  // namespace dlx
