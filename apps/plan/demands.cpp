#include "plan/demands.hpp"

#include "plan/evenness.hpp"
#include "plan/figures.hpp"
#include "plan/timeline.hpp"

#include <algorithm>

namespace dlx::plan {
namespace {

using Rows = std::vector<std::size_t>;

/// Tells the rows that pass a condition.
class Test {
 public:
  Test(Columns& columns, const Condition& condition, const Rule& rule)
      : values_(&columns.values(condition.column)),
        is_admitted_(columns.admitted_by(condition, rule)) {}

  [[nodiscard]] Rows among(Rows rows) const {
    std::erase_if(rows, [this](std::size_t row) {
      return !is_admitted_[std::min<std::size_t>(values_->of_row[row], is_admitted_.size() - 1)];
    });
    return rows;
  }

 private:
  const Values* values_;
  std::vector<bool> is_admitted_;
};

class Demands {
  using Kind = Rule::Kind;

 public:
  Demands(Columns& columns, const Rule& rule, std::size_t place, const Notation& of_costs,
          Quotas& quotas)
      : columns_(columns),
        rule_(rule),
        place_(place),
        figures_(columns, rule, of_costs),
        quotas_(quotas) {
    for (const Condition& condition : rule.filter) filter_.emplace_back(columns, condition, rule);
    for (const Condition& condition : rule.pair) pair_.emplace_back(columns, condition, rule);
    if (rule.span) spans_.emplace(columns, rule);
    if (rule.window) steps_.emplace(columns, rule, rule.window->column);
    if (rule.subject && rule.kind != Kind::distinct) steps_.emplace(columns, rule, *rule.subject);
  }

  void add_all(const Warn& warn) {
    // A hard limit on a count holds for any part of a group if it holds for the group.
    const bool only_fullest = rule_.kind == Kind::total && !rule_.summed &&
                              !rule_.least.is_given() && !rule_.most.column &&
                              !rule_.price.is_given();
    for (const Group& whole : groups_by_keys(columns_, rule_, warn)) {
      const VisitGroup add_part = [&](const Group& part) { add_group(part, whole); };
      const VisitGroup add_windows = [&](const Group& part) {
        if (!rule_.window) return add_part(part);
        steps_.value().for_each_window(part, steps_->steps_in(rule_.window->length), only_fullest,
                                       add_part);
      };
      spans_ ? spans_->for_each_stretch(whole, only_fullest, add_windows) : add_windows(whole);
    }
    if (!to_even_out_.empty()) even_out(std::move(to_even_out_), quotas_);
  }

 private:
  void add_group(const Group& group, const Group& whole) {
    columns_.count_terms(group.rows.size() + 1, rule_);
    Rows rows = group.rows;
    for (const Test& test : filter_) rows = test.among(std::move(rows));
    Quota quota = figures_.quota_for(group, rows, whole);
    quota.rule = place_;
    std::erase_if(rows, [this](std::size_t row) { return !can_be_chosen(row); });
    switch (rule_.kind) {
      case Kind::total:
      case Kind::even:
        return add_total(std::move(quota), rows);
      case Kind::distinct:
        return add_distinct(std::move(quota), rows);
      case Kind::runs_on:
      case Kind::runs_off:
        return add_runs(quota, rows);
      case Kind::never_after:
        return add_never_after(quota, rows);
      case Kind::together:
      case Kind::apart:
        return add_pair(std::move(quota), rows);
    }
  }

  [[nodiscard]] bool can_be_chosen(std::size_t row) const {
    return columns_.table().rows[row].can_be_chosen;
  }

  void add_total(Quota quota, const Rows& rows) {
    std::int64_t all = 0;
    quota.terms.reserve(rows.size());
    for (const std::size_t row : rows) {
      const std::int64_t weight = figures_.weight_of(row);
      if (weight != 0) quota.terms.push_back({static_cast<Variable>(row), weight});
      if ((all += std::abs(weight)) > static_cast<std::int64_t>(max_weight / 8))
        throw rule_.error(
            "the sum has too many digits to be exact; round the column, or use a larger unit");
    }
    quota.meaning = rule_.summed ? Quota::Meaning::amount : Quota::Meaning::rows;
    if (rule_.kind == Kind::even) return to_even_out_.push_back(std::move(quota));
    rule_.is_flag() ? quotas_.all.push_back(std::move(quota)) : add(std::move(quota));
  }

  /// Unless no plan could break it.
  void add(Quota quota) {
    const auto [lowest, highest] = range_of(quota.terms);
    if (lowest < quota.least || highest > quota.most) quotas_.all.push_back(std::move(quota));
  }

  void add_any(Quota& quota, const Rows& rows, std::int64_t weight) {
    columns_.count_terms(rows.size() + 1, rule_);
    if (!rows.empty()) quota.terms.push_back({quotas_.any_of({rows.begin(), rows.end()}), weight});
  }

  void add_distinct(Quota quota, const Rows& rows) {
    const Values& values = columns_.values(rule_.subject.value());
    std::map<std::uint32_t, Rows> by_value;
    for (const std::size_t row : rows) {
      if (values.of_row[row] != Values::blank) by_value[values.of_row[row]].push_back(row);
    }
    for (const auto& [value, its_rows] : by_value) add_any(quota, its_rows, 1);
    quota.meaning = Quota::Meaning::amount;
    add(std::move(quota));
  }

  void add_pair(Quota quota, const Rows& rows) {
    const bool are_apart = rule_.kind == Kind::apart;
    add_any(quota, pair_[0].among(rows), 1);
    add_any(quota, pair_[1].among(rows), are_apart ? 1 : -1);
    quota.least = 0;
    quota.most = are_apart ? 1 : 0;
    quota.meaning = Quota::Meaning::pattern;
    add(std::move(quota));
  }

  struct State {
    const Rows* rows = nullptr;
    bool is_on = false;
  };

  /// They must not all hold. If they do, the plan pays `units` times.
  void forbid(const Quota& model, std::span<const State> states, std::size_t first,
              std::size_t steps, std::int64_t units = 1) {
    Quota quota{with_detail(model.name, steps_.value().name_of(first, steps)), place_,
                Quota::Meaning::pattern};
    quota.most = -1;
    for (const auto [rows, is_on] : states) {
      add_any(quota, *rows, is_on ? 1 : -1);
      quota.most += is_on ? 1 : 0;
    }
    if (const auto& price = model.price_over) {
      if (price->units > Quota::no_limit / units)
        throw rule_.error("the cost has too many digits to add up exactly; give less");
      quota.price_over = {price->units * units, price->places};
    }
    add(std::move(quota));
  }

  void add_never_after(const Quota& model, const Rows& rows) {
    const auto later = steps_.value().spread(pair_[0].among(rows));
    const auto earlier = steps_->spread(pair_[1].among(rows));
    for (std::size_t step = 1; step < later.size(); ++step) {
      if (!earlier[step - 1].empty() && !later[step].empty())
        forbid(model, std::array{State{&earlier[step - 1], true}, State{&later[step], true}},
               step - 1, 2);
    }
  }

  // A run at either end may go on outside the plan, so it can be too long but not too short.
  void add_runs(const Quota& model, const Rows& rows) {
    const auto steps = steps_.value().spread(rows);
    const bool is_on = rule_.kind == Kind::runs_on;
    const auto size = std::ssize(steps);
    const auto state = [&](std::int64_t step, bool is_in_run) {
      return State{&steps[static_cast<std::size_t>(step)], is_in_run == is_on};
    };
    const auto run = [&](std::int64_t first, std::int64_t length) {
      std::vector<State> states;
      for (std::int64_t step = first; step < first + length; ++step)
        states.push_back(state(step, true));
      return states;
    };
    for (std::int64_t first = 0; first < size; ++first) {
      const auto start = static_cast<std::size_t>(first);
      if (model.most < size - first)
        forbid(model, run(first, model.most + 1), start, static_cast<std::size_t>(model.most) + 1);
      for (std::int64_t length = 1; first > 0 && length < model.least && first + length < size;
           ++length) {
        // A hard rule need not look at the middle: a gap there would end a run that is shorter
        // still.
        std::vector<State> states = run(first, model.price_over ? length : 1);
        states.insert(states.end(), {state(first - 1, false), state(first + length, false)});
        forbid(model, states, start, static_cast<std::size_t>(length), model.least - length);
      }
    }
  }

  Columns& columns_;
  const Rule& rule_;
  std::size_t place_;
  Figures figures_;
  Quotas& quotas_;
  std::vector<Test> filter_;
  std::vector<Test> pair_;
  std::optional<Spans> spans_;
  std::optional<Steps> steps_;
  std::vector<Quota> to_even_out_;
};

}  // namespace

Quotas make_quotas(Columns& columns, std::span<const Rule> rules, const Notation& of_costs,
                   const Warn& warn) {
  Quotas quotas{columns.table().rows.size(), columns.request().tells_plans_apart};
  for (std::size_t place = 0; place < rules.size(); ++place)
    Demands(columns, rules[place], place, of_costs, quotas).add_all(warn);
  return quotas;
}

}  // namespace dlx::plan
