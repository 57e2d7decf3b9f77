#include "plan/model.hpp"

#include "plan/scale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace dlx::plan {

/// A variable has an option for 1. Where it has a negative weight, it has one for 0 too, which is
/// used instead.
class Model::Builder {
  using Uses = std::vector<WeightedUse>;

 public:
  Builder(const Quotas& quotas, const Prices* prices, Model& model)
      : quotas_(quotas),
        prices_(prices),
        model_(model),
        problem_(model.problem_),
        ones_(quotas.row_count + quotas.helpers.size()),
        zeros_(ones_.size()) {}

  void build(const Table& table, std::span<const Cost> costs) {
    find_exclusive_helpers();
    for (const Quota& quota : quotas_.all) {
      const Scale scale = scale_of(quota);
      const bool has_slack = scale.has_price() && prices_ != nullptr;
      const ItemId item = add_item(quota.name.empty() ? "plan" : quota.name,
                                   (has_slack ? scale.last : scale.first) - scale.give, scale.last);
      for (const auto [variable, weight] : quota.terms)
        add_term(item, variable, weight / scale.unit);
    }
    for (auto variable = static_cast<Variable>(quotas_.row_count); variable < ones_.size();
         ++variable)
      define_helper(variable);
    for (Variable row = 0; row < quotas_.row_count; ++row) {
      if (!table.rows[row].can_be_chosen) continue;
      if (!zeros_[row].empty() || ones_[row].empty())
        add_choice(row, fmt::format("row{}", row + 1));
      problem_.add_weighted_option(ones_[row], costs[row]);
      model_.row_of_option_.push_back(row);
    }
    for (Variable variable = 0; variable < ones_.size(); ++variable) {
      if (variable >= quotas_.row_count && !ones_[variable].empty())
        problem_.add_weighted_option(ones_[variable]);
      if (!zeros_[variable].empty()) problem_.add_weighted_option(zeros_[variable]);
    }
    for (ItemId item = 0; item < quotas_.all.size() && prices_ != nullptr; ++item)
      add_slack(item, *prices_);
  }

 private:
  /// Of the rows of these, a hard quota allows only one. So their sum can stand for the helper.
  void find_exclusive_helpers() {
    auto& limits = limits_of_rows_;
    const auto has_price = [](const Quota& quota) { return quota.price_under || quota.price_over; };
    if (!quotas_.helpers.empty() || std::ranges::any_of(quotas_.all, has_price))
      limits.resize(quotas_.row_count);
    for (std::size_t place = 0; place < quotas_.all.size() && !limits.empty(); ++place) {
      const Quota& quota = quotas_.all[place];
      if (quota.meaning != Quota::Meaning::rows || quota.most > 1 || quota.price_over) continue;
      for (const Term term : quota.terms) limits[term.variable].push_back(place);
    }
    for (std::size_t helper = 0; helper < quotas_.helpers.size(); ++helper) {
      const auto& rows = quotas_.helpers[helper];
      if (rows.empty()) continue;
      for (const std::size_t limit : limits[rows.front()]) {
        if (std::ranges::all_of(
                rows, [&](Variable row) { return std::ranges::binary_search(limits[row], limit); }))
          limits_of_helpers_.try_emplace(static_cast<Variable>(quotas_.row_count + helper), limit);
      }
    }
  }

  ItemId add_item(const std::string& wanted, std::int64_t least, std::int64_t most) {
    std::string name = wanted;
    while (problem_.find_item(name)) name = fmt::format("{}/{}", wanted, ++namesakes_[wanted] + 1);
    return problem_.add_primary(name, {static_cast<Weight>(least), static_cast<Weight>(most)});
  }

  static void use(Uses& uses, ItemId item, std::int64_t weight) {
    if (weight == 0) return;
    if (uses.empty() || uses.back().item != item) uses.emplace_back(item, 0);
    uses.back().weight += static_cast<Weight>(weight);
  }

  void add_term(ItemId item, Variable variable, std::int64_t weight) {
    if (weight < 0) return use(zeros_[variable], item, -weight);
    if (!limits_of_helpers_.contains(variable)) return use(ones_[variable], item, weight);
    for (const Variable row : quotas_.helpers[variable - quotas_.row_count])
      use(ones_[row], item, weight);
  }

  void add_choice(Variable variable, const std::string& name) {
    const bool has_zero = !zeros_[variable].empty();
    const ItemId item = add_item(name, has_zero ? 1 : 0, 1);
    use(ones_[variable], item, 1);
    if (has_zero) use(zeros_[variable], item, 1);
  }

  /// Its option for 0 leaves no room for the rows, and without that option one of them is needed.
  /// An item for each row would bound fractions better, but slowed the search for good plans.
  void define_helper(Variable variable) {
    const auto& rows = quotas_.helpers[variable - quotas_.row_count];
    const std::string name = fmt::format("helper{}", variable - quotas_.row_count + 1);
    if (!rows.empty()) {
      const auto limit = limits_of_helpers_.find(variable);
      const std::int64_t room = limit != limits_of_helpers_.end() ? 1 : std::ssize(rows);
      const ItemId item = add_item(name + "/any", 1, room);
      if (room == 1) model_.quotas_of_helpers_[item] = limit->second;
      for (const Variable row : rows) use(ones_[row], item, 1);
      use(zeros_[variable], item, room);
    }
    if (rows.empty() || !ones_[variable].empty()) add_choice(variable, name);
  }

  /// For each, a number that it shares only with those that a hard quota keeps it apart from: the
  /// place of that quota.
  [[nodiscard]] std::vector<std::size_t> cliques_of(std::span<const Variable> variables) const {
    const auto limits_of = [this](Variable variable) {
      return variable < limits_of_rows_.size() ? std::span(limits_of_rows_[variable])
                                               : std::span<const std::size_t>();
    };
    std::map<std::size_t, std::size_t> sizes;
    for (const Variable variable : variables) {
      for (const std::size_t limit : limits_of(variable)) ++sizes[limit];
    }
    std::vector<std::size_t> cliques;
    for (const Variable variable : variables) {
      const auto limits = limits_of(variable);
      cliques.push_back(limits.empty() ? quotas_.all.size() + cliques.size()
                                       : std::ranges::max(limits, {}, [&](std::size_t limit) {
                                           return sizes[limit];
                                         }));
    }
    return cliques;
  }

  [[nodiscard]] Scale scale_of(const Quota& quota) const {
    if (prices_ == nullptr || (!quota.price_under && !quota.price_over))
      return {quota, range_of(quota.terms).second};
    std::vector<Variable> variables;
    variables.reserve(quota.terms.size());
    for (const Term term : quota.terms) variables.push_back(term.variable);
    std::map<std::size_t, std::int64_t> heaviest;
    for (std::size_t place = 0; const std::size_t clique : cliques_of(variables))
      heaviest[clique] = std::max(heaviest[clique], quota.terms[place++].weight);
    std::int64_t highest = 0;
    for (const auto& [clique, weight] : heaviest) highest += weight;
    Scale scale(quota, highest);
    if (!quotas_.is_unique) scale.loosen();
    return scale;
  }

  // The item of a priced quota is always full, and *slack* takes what the rows leave, at the price
  // of that level.
  void add_slack(ItemId item, const Prices& prices) {
    constexpr std::int64_t few_levels = 48;
    const Quota& quota = quotas_.all[item];
    const Scale scale = scale_of(quota);
    if (!scale.has_price()) return;
    const auto cost_at = [&](std::int64_t level) {
      return prices.of(quota, scale.total_at(level));
    };
    // Each *band* of levels is taken from its top, and binary digits go down from there.
    std::set<std::int64_t> tops{scale.last};
    for (std::int64_t level = scale.first;
         scale.last - scale.first < few_levels && level < scale.last; ++level)
      tops.insert(level);
    for (const std::int64_t level : {scale.first_kept - 1, scale.last_kept})
      tops.insert(std::clamp(level, scale.first, scale.last));
    const ItemId choice = add_item(problem_.name(item) + "/level", 1, 1);
    std::vector<Uses> bands(tops.size(), Uses{choice});
    std::int64_t bottom = scale.first;
    for (std::size_t band = 0; const std::int64_t top : tops) {
      const std::int64_t depth = top - std::exchange(bottom, top + 1);
      use(bands[band], item, scale.last - top);
      if (depth > 0) {
        const ItemId room = add_item(problem_.name(item) + "/depth", 0, depth);
        for (std::size_t other = 0; other < bands.size(); ++other)
          use(bands[other], room, other == band ? 0 : depth);
        for (std::int64_t digit = 1; digit <= depth; digit *= 2)
          problem_.add_weighted_option(
              {{room, static_cast<Weight>(digit)}, {item, static_cast<Weight>(digit)}},
              cost_at(top - digit) - cost_at(top));
      }
      ++band;
    }
    for (std::size_t band = 0; const std::int64_t top : tops)
      problem_.add_weighted_option(bands[band++], cost_at(top));
  }

  const Quotas& quotas_;
  const Prices* prices_;
  Model& model_;
  Problem& problem_;
  /// By variable: the uses of its two options.
  std::vector<Uses> ones_;
  std::vector<Uses> zeros_;
  /// The hard quotas that allow only one row: those of each row, and one that has all of a
  /// helper's.
  std::vector<std::vector<std::size_t>> limits_of_rows_;
  std::map<Variable, std::size_t> limits_of_helpers_;
  std::map<std::string, std::size_t> namesakes_;
};

Model::Model(const Table& table, const Quotas& quotas, std::span<const Cost> costs,
             const Prices* prices)
    : quota_count_(quotas.all.size()) {
  Builder(quotas, prices, *this).build(table, costs);
}

std::vector<std::size_t> Model::rows_of(const Cover& cover) const {
  std::vector<std::size_t> rows;
  for (const OptionId option : cover) {
    if (option < row_of_option_.size()) rows.push_back(row_of_option_[option]);
  }
  std::ranges::sort(rows);
  return rows;
}

std::vector<std::size_t> Model::quotas_of(std::span<const ItemId> items) const {
  std::set<std::size_t> quotas;
  for (const ItemId item : items) {
    if (item < quota_count_) quotas.insert(item);
    if (quotas_of_helpers_.contains(item)) quotas.insert(quotas_of_helpers_.at(item));
  }
  return {quotas.begin(), quotas.end()};
}

}  // namespace dlx::plan
