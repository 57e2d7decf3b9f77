#include "plan/totals.hpp"

#include "plan/text.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace dlx::plan {
namespace {

/// As spreadsheets write them in some common languages.
constexpr auto total_words = std::to_array<std::string_view>(
    {"total",         "totals",         "subtotal",    "sub-total",
     "sub total",     "grand total",    "grandtotal",  "summe",
     "gesamt",        "gesamtergebnis", "gesamtsumme", "total général",
     "total general", "total geral",    "totale",      "totale complessivo",
     "totaal",        "eindtotaal",     "Итого",       "合計",
     "総計",          "合计",           "总计"});
/// These may be plain values too.
constexpr auto summary_words =
    std::to_array<std::string_view>({"sum", "all", "overall", "average", "mean"});

bool is_total_word(std::string_view word) { return std::ranges::count(total_words, word) != 0; }

/// How much a label says "total".
struct Label {
  enum class Kind { plain, possible, sure };

  Label() = default;
  explicit Label(std::string_view cell) : text(cell) {
    // Most cells are no label, and folding them in full would take longer than reading them.
    std::string words =
        cell.find("\u00a0") == std::string_view::npos ? lower_case(cell) : folded(cell);
    if (words.ends_with(':')) words.pop_back();
    const std::size_t first_end = words.find(' ');
    const std::size_t last_start = words.rfind(' ') + 1;
    if (is_total_word(words)) {
      kind = Kind::sure;
    } else if (std::ranges::count(summary_words, words) != 0) {
      kind = Kind::possible;
    } else if (first_end != std::string::npos && is_total_word(words.substr(last_start))) {
      kind = Kind::possible;
      subject = words.substr(0, last_start - 1);
    } else if (first_end != std::string::npos && is_total_word(words.substr(0, first_end))) {
      kind = Kind::possible;
      subject = words.substr(first_end + 1);
    }
  }

  std::string_view text;
  Kind kind = Kind::plain;
  /// The "ada" of "Ada Total".
  std::string subject;
};

/// A row of a table, or a row or column of a grid.
struct Series {
  Label label;
  const Table::Row* row = nullptr;
  /// Each finite cost, with its place along the series.
  std::vector<std::pair<std::size_t, double>> costs{};
};

class Sums {
 public:
  void add(const Series& series) {
    for (const auto& [place, cost] : series.costs) {
      if (place >= sums_.size()) sums_.resize(place + 1);
      sums_[place] += cost;
      terms_ += cost != 0 ? 1 : 0;
    }
    ++series_;
  }

  [[nodiscard]] bool equal(const Series& series) const {
    return !series.costs.empty() && std::ranges::all_of(series.costs, [&](const auto& entry) {
      const double sum = entry.first < sums_.size() ? sums_[entry.first] : 0;
      return std::abs(sum - entry.second) <= 1e-9 * std::abs(sum);
    });
  }
  [[nodiscard]] std::size_t series() const { return series_; }
  [[nodiscard]] std::size_t terms() const { return terms_; }

 private:
  std::vector<double> sums_;
  std::size_t series_ = 0;
  std::size_t terms_ = 0;
};

/// The places of the totals among `all`. `kind` is "row" or "column".
std::vector<std::size_t> find_totals(const Table& table, std::span<const Series> all,
                                     std::string_view kind, const Warn& warn) {
  Sums whole;
  std::unordered_set<std::string> names;
  const bool has_subjects =
      std::ranges::any_of(all, [](const Series& one) { return !one.label.subject.empty(); });
  for (const Series& series : all) {
    if (series.label.kind != Label::Kind::plain) continue;
    if (&series != &all.back()) whole.add(series);
    if (has_subjects) names.insert(lower_case(series.label.text));
  }
  const auto refuse = [&](const Series& series, std::string_view cause) {
    throw table.error(*series.row, fmt::format("the {} {} {}; delete it if it is a total, or pass "
                                               "--all-rows if it is a choice like the others",
                                               kind, quote(series.label.text), cause));
  };
  if (const Series& last = all.back(); last.label.kind == Label::Kind::plain) {
    // Few or small terms add up to the last by chance.
    const bool is_unique = std::ranges::count(all, last.label.text, [](const Series& one) {
                             return one.label.text;
                           }) == 1;
    if (is_unique && whole.series() > 1 && whole.terms() > 4 && whole.equal(last) &&
        (kind == "row" || last.costs.size() > 1))
      refuse(last, "is the last, and sums them all up");
    whole.add(last);
  }
  std::vector<std::size_t> totals;
  Sums run;
  for (const Series& series : all) {
    const Label& label = series.label;
    if (label.kind == Label::Kind::plain) {
      run.add(series);
      continue;
    }
    const bool is_subtotal = names.contains(label.subject);
    if ((whole.series() > 1 && whole.equal(series)) ||
        ((run.series() > 1 || is_subtotal) && run.equal(series))) {
      if (totals.empty() && warn)
        warn(
            table
                .error(*series.row,
                       fmt::format("the {} {} sums others up, so it is left out, as is any like it",
                                   kind, quote(label.text)))
                .what());
      totals.push_back(static_cast<std::size_t>(&series - all.data()));
      run = {};
    } else if (label.kind == Label::Kind::sure || is_subtotal ||
               (&series == &all.back() && folded(label.text) != "all")) {
      refuse(series, "is named like one that sums them up");
    }
  }
  return totals;
}

bool has_finite_cost(const Table::Row& row) { return row.cost && !row.cost->is_infinite; }

}  // namespace

void drop_totals(Table& table, std::span<const std::size_t> ruled_columns, const Warn& warn) {
  std::vector<Series> all;
  all.reserve(table.rows.size());
  for (const Table::Row& row : table.rows) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    Series& series =
        all.emplace_back(Series{first != row.cells.end() ? Label(*first) : Label(), &row});
    for (const std::size_t column : ruled_columns) {
      if (&row.cells[column] == std::to_address(first)) continue;
      const Label label(row.cells[column]);
      if (label.kind > series.label.kind &&
          (label.kind == Label::Kind::sure || !label.subject.empty()))
        series.label = label;
    }
    if (has_finite_cost(row)) series.costs.emplace_back(0, row.cost->value.approximate());
  }
  std::vector<bool> is_total(all.size());
  for (const std::size_t row : find_totals(table, all, "row", warn)) is_total[row] = true;
  std::erase_if(table.rows,
                [&](const Table::Row& row) { return is_total[&row - table.rows.data()]; });
}

void drop_totals_of_grid(Table& table, const Warn& warn) {
  // By axis: rows, then columns.
  std::array<std::vector<Series>, 2> all;
  std::array<std::unordered_map<std::string_view, std::size_t>, 2> places;
  for (const Table::Row& row : table.rows) {
    for (const std::size_t axis : {0, 1}) {
      const std::string& name = row.cells[axis];
      if (name.empty()) continue;
      const auto [entry, is_new] = places[axis].try_emplace(name, all[axis].size());
      if (is_new) all[axis].push_back({Label(name), &row});
      if (!has_finite_cost(row)) continue;
      all[axis][entry->second].costs.emplace_back(places[1 - axis].at(row.cells[1 - axis]),
                                                  row.cost->value.approximate());
    }
  }
  std::array<std::unordered_set<std::string>, 2> totals;
  for (const std::size_t axis : {0, 1}) {
    if (all[axis].empty()) continue;
    for (const std::size_t place : find_totals(table, all[axis], table.header.cells[axis], warn))
      totals[axis].emplace(all[axis][place].label.text);
  }
  std::erase_if(table.rows, [&](const Table::Row& row) {
    return totals[0].contains(row.cells[0]) || totals[1].contains(row.cells[1]);
  });
}

}  // namespace dlx::plan
