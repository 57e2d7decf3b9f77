#include "engines/branch_and_price/pricing_bounder.hpp"

#include <cmath>

namespace dlx::detail::branch_and_price {
namespace {

constexpr double slight = 1e-6;

}  // namespace

PricingBounder::PricingBounder(const EngineContext& env, const Decomposition& whole, Domain& domain)
    : env_(env),
      tuning_(env.tuning<BranchAndPriceTuning>()),
      whole_(whole),
      domain_(domain),
      pricer_(whole, domain),
      master_(env.context, whole, domain, pricer_),
      pseudocosts_(whole.program.column_count()) {}

void PricingBounder::begin(const Branch& branch, bool /*has_jumped*/) {
  origin_ = branch;
  dive_.clear();
  const auto& [prices, twins] = std::any_cast<const Start&>(branch.split->start);
  first_prices_ = prices;
  if (branch.side != Pseudocosts::excluded || twins.empty()) return;
  env_.context.note("twins excluded");
  for (const Variable twin : twins) domain_.fix(denied(twin));
}

Bounder::Verdict PricingBounder::advance(Work /*end_of_work*/) {
  const Work before = domain_.work;
  Total bound = origin_.split->bound;
  const Verdict verdict = step(bound);
  if (!dive_.empty()) {
    diving_ += domain_.work - before;
    if (verdict == Verdict::open) add_stop(dive_.back().discrepancies_left);
    return verdict == Verdict::paused || go_on_diving() ? Verdict::paused : Verdict::open;
  }
  if (verdict == Verdict::paused) return verdict;

  if (origin_.side && (verdict == Verdict::open || env_.findings.has_cover())) {
    const Split& split = *origin_.split;
    const double reached =
        verdict == Verdict::open ? master_.estimate() : static_cast<double>(domain_.limit());
    const double distance = origin_.side == Pseudocosts::taken ? 1 - split.value : split.value;
    if (distance > slight)
      pseudocosts_.record(split.variable, *origin_.side,
                          std::max(reached - split.estimate, 0.0) / distance);
  }
  if (verdict == Verdict::closed) return verdict;
  choose_split(bound);
  if (!origin_.side) env_.findings.raise_dual_bound(std::min(bound, domain_.limit() + 1));
  if (!may_dive()) return Verdict::open;
  add_stop(tuning_.discrepancies);
  return go_on_diving() ? Verdict::paused : Verdict::open;
}

/// One round of column generation on the domain, and at the end its proof.
Bounder::Verdict PricingBounder::step(Total& bound) {
  if (first_prices_) {
    const bool is_alive =
        domain_.settle() && master_.load(*std::exchange(first_prices_, std::nullopt));
    return is_alive ? Verdict::paused : Verdict::closed;
  }
  if (master_.improve()) return Verdict::paused;
  const std::size_t fixed = domain_.trail().literals().size();
  bound = std::max(bound, pricer_.prove(master_.prices()));
  if (domain_.trail().literals().size() > fixed) env_.context.note("fixed by a block");
  return bound <= domain_.limit() && domain_.settle() ? Verdict::open : Verdict::closed;
}

// Like blocks are fixed alike, so the groups of the master still hold after its proof.
void PricingBounder::choose_split(Total bound) {
  bound_ = bound;
  split_ = {.bound = bound, .estimate = master_.estimate()};
  std::vector<double> values(whole_.program.column_count());
  for (const Master::Column& column : master_.columns()) {
    for (const Index option : column.pattern)
      values[pricer_.groups()[column.group].columns[option]] += column.value;
  }
  Start start{master_.prices()};
  double highest = -1;
  for (const Group& group : pricer_.groups()) {
    for (std::size_t option = 0; option < group.columns.size(); ++option) {
      const Index column = group.columns[option];
      if (!domain_.is_free(column)) continue;
      const double value =
          std::clamp(values[column] / static_cast<double>(group.blocks.size()), 0.0, 1.0);
      const double score = (1 - value) * (pseudocosts_.mean(column, Pseudocosts::taken) + 0.05) *
                               value * (pseudocosts_.mean(column, Pseudocosts::excluded) + 0.05) +
                           slight * value;
      if (score <= highest) continue;
      highest = score;
      split_.variable = column;
      split_.value = value;
      start.twins.clear();
      for (const std::size_t block : std::span(group.blocks).subspan(1)) {
        if (env_.question.limit == 1) start.twins.push_back(whole_.blocks.columns[block][option]);
      }
    }
  }
  split_.start = std::move(start);
  domain_.work += 10 * values.size();
}

bool PricingBounder::may_dive() const {
  return static_cast<double>(diving_) <= tuning_.diving_share * static_cast<double>(domain_.work);
}

/// The first way gives out all the patterns that the master takes whole, or else the one that it
/// takes most of. Blocks of one layer go last, as they mostly follow from the others.
void PricingBounder::add_stop(std::size_t discrepancies) {
  const auto is_large = [&](const Master::Column* column) {
    return whole_.diagrams[pricer_.groups()[column->group].kind].moves().size() > 1;
  };
  std::vector<const Master::Column*> taken;
  for (const Master::Column& column : master_.columns()) {
    if (column.value > slight && pricer_.admits(pricer_.groups()[column.group], column.pattern))
      taken.push_back(&column);
  }
  if (std::ranges::any_of(taken, is_large)) std::erase_if(taken, std::not_fn(is_large));
  std::ranges::stable_sort(taken, std::greater(), &Master::Column::value);

  const auto give = [&](const Master::Column& column, std::size_t place,
                        std::vector<Literal>& way) {
    const auto columns = whole_.blocks.columns[pricer_.groups()[column.group].blocks[place]];
    for (Index option = 0; option < columns.size(); ++option) {
      if (domain_.is_free(columns[option]))
        way.push_back(std::ranges::binary_search(column.pattern, option) ? affirmed(columns[option])
                                                                         : denied(columns[option]));
    }
  };
  std::vector<std::vector<Literal>> ways(1);
  std::vector<std::size_t> given(pricer_.groups().size());
  for (const Master::Column* column : taken) {
    const std::size_t blocks = pricer_.groups()[column->group].blocks.size();
    for (double left = column->value; left > 1 - slight && given[column->group] < blocks; --left)
      give(*column, given[column->group]++, ways[0]);
    if (column->value > 1 - slight || ways.size() > discrepancies + 1) continue;
    give(*column, 0, ways.emplace_back());
  }
  std::erase_if(ways, [](const auto& way) { return way.empty(); });
  ways.resize(std::min(ways.size(), discrepancies + 1));
  std::ranges::reverse(ways);
  dive_.push_back({domain_.trail().level(), master_.prices(), std::move(ways), discrepancies + 1});
}

/// Takes the next way. False, with the domain as it was before the dive, if it is over.
bool PricingBounder::go_on_diving() {
  for (bool is_first_way = domain_.trail().level() == dive_.back().level; !dive_.empty();
       dive_.pop_back(), is_first_way = false) {
    Stop& stop = dive_.back();
    domain_.undo_to(stop.level);
    if (stop.ways.empty() || (!is_first_way && !may_dive())) continue;
    env_.context.note("pattern given");
    env_.context.add_nodes(1);
    domain_.open_level();
    for (const Literal literal : stop.ways.back()) domain_.fix(literal);
    stop.ways.pop_back();
    --stop.discrepancies_left;
    first_prices_ = stop.prices;
    return true;
  }
  return false;
}

}  // namespace dlx::detail::branch_and_price
