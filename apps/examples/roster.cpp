// The cheapest roster: each day needs two people, and each person works one or two days.
#include <dlx/best.hpp>

#include <iostream>

int main() {
  const std::vector<std::string> days{"Mon", "Tue", "Wed"};
  const std::vector<std::pair<std::string, std::vector<dlx::Cost>>> fees{
      {"Ada", {3, 1, 4}}, {"Bo", {1, 5, 9}}, {"Cy", {2, 6, 5}}, {"Di", {3, 5, 8}}};

  dlx::Problem problem;
  for (const std::string& day : days) problem.add_primary(day, {2, 2});
  for (const auto& [person, fee] : fees) {
    problem.add_primary(person, {1, 2});
    for (std::size_t day = 0; day < days.size(); ++day)
      problem.add_option({days[day], person}, fee[day]);
  }

  const auto result = dlx::best(problem);
  const dlx::RankedCover& cheapest = result.value.covers.at(0);
  for (const dlx::OptionId option : cheapest.cover) {
    const auto uses = problem.uses(option);
    std::cout << problem.name(uses[1].item) << " works on " << problem.name(uses[0].item) << '\n';
  }
  std::cout << "cost " << cheapest.cost << '\n';
}
