#include "engines/branch_and_cut/program.hpp"

#include <algorithm>
#include <map>

namespace dlx::detail::branch_and_cut {
namespace {

// Options that exclude each other share a link, which is both fewer rows and a tighter bound.
void add_links(const Trail& trail, Variable color, std::vector<Cut>& links, Ticker& tick) {
  const Incidence& incidence = trail.incidence();
  const std::span<const Variable> options = trail.options_of(color);
  const auto is_exclusive = [&](Incidence::Entry entry) {
    return entry.color == 0 && incidence.demand(entry.row).most == 1;
  };
  std::map<Index, std::vector<Term>> groups;
  for (const Index option : options) {
    tick(8 * incidence.entries(option).size());
    for (const Incidence::Entry entry : incidence.entries(option)) {
      if (is_exclusive(entry)) groups[entry.row].push_back({option, 1});
    }
  }

  std::vector<bool> is_linked(options.size());
  for (std::size_t place = 0; place < options.size(); ++place) {
    if (is_linked[place]) continue;
    std::vector<Term> terms{{options[place], 1}};
    for (const Incidence::Entry entry : incidence.entries(options[place])) {
      if (is_exclusive(entry) && groups[entry.row].size() > terms.size()) terms = groups[entry.row];
    }
    for (const Term term : terms)
      is_linked[static_cast<std::size_t>(std::ranges::lower_bound(options, term.index) -
                                         options.begin())] = true;
    terms.push_back({color, -1});
    links.push_back({std::move(terms), 0});
  }
}

}  // namespace

Program::Program(Context& context, const Trail& trail, const Objective& objective)
    : LinearProgram(context, trail, objective) {
  Ticker tick(context);
  for (Index item = 0; item < row_count(); ++item)
    most_ones_ = std::min<std::size_t>(most_ones_ + range(item).most, column_count());
  std::vector<Cut> links;
  for (Index color = incidence().column_count(); color < column_count(); ++color) {
    const bool has_rival = row(column(color).front().index).size() > 1;
    if (has_rival) add_links(trail, color, links, tick);
  }
  replace_rows(row_count(), links);
  first_cut_ = row_count();
}

void Program::change_cuts(const std::vector<bool>& kept, std::span<const Cut> added) {
  std::vector<Cut> cuts;
  for (Index cut = first_cut_; cut < row_count(); ++cut) {
    if (kept[cut]) cuts.push_back({{row(cut).begin(), row(cut).end()}, range(cut).most});
  }
  cuts.insert(cuts.end(), added.begin(), added.end());
  replace_rows(first_cut_, cuts);
}

}  // namespace dlx::detail::branch_and_cut
