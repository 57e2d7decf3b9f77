#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/io.hpp>
#include <dlx/link_watcher.hpp>
#include <dlx/search.hpp>

#include <set>
#include <sstream>

namespace dlx::test {
namespace {

/// Makes each change in links of its own, and compares them with the real ones.
class MirroredLinks : public LinkWatcher {
 public:
  void start(Look look) override {
    look_ = std::move(look);
    first = nodes = look_();
  }

  void see(Change change, std::uint32_t node) override {
    const LinkNode own = nodes[node];
    const bool leaves = change == Change::cover || change == Change::unlink;
    if (change == Change::cover || change == Change::uncover) {
      nodes[own.left].right = leaves ? own.right : node;
      nodes[own.right].left = leaves ? own.left : node;
    } else {
      nodes[own.up].down = leaves ? own.down : node;
      nodes[own.down].up = leaves ? own.up : node;
    }
    REQUIRE(are_alike(nodes, look_()));
    seen.insert(change);
  }

  static bool are_alike(const std::vector<LinkNode>& a, const std::vector<LinkNode>& b) {
    const auto links = [](const LinkNode& node) {
      return std::tuple(node.up, node.down, node.left, node.right);
    };
    return std::ranges::equal(a, b, {}, links, links);
  }

  std::vector<LinkNode> first;
  std::vector<LinkNode> nodes;
  std::set<Change> seen;

 private:
  Look look_;
};

}  // namespace

TEST_CASE("a watcher is shown every change to the links, and the search stays the same", "[api]") {
  for (const char* const text :
       {"a b c d\na b\nc d\na c\nb d\nb c\na d\nd\n",
        "a b c | s t\na s:x\nb s:y t\nb s:x\nc t\nc s:x\na c s:y\n",
        "1:2|a 2|b c\na b\na c\nb c\nb\na\nc\n", "4:5|kg a\nkg*3 a\nkg*2\nkg*2 a\nkg\nkg*4\n"}) {
    std::istringstream input(text);
    const Problem problem = read_problem(input, "problem");
    const auto steps_with = [&](LinkWatcher* watcher) {
      std::vector<std::pair<SearchStep::Kind, std::optional<OptionId>>> steps;
      const auto note = [&](const SearchStep& step) { steps.emplace_back(step.kind, step.option); };
      for_each(problem, [](auto) { return true; },
               {.engine = Engine::links, .on_step = note, .link_watcher = watcher});
      return steps;
    };
    MirroredLinks mirror;
    CHECK(steps_with(&mirror) == steps_with(nullptr));
    CHECK(mirror.seen.size() == 4);
    CHECK(MirroredLinks::are_alike(mirror.nodes, mirror.first));
  }
}

}  // namespace dlx::test
