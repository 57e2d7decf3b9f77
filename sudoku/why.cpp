#include "trials.hpp"

#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/why.hpp>
#include <dlx/why.hpp>

namespace dlx::sudoku {
namespace {

struct Clue {
  enum class Kind { mark, given, ruled_out };
  Kind kind = Kind::mark;
  std::size_t mark = 0;
  Candidate candidate{};
  /// The others are known to have a solution.
  bool is_needed = false;
};

std::vector<Clue> clues_of(const Grid& grid) {
  std::vector<Clue> clues;
  for (std::size_t place = 0; place < grid.rules().size(); ++place) {
    if (!grid.rules()[place].cells.empty()) clues.push_back({Clue::Kind::mark, place});
  }
  for (int cell = 0; cell < grid.shape().cells(); ++cell) {
    if (grid.digit(cell) != 0) {
      clues.push_back({Clue::Kind::given, 0, {cell, grid.digit(cell)}});
      continue;
    }
    detail::for_each_digit(grid.all_digits() ^ grid.candidates(cell), [&](int digit) {
      clues.push_back({Clue::Kind::ruled_out, 0, {cell, digit}});
    });
  }
  return clues;
}

/// Any other mark asks nothing, but stays in its place: a dot still exempts its cells from a rule
/// that all dots are given. So fewer clues never have fewer solutions.
Grid with_only(const Grid& grid, std::span<const Clue> clues) {
  Grid part(grid.shape());
  std::vector<int> regions(grid.shape().cells());
  for (int cell = 0; cell < grid.shape().cells(); ++cell) regions[cell] = grid.region(cell);
  part.set_regions(std::move(regions));
  std::vector<bool> is_kept(grid.rules().size());
  for (const Clue& clue : clues) {
    const auto [cell, digit] = clue.candidate;
    if (clue.kind == Clue::Kind::mark) is_kept[clue.mark] = true;
    if (clue.kind == Clue::Kind::given) part.set_digit(cell, digit);
    if (clue.kind == Clue::Kind::ruled_out)
      part.set_candidates(cell, part.candidates(cell) & ~only(digit));
  }
  for (std::size_t place = 0; place < is_kept.size(); ++place) {
    Rule rule = grid.rules()[place];
    if (!is_kept[place] && !rule.cells.empty()) rule.encode = [](Encoder& /*encoder*/) {};
    part.add_rule(std::move(rule));
  }
  return part;
}

/// Drops each run of so many clues without which the rest are refuted within `most_nodes`.
void drop_runs(const Grid& grid, std::vector<Clue>& clues, std::size_t run,
               std::uint64_t most_nodes, detail::Trials& trials) {
  for (std::size_t first = 0; first < clues.size() && !trials.should_stop();) {
    const auto some = std::span(clues).subspan(first, std::min(run, clues.size() - first));
    std::vector<Clue> rest = clues;
    const auto from = rest.begin() + static_cast<std::ptrdiff_t>(first);
    rest.erase(from, from + std::ssize(some));
    const std::optional<bool> is_solved =
        std::ranges::any_of(some, &Clue::is_needed)
            ? std::nullopt
            : trials.has_solution(with_only(grid, rest), most_nodes);
    if (is_solved == false) {
      clues = std::move(rest);
    } else {
      some.front().is_needed |= is_solved && some.size() == 1;
      first += some.size();
    }
  }
}

/// A few clues may be far harder to refute than all were, so it first drops those that go easily.
Result<Explanation> why_with_marks(const Grid& grid, const Settings& settings) {
  detail::Trials trials(settings);
  std::optional<Grid> solution = trials.solve({&grid, 1}).front();
  if (solution) return {{std::move(solution)}, Status::complete, trials.statistics()};
  if (trials.should_stop()) return {{}, Status::stopped, trials.statistics()};
  std::vector<Clue> clues = clues_of(grid);
  const auto is_minimal = [&] { return std::ranges::all_of(clues, &Clue::is_needed); };
  for (std::uint64_t most_nodes = 1000; !is_minimal() && !trials.should_stop(); most_nodes *= 8) {
    for (std::size_t run = clues.size(); run > 0; run /= 2)
      drop_runs(grid, clues, run, most_nodes, trials);
  }
  Conflict conflict;
  for (const Clue& clue : clues) {
    clue.kind == Clue::Kind::mark
        ? conflict.marks.push_back(clue.mark)
        : (clue.kind == Clue::Kind::given ? conflict.givens : conflict.ruled_out)
              .push_back(clue.candidate);
  }
  return {{std::nullopt, std::move(conflict)},
          is_minimal() ? Status::complete : Status::stopped,
          trials.statistics()};
}

}  // namespace

Result<Explanation> why(const Grid& grid, const Settings& settings) {
  if (grid.has_marks()) return why_with_marks(grid, settings);
  const Model model = Model::for_rules_of(grid);
  const auto [found, status, statistics] = dlx::why(
      model.problem(), model.settings_for(grid, by_reference(settings)), {.blames_items = false});
  const auto candidates = [&](const std::vector<OptionId>& options) {
    std::vector<Candidate> named;
    named.reserve(options.size());
    for (const OptionId option : options) named.push_back(model.candidate(option));
    return named;
  };
  Explanation explanation;
  if (found.cover) explanation.solution = model.decode(*found.cover);
  if (found.conflict)
    explanation.conflict = {candidates(found.conflict->forced),
                            candidates(found.conflict->forbidden)};
  return {std::move(explanation), status, statistics};
}

}  // namespace dlx::sudoku
