#include "plan/read_plan.hpp"

#include "plan/costs.hpp"
#include "plan/grid.hpp"
#include "plan/shape.hpp"
#include "plan/totals.hpp"

namespace dlx::plan {

Plan read_plan(std::istream& input, const std::string& name, const Request& request,
               const Warn& warn) {
  Table table = read_table(input, name);
  if (request.is_grid) {
    table = unfold_grid(std::move(table), request);
  } else {
    table.drop_repeated_headers();
  }
  if (table.rows.empty())
    throw table.error(table.header, "there is no table here; give a header, and rows below it");
  const std::vector<Rule> rules = parse_rules(table, request);
  const std::vector<std::size_t> ruled = ruled_columns(rules);

  const std::optional<std::size_t> cost_column = find_cost_column(table, rules, request);
  const Notation notation = cost_column ? read_costs(table, *cost_column, request)
                                        : Notation(table.separator, request.decimal_mark);
  if (!request.all_rows)
    request.is_grid ? drop_totals_of_grid(table, warn) : drop_totals(table, ruled, warn);
  if (!request.is_grid) settle_blanks(table, rules, request.blank);
  if (cost_column) settle_costs(table, *cost_column, request.goal);

  ValuesByColumn values;
  for (const std::size_t column : ruled)
    values[column] = read_values(table, column, request.exact_values);
  std::vector<Quota> quotas =
      make_quotas(table, values, rules, notation, request.decimal_mark, warn);
  if (!request.all_rows && !request.is_grid)
    refuse_twins(table, values, quotas, cost_column, request);
  Model model(table, std::move(quotas), request.goal);
  return {std::move(table), std::move(model)};
}

}  // namespace dlx::plan
