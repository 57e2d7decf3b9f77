#include <dlx/puzzles/symmetry.hpp>

#include <dlx/count.hpp>

#include <algorithm>

namespace dlx::puzzles {

Symmetries distinct(Symmetries permutations) {
  std::erase_if(permutations,
                [](const Permutation& image) { return std::ranges::is_sorted(image); });
  std::ranges::sort(permutations);
  permutations.erase(std::unique(permutations.begin(), permutations.end()), permutations.end());
  return permutations;
}

Result<BigCount> count_with_symmetry(const Problem& problem, const Symmetries& symmetries,
                                     const Settings& settings) {
  for (const Permutation& image : symmetries) {
    if (image.size() != problem.option_count() ||
        std::ranges::any_of(image, [&](OptionId option) { return option >= image.size(); }))
      throw Error("a symmetry is of another problem; give an image for each option");
  }
  return count(problem, settings);
}

Result<BigCount> count_classes(const Problem& problem, const Symmetries& symmetries,
                               const Settings& settings) {
  return dlx::count_classes(problem, settings, {symmetries});
}

bool is_first_of_class(const Cover& cover, const Symmetries& symmetries) {
  Cover moved(cover.size());
  return std::ranges::all_of(symmetries, [&](const Permutation& image) {
    std::ranges::transform(cover, moved.begin(), [&](OptionId option) { return image.at(option); });
    std::ranges::sort(moved);
    return cover <= moved;
  });
}

}  // namespace dlx::puzzles
