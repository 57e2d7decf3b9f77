#include "core/sums.hpp"

#include "model/weighted.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace dlx::detail {
namespace {

bool is_set(const Word* row, std::size_t position) {
  return (row[position / word_bits] & bit(position)) != 0;
}

}  // namespace

void Sums::clear() {
  demands_.clear();
  ends_.clear();
  groups_.clear();
  is_required_.clear();
}

void Sums::end_group(bool is_required) {
  if (groups_.starts.back() == groups_.entries.size()) return;
  groups_.end_list();
  is_required_.push_back(is_required);
}

void Sums::end_sum(Demand demand) {
  demands_.push_back(demand);
  ends_.push_back(groups_.size());
  reaches_.resize(groups_.size());
}

// An option joins the group of whichever of its items has the largest share of its options here.
void Sums::load(const Problem& problem, const Subproblem& subproblem) {
  clear();
  if (!problem.has_weights()) return;
  struct Item {
    Demand demand{0, 0, 1};
    std::vector<Term> terms{};
  };
  std::unordered_map<ItemId, Item> items;
  for (const Demand& demand : subproblem.demands) items[demand.item].demand = demand;
  for (std::uint32_t position = 0; position < subproblem.options.size(); ++position) {
    for (const auto [item, color, weight] :
         uses_with_weights(problem, subproblem.options[position])) {
      if (color == 0) items[item].terms.push_back({position, weight});
    }
  }

  for (const Demand& demand : subproblem.demands) {
    const std::vector<Term>& terms = items[demand.item].terms;
    if (std::ranges::all_of(terms, [](Term term) { return term.weight == 1; })) continue;
    std::unordered_map<ItemId, std::size_t> shared;
    for (const Term term : terms) {
      for (const auto [item, color] : problem.uses(subproblem.options[term.position]))
        shared[item] += color == 0 && items[item].demand.most == 1 ? 1 : 0;
    }
    const auto share = [&](Use use) {
      const std::size_t here = use.color == 0 ? shared[use.item] : 0;
      return std::pair(here > 0 ? 1024 * here / items[use.item].terms.size() : 0, here);
    };
    std::map<ItemId, std::vector<Term>> groups;
    for (const Term term : terms) {
      const Use owner =
          std::ranges::max(problem.uses(subproblem.options[term.position]), {}, share);
      if (share(owner).second > 0) {
        groups[owner.item].push_back(term);
      } else {
        groups_.add(term);
        end_group(false);
      }
    }
    for (auto& [owner, members] : groups) {
      std::ranges::stable_sort(members, {}, &Term::weight);
      for (const Term term : members) groups_.add(term);
      end_group(items[owner].demand.least == 1 && items[owner].terms.size() == members.size());
    }
    end_sum(demand);
  }
}

void Sums::narrow(const Sums& wider, const Word* live, const Word* taken, std::size_t words) {
  clear();
  if (wider.empty()) return;
  std::vector<std::size_t> before(words + 1);
  for (std::size_t w = 0; w < words; ++w) before[w + 1] = before[w] + bit_count(live[w] ^ taken[w]);
  for (std::size_t sum = 0, group = 0; sum < wider.demands_.size(); ++sum) {
    const std::size_t groups_before = groups_.size();
    Weight held = 0;
    for (; group < wider.ends_[sum]; ++group) {
      for (const auto [position, weight] : wider.groups_[group]) {
        const std::size_t w = position / word_bits;
        const Word open = live[w] ^ taken[w];
        held += is_set(taken, position) ? weight : 0;
        if ((open & bit(position)) == 0) continue;
        const std::size_t place = before[w] + bit_count(open & (bit(position) - 1));
        groups_.add({static_cast<std::uint32_t>(place), weight});
      }
      end_group(wider.is_required_[group]);
    }
    if (groups_.size() > groups_before) end_sum(wider.demands_[sum].after(held));
  }
}

bool Sums::enforce(Word* live, const Word* taken, Word* forced, bool& has_dropped) {
  for (std::size_t sum = 0, first = 0; sum < demands_.size(); first = ends_[sum++]) {
    const Demand& demand = demands_[sum];
    Reach all;
    Weight widest = 0;
    for (std::size_t group = first; group < ends_[sum]; ++group) {
      const Term* low = groups_[group].data();
      const Term* high = low + groups_[group].size();
      while (low != high && !is_set(live, low->position)) ++low;
      while (low != high && !is_set(live, high[-1].position)) --high;
      Reach& reach = reaches_[group] = {};
      if (low == high) continue;
      const bool is_taken = is_set(taken, low->position);
      reach = {is_taken || is_required_[group] ? low->weight : 0, high[-1].weight, !is_taken};
      all.least += reach.least;
      all.most += reach.most;
      widest = std::max(widest, reach.most - reach.least);
    }
    if (all.least > demand.most || all.most < demand.least) return false;

    const Weight room = demand.most - all.least;
    const Weight spare = all.most - demand.least;
    for (std::size_t group = first; widest > std::min(room, spare) && group < ends_[sum]; ++group) {
      const auto [least, most, is_open] = reaches_[group];
      if (!is_open || most - least <= std::min(room, spare)) continue;
      std::size_t kept = 0;
      std::size_t last = 0;
      for (const auto [position, weight] : groups_[group]) {
        if (!is_set(live, position)) continue;
        if (weight - least > room || most - weight > spare) {
          live[position / word_bits] &= ~bit(position);
          has_dropped = true;
        } else {
          ++kept;
          last = position;
        }
      }
      if (most > spare && kept == 1) forced[last / word_bits] |= bit(last);
    }
  }
  return true;
}

}  // namespace dlx::detail
