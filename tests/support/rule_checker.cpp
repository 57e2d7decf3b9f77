#include "support/rule_checker.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace dlx::test {
namespace {

using Rows = std::vector<const SheetRow*>;

double number_in(const SheetRow* row, const std::string& column) {
  return std::stod(row->cells.at(column));
}

Rows rows_with(Rows rows, const std::string& column, const std::string& value,
               bool is_equal = true) {
  std::erase_if(rows,
                [&](const SheetRow* row) { return (row->cells.at(column) == value) != is_equal; });
  return rows;
}

class Checker {
 public:
  Checker(const std::string& rule, const std::vector<SheetRow>& rows) {
    std::string spaced;
    for (const char c : rule) spaced += c == ':' || c == ',' ? std::string{' ', c} : std::string{c};
    std::istringstream words(spaced);
    for (std::string word; words >> word;) words_.push_back(word);
    for (const SheetRow& row : rows) all_.push_back(&row);
    groups_ = {all_};
  }

  std::optional<double> run() {
    for (bool has_key = take("each"); has_key; has_key = take(",")) read_key();
    if (take("where")) {
      filter_ = {next(), next(), next()};
    }
    if (take("in")) split_into_windows();
    take(":");
    const double units = units_of_demand();
    if (take("or") && take("pay")) return units * std::stod(next());
    return units > 1e-9 ? std::nullopt : std::optional(0.0);
  }

 private:
  std::string next() { return words_.at(place_++); }
  bool take(const std::string& word) {
    const bool is_next = place_ < words_.size() && words_[place_] == word;
    place_ += is_next ? 1 : 0;
    return is_next;
  }

  void read_key() {
    const std::string column = next();
    if (take("to")) return split_into_stretches(column, next(), 0);
    const std::string other = take("+") ? next() : column;
    if (take("split")) next();
    std::vector<Rows> finer;
    for (const Rows& group : groups_) {
      std::map<std::string, Rows> by_value;
      for (const SheetRow* row : group) {
        std::istringstream list(row->cells.at(column) + ';' + row->cells.at(other));
        std::set<std::string> values;
        for (std::string value; std::getline(list, value, ';');) values.insert(value);
        for (const std::string& value : values) by_value[value].push_back(row);
      }
      for (const auto& [value, rows] : by_value) finer.push_back(rows);
    }
    groups_ = finer;
  }

  void split_into_stretches(const std::string& start, const std::string& end, double rest) {
    std::vector<Rows> finer;
    for (const Rows& group : groups_) {
      std::set<double> moments;
      for (const SheetRow* row : group)
        moments.insert({number_in(row, start), number_in(row, end) + rest});
      for (const double moment : moments) {
        Rows rows = group;
        std::erase_if(rows, [&](const SheetRow* row) {
          return moment < number_in(row, start) || moment >= number_in(row, end) + rest;
        });
        if (!rows.empty()) finer.push_back(rows);
      }
    }
    groups_ = finer;
  }

  [[nodiscard]] std::pair<int, int> range_of(const std::string& column) const {
    std::set<int> days;
    for (const SheetRow* row : all_) days.insert(std::stoi(row->cells.at(column)));
    return {*days.begin(), *days.rbegin()};
  }

  void split_into_windows() {
    take("any");
    const int length = std::stoi(next());
    const std::string column = next();
    const auto days = range_of(column);
    std::vector<Rows> finer;
    for (const Rows& group : groups_) {
      for (int first = days.first; first == days.first || first + length - 1 <= days.second;
           ++first) {
        std::erase_if(finer.emplace_back(group), [&](const SheetRow* row) {
          return number_in(row, column) < first || number_in(row, column) >= first + length;
        });
      }
    }
    groups_ = finer;
  }

  [[nodiscard]] Rows counted(Rows rows) const {
    std::erase_if(rows, [](const SheetRow* row) { return !row->is_chosen; });
    return filter_.empty() ? rows : rows_with(rows, filter_[0], filter_[2], filter_[1] == "=");
  }

  [[nodiscard]] double total_of(const Rows& group, const std::string& summed) const {
    double total = 0;
    for (const SheetRow* row : counted(group)) total += summed.empty() ? 1 : number_in(row, summed);
    return total;
  }

  void read_bounds() {
    const std::string sign = next();
    const std::string figure = next();
    if (sign != "<=") least_ = figure;
    if (sign != ">=") most_ = take("and") ? next() : figure;
  }

  /// How far a total is outside the bounds.
  [[nodiscard]] double miss_of(double total, const Rows& group, bool has_least = true) const {
    const auto bound = [&](const std::string& figure) {
      return all_[0]->cells.contains(figure) ? number_in(group.at(0), figure) : std::stod(figure);
    };
    return std::max({0.0, has_least ? bound(least_) - total : 0.0, total - bound(most_)});
  }

  template <class Units>
  double over_groups(Units units_of) const {
    double units = 0;
    for (const Rows& group : groups_) units += units_of(group);
    return units;
  }

  double units_of_runs() {
    take("of");
    const std::string column = next();
    const bool is_on = next() == "on";
    read_bounds();
    const auto days = range_of(column);
    return over_groups([&](const Rows& group) {
      double units = 0;
      for (int day = days.first, length = 0; day <= days.second + 1; ++day) {
        if (day <= days.second &&
            rows_with(counted(group), column, std::to_string(day)).empty() != is_on) {
          ++length;
        } else if (length > 0) {
          units += miss_of(length, group, day - length > days.first && day <= days.second);
          length = 0;
        }
      }
      return units;
    });
  }

  double units_of_following() {
    const std::vector<std::string> words{next(), next(), next(), next(), next(),
                                         next(), next(), next(), next()};
    return over_groups([&](const Rows& group) {
      std::set<double> days;
      for (const SheetRow* later : rows_with(counted(group), words[0], words[2])) {
        for (const SheetRow* earlier : rows_with(counted(group), words[6], words[8])) {
          if (number_in(later, words[4]) == number_in(earlier, words[4]) + 1)
            days.insert(number_in(later, words[4]));
        }
      }
      return static_cast<double>(days.size());
    });
  }

  double units_of_demand() {
    if (take("runs")) return units_of_runs();
    if (take("no")) return units_of_following();
    if (take("rest")) {
      const std::vector<std::string> words{next(), next(), next(), next(), next(), next()};
      split_into_stretches(words[3], words[5], std::stod(words[1]));
      return over_groups([&](const Rows& group) { return std::max(total_of(group, "") - 1, 0.0); });
    }
    const bool is_even = take("even");
    const std::string verb = next();
    if (verb != "count" && verb != "sum") {
      const std::vector<std::string> words{next(), next(), next(), next(), next()};
      return over_groups([&](const Rows& group) {
        const bool has_one = !rows_with(counted(group), verb, words[1]).empty();
        const bool has_other = !rows_with(counted(group), verb, words[3]).empty();
        return (words[4] == "apart" ? has_one && has_other : has_one != has_other) ? 1.0 : 0.0;
      });
    }
    const std::string column = verb == "sum" || take("distinct") ? next() : "";
    if (is_even) {
      std::set<double> totals;
      for (const Rows& group : groups_) totals.insert(total_of(group, column));
      return std::max(*totals.rbegin() - *totals.begin() - (take("within") ? std::stod(next()) : 0),
                      0.0);
    }
    read_bounds();
    return over_groups([&](const Rows& group) {
      if (verb == "sum" || column.empty()) return miss_of(total_of(group, column), group);
      std::set<std::string> values;
      for (const SheetRow* row : counted(group)) values.insert(row->cells.at(column));
      return miss_of(static_cast<double>(values.size()), group);
    });
  }

  std::vector<std::string> words_;
  std::size_t place_ = 0;
  Rows all_;
  std::vector<Rows> groups_;
  std::vector<std::string> filter_;
  std::string least_ = "-1e9";
  std::string most_ = "1e9";
};

}  // namespace

std::optional<double> price_of_rule(const std::string& rule, const std::vector<SheetRow>& rows) {
  return Checker(rule, rows).run();
}

}  // namespace dlx::test
