// Fills a 2x2 crossword. A slot is a primary item, and a square a secondary one whose color is its
// letter, so words may cross exactly where they agree. A word is a secondary item without a color.
#include <dlx/search.hpp>

#include <iostream>

int main() {
  struct Slot {
    std::string name;
    dlx::ItemId first;
    dlx::ItemId second;
  };
  const std::vector<std::string> words{"as", "at", "of", "so", "to", "we", "me", "am", "aw"};

  dlx::Problem problem;
  for (const auto* square : {"nw", "ne", "sw", "se"}) problem.add_secondary(square);
  for (const std::string& word : words) problem.add_secondary(word);
  std::vector<std::string> meanings;
  for (const Slot& slot : {Slot{"top", 0, 1}, {"bottom", 2, 3}, {"left", 0, 2}, {"right", 1, 3}}) {
    const dlx::ItemId item = problem.add_primary(slot.name);
    for (const std::string& word : words) {
      problem.add_option({item, problem.use(word), problem.colored(slot.first, word.substr(0, 1)),
                          problem.colored(slot.second, word.substr(1))});
      meanings.push_back(slot.name + "=" + word);
    }
  }

  const auto result = dlx::for_each(problem, [&](std::span<const dlx::OptionId> cover) {
    for (const dlx::OptionId option : cover) std::cout << meanings[option] << ' ';
    std::cout << '\n';
    return true;
  });
  std::cout << result.value << " crosswords\n";
}
