#include "plan/groups.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace dlx::plan {
namespace {

/// The values of one key, of which a row may have any number.
struct KeyValues {
  std::string heading;
  std::vector<std::string> names{};
  /// Those of row n are from `starts[n]` to `starts[n + 1]`.
  std::vector<std::uint32_t> values{};
  std::vector<std::size_t> starts{0};
};

/// A table of one column, with a row for each cell or each entry of its list, and where each row's
/// begin.
Table entries_of(const Table& table, const Key& key, const std::string& heading,
                 std::vector<std::size_t>& starts) {
  Table entries{
      table.file_of(table.rows.front(), key.columns.front()), table.separator, {{heading}}, {}};
  for (const Table::Row& row : table.rows) {
    for (const std::size_t column : key.columns) {
      for (std::string_view rest = row.cells[column]; !rest.empty();) {
        const std::size_t end =
            key.separator.empty() ? rest.size() : std::min(rest.find(key.separator), rest.size());
        entries.rows.push_back(
            {{std::string(trim(rest.substr(0, end)))}, table.line_of(row, column)});
        rest.remove_prefix(std::min(end + key.separator.size(), rest.size()));
      }
    }
    if (entries.rows.size() > max_table_cells)
      throw table.error(row, fmt::format("the lists have over {} entries", max_table_cells));
    starts.push_back(entries.rows.size());
  }
  return entries;
}

KeyValues values_of(Columns& columns, const Key& key) {
  const Table& table = columns.table();
  KeyValues found;
  for (const std::size_t column : key.columns)
    found.heading += (found.heading.empty() ? "" : " + ") + table.header.cells[column];
  const bool is_plain = key.columns.size() == 1 && key.separator.empty();
  std::vector<std::size_t> starts{0};
  const Table entries = is_plain ? Table() : entries_of(table, key, found.heading, starts);
  const Values of_entries =
      is_plain ? Values() : read_values(entries, 0, columns.request().exact_values);
  const Values& values = is_plain ? columns.values(key.columns.front()) : of_entries;
  for (const std::size_t row : values.first_rows)
    found.names.push_back(is_plain ? table.rows[row].cells[key.columns.front()]
                                   : entries.rows[row].cells.front());
  std::vector<std::size_t> last_rows(found.names.size(), table.rows.size());
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    for (std::size_t entry = is_plain ? row : starts[row];
         entry < (is_plain ? row + 1 : starts[row + 1]); ++entry) {
      const std::uint32_t value = values.of_row[entry];
      if (value != Values::blank && std::exchange(last_rows[value], row) != row)
        found.values.push_back(value);
    }
    found.starts.push_back(found.values.size());
  }
  return found;
}

/// A value for each key.
using Combination = std::vector<std::uint32_t>;

std::string name_of(std::span<const KeyValues> keys, const Combination& combination) {
  std::string name;
  for (std::size_t i = 0; i < keys.size(); ++i)
    name.append(i > 0 ? ", " : "")
        .append(keys[i].heading)
        .append("=")
        .append(keys[i].names[combination[i]]);
  return name;
}

/// A rule asks nothing of a combination that no row has, though its values all occur.
void tell_of_gaps(const Table& table, const Rule& rule, std::span<const KeyValues> keys,
                  std::span<const Combination> combinations, const Warn& warn) {
  double gaps = 1;
  for (const KeyValues& key : keys) gaps *= static_cast<double>(key.names.size());
  gaps -= static_cast<double>(combinations.size());
  if (gaps <= 0) return;
  const std::set<Combination> present(combinations.begin(), combinations.end());
  constexpr double most_named = 5;
  std::vector<std::string> names;
  for (Combination next(keys.size());
       static_cast<double>(names.size()) < std::min(gaps, most_named);) {
    if (!present.contains(next)) names.push_back(printable(name_of(keys, next)));
    for (std::size_t i = next.size(); i-- > 0 && ++next[i] == keys[i].names.size();) next[i] = 0;
  }
  if (gaps > most_named) names.push_back(fmt::format("{:.0f} more", gaps - most_named));
  const std::string cause =
      fmt::format("asks nothing of what has no row: {}", fmt::join(names, "; "));
  warn(rule.is_flag() ? Error(table.file, 0, rule.quoted() + ' ' + cause).what()
                      : rule.error("this " + cause).what());
}

}  // namespace

const Values& Columns::values(std::size_t column) {
  if (!values_.contains(column))
    values_.emplace(column, read_values(table_, column, request_.exact_values));
  return values_.at(column);
}

const Moments& Columns::moments(std::size_t column) {
  if (!moments_.contains(column))
    moments_.emplace(column, read_moments(table_, column, request_.decimal_mark));
  return moments_.at(column);
}

const Notation& Columns::notation(std::size_t column) {
  if (!notations_.contains(column))
    notations_.emplace(column, table_.notation_of(column, request_.decimal_mark));
  return notations_.at(column);
}

std::vector<bool> Columns::admitted_by(const Condition& condition, const Rule& rule) {
  const Values& all = values(condition.column);
  ValueFinder& finder =
      finders_.try_emplace(condition.column, table_, condition.column, all, request_.exact_values)
          .first->second;
  std::vector<bool> is_admitted(all.first_rows.size() + 1, condition.is_negated);
  for (const std::string& text : condition.values) {
    const auto value =
        text.empty() ? all.first_rows.size() : std::optional<std::size_t>(finder.find(text));
    if (!value) throw rule.error(finder.complaint_of(text));
    is_admitted[*value] = !condition.is_negated;
  }
  return is_admitted;
}

void Columns::count_terms(std::size_t terms, const Rule& rule) {
  if (terms > max_terms - terms_)
    throw rule.error(fmt::format(
        "by here the rules count rows over {} times, the limit; make the plan smaller", max_terms));
  terms_ += terms;
}

std::string with_detail(const std::string& name, std::string_view detail) {
  return fmt::format("{}{}{}", name, name.empty() ? "" : ", ", detail);
}

std::vector<Group> groups_by_keys(Columns& columns, const Rule& rule, const Warn& warn) {
  const Table& table = columns.table();
  struct Member {
    std::size_t row = 0;
    std::uint32_t group = 0;
  };
  std::vector<Member> members(table.rows.size());
  for (std::size_t row = 0; row < members.size(); ++row) members[row].row = row;
  columns.count_terms(members.size() / 8, rule);
  std::vector<KeyValues> keys;
  std::vector<Combination> combinations(1);
  for (const Key& each : rule.keys) {
    const KeyValues& key = keys.emplace_back(values_of(columns, each));
    std::unordered_map<std::uint64_t, std::uint32_t> finer;
    const std::vector<Combination> coarser = std::exchange(combinations, {});
    for (const auto [row, group] : std::exchange(members, {})) {
      for (std::size_t place = key.starts[row]; place < key.starts[row + 1]; ++place) {
        const auto [entry, is_new] =
            finer.try_emplace(std::uint64_t{group} << 32 | key.values[place], finer.size());
        if (is_new) combinations.emplace_back(coarser[group]).push_back(key.values[place]);
        members.push_back({row, entry->second});
      }
      if (members.size() > max_terms) columns.count_terms(members.size(), rule);
    }
  }
  if (warn && rule.least.is_given() && rule.least.text != "0")
    tell_of_gaps(table, rule, keys, combinations, warn);
  std::vector<Group> groups;
  groups.reserve(combinations.size());
  for (const Combination& combination : combinations)
    groups.push_back({name_of(keys, combination)});
  for (const auto [row, group] : members) groups[group].rows.push_back(row);
  return groups;
}

}  // namespace dlx::plan
