// Three guests, and the pairs and singles who are happy to share a room.
#include <dlx/search.hpp>

#include <iostream>

int main() {
  dlx::Problem problem;
  for (const auto* guest : {"Ada", "Bo", "Cy"}) problem.add_primary(guest);
  problem.add_option({"Ada", "Bo"});
  problem.add_option({"Bo", "Cy"});
  problem.add_option({"Ada"});

  const auto result = dlx::solve(problem);
  for (const dlx::OptionId option : result.value.value()) {
    for (const dlx::Use use : problem.uses(option)) std::cout << problem.name(use.item) << ' ';
    std::cout << '\n';
  }
}
