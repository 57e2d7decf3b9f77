#include "generate/drafts.hpp"
#include "rate/rater.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace dlx::sudoku {
namespace {

using detail::Draft;

/// Other sizes than 9 are written as game IDs, and Solo takes no cage of one cell.
bool has_lone_cage(const Grid& puzzle) {
  return puzzle.shape() != Shape{} && std::ranges::any_of(puzzle.rules(), [](const Rule& rule) {
           return rule.name == "cage" && rule.cells.size() == 1;
         });
}

class Generator {
 public:
  Generator(const Settings& settings, const GenerateQuery& query)
      : query_(query), workshop_(settings), blank_(query.shape) {
    for (const Rule& rule : query.more_rules) blank_.add_rule(rule);
    is_quick_ = query.kind == Kind::classic && workshop_.gains_by_batches(blank_);
  }

  Result<std::vector<Grid>> run() {
    std::vector<Grid> all;
    while (all.size() < query_.puzzles) {
      // A request that cannot be met should fail for one puzzle, and not for hundreds.
      const bool is_in_doubt = all.empty() && (query_.level || query_.unique);
      const std::size_t batch = is_quick_ && !is_in_doubt ? 256 : 1;
      if (make(query_.first + all.size(), std::min(batch, query_.puzzles - all.size()), all))
        continue;
      Statistics statistics = workshop_.statistics();
      statistics.stop_reason = workshop_.stop_reason();
      return {{}, Status::stopped, statistics};
    }
    return {std::move(all), Status::complete, workshop_.statistics()};
  }

 private:
  [[nodiscard]] std::uint64_t most_drafts() const {
    if (query_.most_drafts) return *query_.most_drafts;
    if (is_quick_) return 10'000;
    return query_.shape.size() > 9 ? 20 : query_.shape.size() > 6 ? 200 : 2000;
  }

  /// Each puzzle has its own random numbers, which go on from one of its drafts to the next.
  bool make(std::uint64_t first, std::size_t count, std::vector<Grid>& all) {
    std::vector<Random> randoms;
    for (std::size_t i = 0; i < count; ++i)
      randoms.emplace_back(Random(query_.seed).word() + first + i);
    std::vector<std::size_t> open(count);
    std::iota(open.begin(), open.end(), 0);
    const std::size_t start = all.size();
    all.resize(start + count);
    for (std::uint64_t tries = 0; !open.empty() && tries < most_drafts(); ++tries) {
      std::vector<Draft> drafts = make_drafts(randoms, open);
      if (workshop_.should_stop()) return false;
      std::vector<std::size_t> missed;
      for (std::size_t i = 0; i < drafts.size(); ++i) {
        if (!finish(drafts[i]) || has_lone_cage(drafts[i].puzzle)) missed.push_back(open[i]);
        all[start + open[i]] = std::move(drafts[i].puzzle);
      }
      if (!drafts.empty()) open = std::move(missed);
    }
    return open.empty();
  }

  /// None if it finds no full grid.
  std::vector<Draft> make_drafts(std::vector<Random>& randoms, std::span<const std::size_t> open) {
    const int cells = query_.shape.cells();
    std::vector<Draft> drafts;
    std::vector<std::vector<int>> orders;
    for (const std::size_t puzzle : open) {
      Random& random = randoms[puzzle];
      auto full = query_.kind == Kind::jigsaw ? fill_jigsaw(workshop_, blank_, random)
                                              : workshop_.fill(blank_, random);
      if (!full) return {};
      drafts.push_back({std::move(*full)});
      if (query_.kind == Kind::killer) {
        join_cages(workshop_, drafts.back(), random);
      } else {
        orders.push_back(detail::shuffled(query_.symmetric ? (cells + 1) / 2 : cells, random));
      }
    }
    if (!orders.empty()) remove_clues(workshop_, query_, drafts, orders);
    return drafts;
  }

  /// Eases a draft that is too hard, and returns whether it is then what was asked for.
  bool finish(Draft& draft) {
    int clues = 0;
    for (int cell = 0; cell < query_.shape.cells(); ++cell)
      clues += draft.puzzle.digit(cell) != 0 ? 1 : 0;
    if (clues != query_.clues.value_or(clues)) return false;
    if (!query_.level) return true;
    Level level = rater_.level_of(draft.puzzle);
    while (level > *query_.level && draft.ease && !workshop_.should_stop())
      level = rater_.level_of(draft.puzzle = draft.ease());
    return level == *query_.level;
  }

  const GenerateQuery& query_;
  detail::Workshop workshop_;
  detail::Rater rater_;
  Grid blank_;
  bool is_quick_ = false;
};

void check(const GenerateQuery& query) {
  const int cells = query.shape.cells();
  if (query.puzzles > max_puzzles) {
    throw Error(fmt::format("cannot make {} puzzles in one call; ask for at most {} at a time",
                            query.puzzles, max_puzzles));
  }
  if (query.clues && (*query.clues < 0 || *query.clues > cells)) {
    throw Error(fmt::format("a grid of {} cells cannot keep {} clues; give 0 to {}", cells,
                            *query.clues, cells));
  }
  if (query.clues && query.symmetric && *query.clues % 2 == 1 && cells % 2 == 0)
    throw Error("a symmetric grid of even size has an even number of clues; ask for one");
  if (query.kind == Kind::killer && (query.clues || query.symmetric))
    throw Error("a killer has no givens, to count or to make symmetric; ask for neither");
  const int largest = query.kind == Kind::killer ? 9 : query.kind == Kind::jigsaw ? 16 : max_size;
  if (query.shape.size() > largest)
    throw Error(fmt::format("such a puzzle can be made up to size {}; ask for less", largest));
}

}  // namespace

Result<std::vector<Grid>> generate(const Settings& settings, const GenerateQuery& query) {
  check(query);
  return Generator(settings, query).run();
}

}  // namespace dlx::sudoku
