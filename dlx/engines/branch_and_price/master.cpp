#include "engines/branch_and_price/master.hpp"

#include <cmath>

namespace dlx::detail::branch_and_price {
namespace {

/// Of a typical cost.
constexpr double tolerance = 1e-7;

}  // namespace

Master::Master(Context& context, const Decomposition& whole, Domain& domain, Pricer& pricer)
    : tuning_(context.tuning<BranchAndPriceTuning>()),
      whole_(whole),
      domain_(domain),
      pricer_(pricer),
      scratch_{{Markowitz(context), domain.work}},
      remembered_(whole.diagrams.size()) {
  double sum = 1;
  double count = 1;
  for (Index column = 0; column < whole.program.column_count(); ++column) {
    sum += std::abs(static_cast<double>(whole.program.cost(column)));
    count += whole.program.cost(column) != 0 ? 1 : 0;
  }
  typical_cost_ = sum / count;
}

bool Master::load(std::vector<double> prices) {
  ++loads_;
  pricer_.load();
  links_.clear();
  places_of_links_.assign(prices.size(), no_index);
  for (Index row = 0; row < prices.size(); ++row) {
    if (whole_.blocks.is_link[row] && pricer_.residual().binds(row)) {
      places_of_links_[row] = static_cast<Index>(links_.size());
      links_.push_back(row);
    } else {
      prices[row] = 0;
    }
  }
  is_basic_.assign(2 * links_.size(), false);
  is_basic_.resize(is_basic_.size() + row_count(), true);

  columns_.clear();
  for (std::size_t place = 0; const Group& group : pricer_.groups()) {
    for (const auto& [pattern, load] : remembered_[group.kind]) {
      if (pricer_.admits(group, pattern)) columns_.push_back(column_for(place, pattern));
    }
    ++place;
  }
  duals_.clear();
  best_bound_ = -std::numeric_limits<double>::infinity();
  best_prices_ = box_center_ = prices;
  box_ = tuning_.first_box * typical_cost_;
  rounds_ = 0;
  objective_at_drop_ = std::numeric_limits<double>::infinity();
  has_empty_block_ = false;
  ascent_ = {};
  const bool is_cold = std::ranges::all_of(prices, [](double price) { return price == 0; });
  steps_of_ascent_ = is_cold ? tuning_.first_ascent : tuning_.ascent;
  add_patterns(prices);
  return !has_empty_block_;
}

/// Only the free options count, as the residual has taken the others off.
Master::Column Master::column_for(std::size_t group, Pattern pattern) const {
  Column column{group, std::move(pattern)};
  std::map<Index, float> sums;
  for (const Index option : column.pattern) {
    const Index taken = pricer_.groups()[group].columns[option];
    if (!domain_.is_free(taken)) continue;
    column.cost += static_cast<double>(whole_.program.cost(taken));
    for (const auto [row, factor] : whole_.program.column(taken)) {
      if (places_of_links_[row] != no_index)
        sums[places_of_links_[row]] += static_cast<float>(factor) * whole_.program.scale(row);
    }
    domain_.work += 50 + whole_.program.column(taken).size();
  }
  for (const auto& [place, sum] : sums) column.terms.push_back({place, sum});
  column.terms.push_back({static_cast<Index>(links_.size() + group), 1});
  return column;
}

double Master::reduced_cost(const Column& column) const {
  double cost = column.cost;
  for (const auto [row, factor] : column.terms) cost -= duals_[row] * factor;
  return cost;
}

/// True if some pattern would improve the master. Before the first solution, any does.
bool Master::add_patterns(const std::vector<double>& prices) {
  auto bound = static_cast<double>(pricer_.residual().spent());
  for (const Index row : links_) {
    const Range left = pricer_.residual().left(row);
    bound += prices[row] * static_cast<double>(prices[row] > 0 ? left.least : left.most);
  }
  const std::size_t before = columns_.size();
  std::vector<double> uses(links_.size());
  const bool keeps = steps_of_ascent_ <= tuning_.steps_kept;
  for (std::size_t place = 0; const Group& group : pricer_.groups()) {
    std::vector<Pattern> patterns;
    const auto cheapest = pricer_.price(
        group, prices, keeps ? std::min(tuning_.patterns_a_round, group.blocks.size()) : 1,
        patterns);
    has_empty_block_ = has_empty_block_ || !cheapest;
    bound += cheapest.value_or(0) * static_cast<double>(group.blocks.size());
    for (bool is_cheapest = true; Pattern & pattern : patterns) {
      Column column = column_for(place, std::move(pattern));
      for (const auto [link, factor] : std::span(column.terms).first(column.terms.size() - 1))
        uses[link] += is_cheapest ? static_cast<double>(group.blocks.size()) * factor /
                                        whole_.program.scale(links_[link])
                                  : 0;
      is_cheapest = false;
      if (duals_.empty() ? keeps : reduced_cost(column) < -20 * tolerance * typical_cost_)
        columns_.push_back(std::move(column));
    }
    ++place;
  }
  ascent_.record(uses, bound > best_bound_);
  if (bound > best_bound_) std::tie(best_bound_, best_prices_) = std::pair(bound, prices);
  return columns_.size() > before;
}

void Master::ascend() {
  --steps_of_ascent_;
  const double most_gain = tuning_.hope * typical_cost_ * static_cast<double>(links_.size());
  const double gain = std::min(static_cast<double>(domain_.limit()) + 1 - best_bound_, most_gain);
  add_patterns(ascent_.next(best_prices_, gain, links_, whole_.program, pricer_.residual()));
  box_center_ = best_prices_;
}

bool Master::improve() {
  constexpr double slight = 1e-4;
  const auto limit = static_cast<double>(domain_.limit());
  if (best_bound_ > limit + slight + 1e-9 * std::abs(limit)) return false;
  if (steps_of_ascent_ > 0) {
    ascend();
    return true;
  }
  drop_columns();
  solve();
  std::vector<double> prices(best_prices_.size());
  for (std::size_t place = 0; place < links_.size(); ++place)
    prices[links_[place]] = duals_[place] * whole_.program.scale(links_[place]);

  bool goes_on =
      ++rounds_ < tuning_.most_rounds && (breaks_link_ || objective_ > best_bound_ + slight);
  if (goes_on) {
    std::vector<double> smoothed = prices;
    for (const Index row : links_)
      smoothed[row] += tuning_.smoothing * (best_prices_[row] - prices[row]);
    if (add_patterns(smoothed) || add_patterns(prices)) return true;
    goes_on = breaks_link_ && box_ < 1e9 * typical_cost_;
    box_center_ = prices;
    box_ *= 4;
  }
  if (!goes_on) remember_patterns();
  return goes_on;
}

// No variable can reach its upper bound, so that every reduced cost ends at 0 or above.
void Master::solve() {
  Simplex::Matrix matrix{.columns = {}, .rows = {}, .tolerance = tolerance * typical_cost_ / 100};
  std::vector<Simplex::Variable> variables;
  Sparse basis;
  const auto add = [&](Simplex::Variable variable, std::span<const Coefficient> terms,
                       bool is_basic) {
    if (is_basic) basis.push_back({static_cast<Index>(variables.size()), 1});
    variables.push_back(variable);
    for (const Coefficient term : terms) matrix.columns.add(term);
    matrix.columns.end_list();
  };
  for (const Column& column : columns_) {
    const double nudge = tolerance * typical_cost_ * jitter(static_cast<Index>(variables.size()));
    const auto blocks = static_cast<double>(pricer_.groups()[column.group].blocks.size());
    add({.cost = column.cost + nudge, .upper = blocks + 1}, column.terms, column.is_basic);
  }
  const auto add_other = [&](Simplex::Variable variable, Coefficient term) {
    add(variable, {&term, 1}, is_basic_[variables.size() - columns_.size()]);
  };
  for (Index place = 0; place < links_.size(); ++place) {
    const double scale = whole_.program.scale(links_[place]);
    const double most =
        scale * static_cast<double>(pricer_.residual().possible(links_[place]).most) + 1;
    for (const float sign : {1.0F, -1.0F})
      add_other({.cost = sign * box_center_[links_[place]] / scale + box_, .upper = most},
                {place, sign});
  }
  for (Index place = 0; place < row_count(); ++place) {
    const bool is_link = place < links_.size();
    const auto blocks = static_cast<std::int64_t>(
        is_link ? 0 : pricer_.groups()[place - links_.size()].blocks.size());
    const Range range = is_link ? pricer_.residual().left(links_[place]) : Range{blocks, blocks};
    const double scale = is_link ? whole_.program.scale(links_[place]) : 1;
    add_other({.lower = -scale * static_cast<double>(range.most),
               .upper = -scale * static_cast<double>(range.least)},
              {place, 1});
  }
  matrix.rows = transposed(matrix.columns, row_count());
  domain_.work += 20 * variables.size() + 8 * matrix.rows.entries.size();

  Simplex simplex(scratch_);
  simplex.load(std::make_shared<const Simplex::Matrix>(std::move(matrix)), std::move(variables),
               basis);
  simplex.solve(std::numeric_limits<double>::infinity(), unlimited, 20 * row_count() + 100);

  objective_ = static_cast<double>(pricer_.residual().spent()) + simplex.objective();
  duals_.assign(row_count(), 0);
  for (const auto [row, price] : simplex.prices()) duals_[row] = price;
  for (Index place = 0; place < columns_.size(); ++place) {
    columns_[place].value = simplex.variable(place).value;
    columns_[place].is_basic = false;
  }
  is_basic_.assign(is_basic_.size(), false);
  breaks_link_ = false;
  for (const Entry entry : simplex.basis()) {
    if (entry.index < columns_.size()) {
      columns_[entry.index].is_basic = true;
      continue;
    }
    const std::size_t other = entry.index - columns_.size();
    is_basic_[other] = true;
    breaks_link_ =
        breaks_link_ || (other < 2 * links_.size() && simplex.variable(entry.index).value > 1e-6);
  }
}

/// The half that the last prices like least, once there are too many. While the total stands
/// still it drops no more, or the same patterns might come and go for ever.
void Master::drop_columns() {
  if (duals_.empty() || columns_.size() <= tuning_.columns_a_row * row_count() ||
      std::abs(objective_ - objective_at_drop_) < 1e3 * tolerance * typical_cost_)
    return;
  objective_at_drop_ = objective_;
  std::vector<double> costs;
  costs.reserve(columns_.size());
  for (const Column& column : columns_) costs.push_back(reduced_cost(column));
  const auto middle = costs.begin() + std::ssize(costs) / 2;
  std::ranges::nth_element(costs, middle);
  std::erase_if(columns_, [this, most = std::max(*middle, 0.0)](const Column& column) {
    return !column.is_basic && reduced_cost(column) > most;
  });
}

void Master::remember_patterns() {
  for (const Column& column : columns_) {
    if (!column.is_basic) continue;
    auto& patterns = remembered_[pricer_.groups()[column.group].kind];
    patterns[column.pattern] = loads_;
    if (patterns.size() * remembered_.size() <=
        tuning_.patterns_a_row * (whole_.blocks.kinds.size() + links_.size() + remembered_.size()))
      continue;
    const auto oldest =
        std::ranges::min_element(patterns, {}, [](const auto& entry) { return entry.second; });
    domain_.work += 10 * patterns.size();
    patterns.erase(oldest);
  }
}

}  // namespace dlx::detail::branch_and_price
