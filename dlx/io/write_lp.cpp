// Rows and variables are named by number, so no name in the problem can break the file. Comments
// say which item each row is.
#include "io/item_constraints.hpp"
#include "model/features.hpp"

#include <dlx/io.hpp>

#include <fmt/format.h>

#include <ostream>

namespace dlx {
namespace {

/// LP has no empty sum or empty section, so `zero`, a variable fixed at 0, fills in.
void write_sum(const std::vector<std::string>& terms, std::ostream& output) {
  constexpr std::size_t terms_a_line = 8;  // Some readers limit the length of a line.
  if (terms.empty()) output << " + 0 zero";
  for (std::size_t i = 0; i < terms.size(); ++i) {
    output << (i != 0 && i % terms_a_line == 0 ? "\n  " : " ") << terms[i];
  }
}

void write_objective(const Problem& problem, std::ostream& output) {
  std::vector<std::string> terms;
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    std::string cost = fmt::format("{:+}", problem.cost(option));
    terms.push_back(fmt::format("{} x{}", cost.insert(1, " "), option));
  }
  output << "Minimize\n cost:";
  write_sum(terms, output);
  output << '\n';
}

void write_item(ItemId item, const detail::Constraint& constraint,
                std::vector<std::string>& binaries, std::ostream& output) {
  std::vector<std::string> terms;
  for (std::size_t place = 0; place < constraint.uncolored.size(); ++place) {
    const Weight weight = constraint.weights[place];
    terms.push_back(weight == 1 ? fmt::format("+ x{}", constraint.uncolored[place])
                                : fmt::format("+ {} x{}", weight, constraint.uncolored[place]));
  }
  for (std::size_t color = 0; color < constraint.colors.size(); ++color) {
    const std::string& variable = binaries.emplace_back(fmt::format("y{}_{}", item, color));
    terms.push_back("+ " + variable);
    for (const OptionId option : constraint.colors[color]) {
      output << fmt::format(" color{}_{}: x{} - {} <= 0\n", item, option, option, variable);
    }
  }
  const auto write_row = [&](std::string_view kind, std::string_view relation, Weight bound) {
    output << fmt::format(" {}{}:", kind, item);
    write_sum(terms, output);
    output << fmt::format(" {} {}\n", relation, bound);
  };
  const auto [least, most] = constraint.bounds;
  if (least == most) return write_row("item", "=", least);
  if (least > 0) write_row("least", ">=", least);
  write_row("most", "<=", most);
}

}  // namespace

void write_lp(const Problem& problem, std::ostream& output) {
  detail::require_support(
      problem, {detail::Feature::colors, detail::Feature::multiplicities, detail::Feature::weights},
      "LP");
  write_objective(problem, output);
  output << "Subject To\n fixed: zero = 0\n";
  std::vector<std::string> binaries{"zero"};
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    binaries.push_back(fmt::format("x{}", option));
    if (!problem.has_primary(option)) output << fmt::format(" never{0}: x{0} = 0\n", option);
  }
  const auto constraints = detail::constraints(problem);
  for (ItemId item = 0; item < constraints.size(); ++item) {
    output << "\\ " << quote(problem.name(item)) << '\n';
    write_item(item, constraints[item], binaries, output);
  }
  output << "Binary\n";
  write_sum(binaries, output);
  output << "\nEnd\n";
}

}  // namespace dlx
