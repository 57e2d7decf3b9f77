#include "engines/branch_and_cut/program.hpp"

#include <algorithm>
#include <map>

namespace dlx::detail::branch_and_cut {

Program::Program(Context& context, const Incidence& incidence, const Objective& objective)
    : incidence_(incidence) {
  Ticker tick(context);
  for (Index column = 0; column < incidence.column_count(); ++column)
    costs_.push_back(objective.cost(incidence.option(column)));

  Lists<Index> options_of_color;
  for (Index row = 0; row < incidence.row_count(); ++row) {
    const std::span<const Index> columns = incidence.columns(row);
    tick(columns.size());
    std::map<std::uint32_t, std::vector<Index>> colors;
    for (std::size_t place = 0; place < columns.size(); ++place) {
      const std::uint32_t color = incidence.color(row, place);
      color == 0 ? rows_.add({columns[place], 1}) : colors[color].push_back(columns[place]);
    }
    for (const auto& [color, options] : colors) {
      if (options.size() == columns.size()) break;  // Nothing clashes with it.
      rows_.add({options.size() == 1 ? options.front() : column_count(), 1});
      if (options.size() == 1) continue;
      costs_.push_back(0);
      for (const Index option : options) options_of_color.add(option);
      options_of_color.end_list();
    }
    end_row({incidence.demand(row).least, incidence.demand(row).most});
    most_ones_ = std::min<std::size_t>(most_ones_ + incidence.demand(row).most, column_count());
  }
  for (Index color = 0; color < options_of_color.size(); ++color)
    add_links(incidence.column_count() + color, options_of_color[color], tick);
  first_cut_ = row_count();
  columns_ = transposed(rows_, column_count());
}

// Options that exclude each other share a link, which is both fewer rows and a tighter bound.
void Program::add_links(Index color, std::span<const Index> options, Ticker& tick) {
  const auto is_exclusive = [&](Incidence::Entry entry) {
    return entry.color == 0 && incidence_.demand(entry.row).most == 1;
  };
  std::map<Index, std::vector<Term>> groups;
  for (const Index option : options) {
    tick(8 * incidence_.entries(option).size());
    for (const Incidence::Entry entry : incidence_.entries(option)) {
      if (is_exclusive(entry)) groups[entry.row].push_back({option, 1});
    }
  }
  std::vector<bool> is_linked(options.size());
  for (std::size_t place = 0; place < options.size(); ++place) {
    if (is_linked[place]) continue;
    std::vector<Term> terms{{options[place], 1}};
    for (const Incidence::Entry entry : incidence_.entries(options[place])) {
      if (is_exclusive(entry) && groups[entry.row].size() > terms.size()) terms = groups[entry.row];
    }
    for (const Term term : terms)
      is_linked[static_cast<std::size_t>(std::ranges::lower_bound(options, term.index) -
                                         options.begin())] = true;
    terms.push_back({color, -1});
    add_row(terms, 0);
  }
}

void Program::add_row(std::span<const Term> terms, std::int64_t most) {
  std::int64_t least = 0;
  for (const Term term : terms) {
    rows_.add(term);
    least += std::min(term.factor, 0);
  }
  end_row({least, most});
}

void Program::end_row(Range range) {
  rows_.end_list();
  std::int32_t largest = 0;
  for (const Term term : rows_[row_count()]) largest = std::max(largest, std::abs(term.factor));
  ranges_.push_back(range);
  largest_factors_.push_back(largest);
}

void Program::change_cuts(const std::vector<bool>& kept, std::span<const Cut> added) {
  std::vector<Cut> old;
  for (Index cut = first_cut_; cut < row_count(); ++cut) {
    if (kept[cut]) old.push_back({{row(cut).begin(), row(cut).end()}, range(cut).most});
  }
  rows_.starts.resize(first_cut_ + 1);
  rows_.entries.resize(rows_.starts.back());
  ranges_.resize(first_cut_);
  largest_factors_.resize(first_cut_);
  for (const Cut& cut : old) add_row(cut.terms, cut.most);
  for (const Cut& cut : added) add_row(cut.terms, cut.most);
  columns_ = transposed(rows_, column_count());
}

}  // namespace dlx::detail::branch_and_cut
