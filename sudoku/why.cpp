#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/why.hpp>
#include <dlx/why.hpp>

namespace dlx::sudoku {

Result<Explanation> why(const Grid& grid, const Settings& settings) {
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
