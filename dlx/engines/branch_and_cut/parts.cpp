#include "engines/branch_and_cut/parts.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <set>

namespace dlx::detail::branch_and_cut {

Lists<Index> parts_of(const Program& program, std::span<const Index> columns,
                      const std::vector<bool>& joins, Work& work) {
  boost::disjoint_sets_with_storage<> sets(columns.size());
  std::vector<Index> first_in_row(program.row_count(), no_index);
  for (Index place = 0; place < columns.size(); ++place) {
    for (const Term term : program.column(columns[place])) {
      if (!joins[term.index]) continue;
      Index& first = first_in_row[term.index];
      if (first == no_index) first = place;
      sets.union_set(first, place);
    }
    work += 20 + 8 * program.column(columns[place]).size();
  }
  std::vector<Index> numbers(columns.size(), no_index);
  Index count = 0;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (sets.find_set(place) == place) numbers[place] = count++;
  }
  return Lists<Index>::gather(count, [&](auto add) {
    for (std::size_t place = 0; place < columns.size(); ++place)
      add(numbers[sets.find_set(place)], columns[place]);
  });
}

std::vector<std::vector<Index>> side_parts(const Program& program, const Domain& domain,
                                           std::span<const Entry> support, Work& work) {
  std::vector<bool> joins(program.row_count());
  for (Index row = 0; row < joins.size(); ++row)
    joins[row] = !program.is_cut(row) && domain.binds(row);
  const Lists<Index> parts = parts_of(program, domain.free_columns(), joins, work);
  std::vector<bool> is_unsolved(program.column_count());
  for (const Entry entry : support) is_unsolved[entry.index] = is_fractional(entry);

  std::vector<std::vector<Index>> sides;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    std::vector<Index> options;
    for (const Index column : parts[part]) {
      if (program.is_option(column)) options.push_back(column);
    }
    if (std::ranges::any_of(options, [&](Index column) { return is_unsolved[column]; }))
      sides.push_back(std::move(options));
  }
  std::ranges::stable_sort(sides, {}, &std::vector<Index>::size);
  if (!sides.empty()) sides.pop_back();
  return sides;
}

// An item that two parts share does not bind, so each may have all that is left of it.
Subproblem as_subproblem(const Program& program, const Domain& domain,
                         std::span<const Index> part) {
  const Incidence& incidence = program.incidence();
  Subproblem subproblem;
  std::set<Index> rows;
  for (const Index column : part) {
    subproblem.options.push_back(incidence.option(column));
    for (const Incidence::Entry entry : incidence.entries(column)) {
      if (incidence.is_primary(entry.row)) rows.insert(entry.row);
    }
  }
  for (const Index row : rows) {
    subproblem.demands.push_back({incidence.demand(row).item,
                                  static_cast<std::uint32_t>(domain.left(row).least),
                                  static_cast<std::uint32_t>(domain.left(row).most)});
  }
  return subproblem;
}

}  // namespace dlx::detail::branch_and_cut
