#include "plan/matching.hpp"

#include "plan/spelling.hpp"

#include <fmt/format.h>

namespace dlx::plan {

std::vector<Matcher::Link> Matcher::links_between(const Table& ours, const Table& theirs) {
  std::vector<Link> links;
  for (std::size_t column = 0; column < theirs.header.cells.size(); ++column) {
    if (const auto same = ours.find_column(theirs.header.cells[column]))
      links.push_back({*same, theirs.column(theirs.header.cells[column])});
  }
  return links;
}

Matcher::Matcher(const Table& ours, const Table& theirs, std::vector<Link> links, bool is_exact)
    : ours_(ours), theirs_(theirs), links_(std::move(links)) {
  for (const Link link : links_)
    finders_.emplace_back(ours, link.ours,
                          values_.emplace_back(read_values(ours, link.ours, is_exact)), is_exact);
}

std::span<const std::size_t> Matcher::rows_like(const Table::Row& theirs, bool blank_is_any) {
  std::vector<bool> is_compared;
  Numbers wanted;
  for (std::size_t link = 0; link < links_.size(); ++link) {
    const std::string& cell = theirs.cells[links_[link].theirs];
    is_compared.push_back(!cell.empty() || !blank_is_any);
    const auto value = cell.empty() ? Values::blank : finders_[link].find(cell);
    if (!value) return {};
    wanted.push_back(*value);
  }
  constexpr std::size_t most_patterns = 64;
  const auto [entry, is_new] = rows_.try_emplace(is_compared);
  if (rows_.size() > most_patterns)
    throw theirs_.error(
        theirs, fmt::format("the rows have blanks in over {} patterns; fill some", most_patterns));
  for (std::size_t row = 0; is_new && row < ours_.rows.size(); ++row) {
    Numbers numbers(links_.size(), Values::blank);
    for (std::size_t link = 0; link < links_.size(); ++link) {
      if (is_compared[link]) numbers[link] = values_[link].of_row[row];
    }
    entry->second[std::move(numbers)].push_back(row);
  }
  const auto found = entry->second.find(wanted);
  return found == entry->second.end() ? std::span<const std::size_t>() : found->second;
}

void Matcher::refuse_unknown(const Table::Row& theirs, bool only_slips) {
  constexpr std::size_t most_comparisons = 1'000'000;
  for (std::size_t link = 0; link < links_.size(); ++link) {
    const std::string& cell = theirs.cells[links_[link].theirs];
    if (cell.empty() || finders_[link].find(cell)) continue;
    if (!only_slips) throw theirs_.error(theirs, finders_[link].complaint_of(cell));
    for (const std::size_t row : values_[link].first_rows) {
      const std::string& known = ours_.rows[row].cells[links_[link].ours];
      if (++comparisons_ > most_comparisons) return;
      if (!is_slip(cell, known)) continue;
      throw theirs_.error(
          theirs, links_[link].theirs,
          fmt::format(
              "the other table has no {}; did you mean {}? If they differ, pass --exact-values",
              quote(cell), quote(known)));
    }
  }
}

}  // namespace dlx::plan
