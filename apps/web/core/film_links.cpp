// The frames of `dlx solve --all` on a small problem, with a step for each change to its links.
#include "cli/problem_file.hpp"
#include "web/core/film.hpp"

#include <dlx/link_watcher.hpp>
#include <dlx/search.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>
#include <sstream>

namespace dlx::web {
namespace {

constexpr std::size_t most_drawn_items = 40;
constexpr std::size_t most_drawn_options = 64;
constexpr std::size_t most_drawn_tree_nodes = 300;

class LinksFilm : public LinkWatcher {
 public:
  LinksFilm(const Problem& problem, const FrameQuery& query)
      : problem_(problem), words_(cli::words_for(problem)), film_(query) {
    words_.cover = "solution";
    words_.option = [&](OptionId option) {
      return fmt::format("option {} ({})", option, printable(cli::option_text(problem, option)));
    };
  }

  std::string run() {
    const Settings settings{.engine = Engine::links,
                            .on_step = [this](const SearchStep& step) { see_step(step); },
                            .link_watcher = this};
    film_.run(
        [&] {
          for_each(
              problem_, [](auto /*cover*/) { return true; }, settings);
        },
        [&](JsonObject& frame) {
          look_ = nullptr;
          describe(
              frame,
              fmt::format("Every way has been tried, and every link is back. The problem has {}.",
                          counted(film_.counts().covers, words_.cover)));
        });
    return fmt::format(R"({{"frames":{},"matrix":{},"tree":[{}]}})", film_.frames(),
                       matrix().text(), fmt::join(tree_, ","));
  }

  void start(Look look) override {
    look_ = std::move(look);
    first_nodes_ = look_();
    film_.step("start", [&](JsonObject& frame) {
      describe(frame,
               "Every node is linked to its four neighbors. Press Play or Forward to start.");
    });
  }

  void see(Change change, std::uint32_t node) override {
    waiting_.emplace_back(change, node);
    if (change == Change::uncover || change == Change::relink) show_waiting();
  }

 private:
  void see_step(const SearchStep& step) {
    film_.follow(step);
    changes_before_.resize(step.depth);
    if (step.kind == SearchStep::Kind::guess || step.kind == SearchStep::Kind::forced_move)
      changes_before_.push_back(changes_);
    if (step.kind != SearchStep::Kind::choice && tree_.size() <= most_drawn_tree_nodes) {
      JsonObject node;
      node.add("index", std::uint64_t{film_.index()})
          .add("kind", std::string(name_of(step.kind)))
          .add("depth", std::uint64_t{step.depth});
      if (step.option) node.add("option", std::uint64_t{*step.option});
      tree_.push_back(node.text());
    }
    film_.step(name_of(step.kind), [&](JsonObject& frame) {
      const std::string choice =
          step.ways == 1 ? "as it has only 1 way left"
                         : fmt::format("as it has {} ways and none has fewer", step.ways);
      describe(frame, film_.why(step, words_, choice));
      if (step.item && !step.option) frame.add("node", std::uint64_t{*step.item + 1});
    });
    show_waiting();
  }

  void show_waiting() {
    constexpr std::array<std::string_view, 4> kinds{"cover", "uncover", "unlink", "relink"};
    while (!waiting_.empty()) {
      const auto next = waiting_.front();
      waiting_.pop_front();
      if (next.first == Change::cover) covered_.push_back(next.second);
      if (next.first == Change::uncover) std::erase(covered_, next.second);
      count_change(next.first);
      film_.step(kinds.at(static_cast<std::size_t>(next.first)), [&](JsonObject& frame) {
        describe(frame, why(next.first, next.second));
        frame.add("node", std::uint64_t{next.second});
      });
    }
  }

  /// A move is taken back once all the changes since it are undone.
  void count_change(Change change) {
    const bool undoes = change == Change::uncover || change == Change::relink;
    changes_ += undoes ? -1 : 1;
    for (; undoes && !changes_before_.empty() && changes_before_.back() >= changes_;
         changes_before_.pop_back())
      film_.take_back();
  }

  /// The real links, less the changes that wait. They are gone once the search has ended, when they
  /// were as at its start.
  [[nodiscard]] std::vector<LinkNode> shown_nodes() const {
    std::vector<LinkNode> nodes = look_ ? look_() : first_nodes_;
    for (std::size_t left = waiting_.size(); left-- > 0;) {
      const auto [change, number] = waiting_[left];
      const LinkNode& node = nodes[number];
      if (change == Change::cover) nodes[node.left].right = nodes[node.right].left = number;
      if (change == Change::unlink) nodes[node.up].down = nodes[node.down].up = number;
    }
    return nodes;
  }

  [[nodiscard]] std::string why(Change change, std::uint32_t number) const {
    const LinkNode node = shown_nodes()[number];
    const std::string item = printable(problem_.name(node.item.value()));
    const auto name = [&](std::uint32_t other) {
      const std::optional<OptionId> option = first_nodes_[other].option;
      return option ? fmt::format("option {}", *option) : "the head";
    };
    switch (change) {
      case Change::cover:
        return fmt::format("Cover {}: {}, and its options must now leave all other lists.", item,
                           problem_.is_primary(*node.item)
                               ? "its head leaves the ring of open items"
                               : "no other option may use it");
      case Change::uncover:
        return fmt::format(
            "Uncover {} ends: its options are back in their other lists, and it is open again.",
            item);
      case Change::unlink:
        return fmt::format(
            "The node of {} leaves the list of {}. Its neighbors point past it, but it still "
            "points up to {} and down to {}.",
            name(number), item, name(node.up), name(node.down));
      default:
        return fmt::format(
            "The node of {} comes back into the list of {}, by its own pointers: up to {} and down "
            "to {}.",
            name(number), item, name(node.up), name(node.down));
    }
  }

  void describe(JsonObject& frame, const std::string& sentence) const {
    std::vector<std::uint32_t> pointers;
    for (const LinkNode& node : shown_nodes())
      pointers.insert(pointers.end(), {node.up, node.down, node.left, node.right});
    frame.add("why", sentence)
        .add("pointers", pointers)
        .add("covered", covered_)
        .add("taken", film_.taken());
  }

  [[nodiscard]] JsonObject matrix() const {
    std::vector<std::string> names;
    names.reserve(problem_.item_count());
    for (ItemId item = 0; item < problem_.item_count(); ++item)
      names.push_back(printable(problem_.name(item)));
    std::vector<std::int64_t> items;
    std::vector<std::int64_t> options;
    std::vector<std::string> notes;
    for (const LinkNode& node : first_nodes_) {
      items.push_back(node.item ? std::int64_t{*node.item} : -1);
      options.push_back(node.option ? std::int64_t{*node.option} : -1);
      notes.push_back(node.option ? note_of(*node.option, node.item.value()) : "");
    }
    return JsonObject()
        .add("names", names)
        .add("items", items)
        .add("options", options)
        .add("notes", notes)
        .add("mostTreeNodes", std::uint64_t{most_drawn_tree_nodes});
  }

  /// Its color or its weight.
  [[nodiscard]] std::string note_of(OptionId option, ItemId item) const {
    const auto uses = problem_.uses(option);
    const auto use = std::ranges::find(uses, item, &Use::item);
    const Weight weight = problem_.has_weights() ? problem_.weights(option)[use - uses.begin()] : 1;
    return use->color != 0 ? printable(problem_.color_name(*use))
           : weight > 1    ? std::to_string(weight)
                           : "";
  }

  const Problem& problem_;
  cli::StepWords words_;
  Film film_;
  Look look_;
  std::vector<LinkNode> first_nodes_;
  /// The search reports a step after the covers that it causes, which are shown after it here.
  std::deque<std::pair<Change, std::uint32_t>> waiting_;
  /// Those that are not undone, now and before each move.
  int changes_ = 0;
  std::vector<int> changes_before_;
  std::vector<std::uint32_t> covered_;
  std::vector<std::string> tree_;
};

}  // namespace

std::string film_links(const std::string& text, const FrameQuery& query) {
  std::istringstream input(text);
  const Problem problem = read_problem(input, "problem");
  if (problem.item_count() > most_drawn_items || problem.option_count() > most_drawn_options) {
    throw Error(fmt::format(
        "this problem has {} and {}, which is too large to draw; give at most {} and {}, or use "
        "Solve your own",
        counted(problem.item_count(), "item"), counted(problem.option_count(), "option"),
        most_drawn_items, most_drawn_options));
  }
  return LinksFilm(problem, query).run();
}

}  // namespace dlx::web
