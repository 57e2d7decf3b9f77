#include "engines/knapsack/expanding_core.hpp"

#include <algorithm>

namespace dlx::detail {

ExpandingCore::ExpandingCore(std::vector<Thing> things, std::int64_t capacity)
    : things_(std::move(things)), capacity_(capacity) {
  std::ranges::stable_sort(things_, [](const Thing& a, const Thing& b) {
    return Total{a.profit} * b.weight > Total{b.profit} * a.weight;
  });
  for (; split_ < things_.size() && best_.weight + things_[split_].weight <= capacity; ++split_) {
    best_.weight += things_[split_].weight;
    best_.profit += things_[split_].profit;
  }
  core_begin_ = core_end_ = split_;
  if (split_ == things_.size()) return;
  first_bound_ = best_.profit +
                 Total{capacity - best_.weight} * things_[split_].profit / things_[split_].weight;
  states_.push_back(best_);
}

// Room is worth at most what the next thing would give for it, and overweight costs at least what
// the last one would.
bool ExpandingCore::may_win(const State& state) const {
  const bool fits = state.weight <= capacity_;
  if (fits ? core_end_ == things_.size() : core_begin_ == 0) return false;
  const Thing& next = things_[fits ? core_end_ : core_begin_ - 1];
  return Total{state.profit - best_.profit - 1} * next.weight +
             Total{capacity_ - state.weight} * next.profit >=
         0;
}

Work ExpandingCore::widen() {
  const bool adds = core_begin_ == 0 ||
                    (core_end_ < things_.size() && core_end_ - split_ <= split_ - core_begin_);
  const std::size_t place = adds ? core_end_++ : --core_begin_;
  const std::int64_t sign = adds ? 1 : -1;

  // Most things cannot change sides in any better packing, as the first bound shows.
  const Thing& thing = things_[place];
  const Thing& split = things_[split_];
  const Total loss =
      sign * (Total{thing.weight} * split.profit - Total{thing.profit} * split.weight);
  const bool is_last = core_begin_ == 0 && core_end_ == things_.size();
  if (loss >= (first_bound_ - best_.profit) * split.weight && !is_last) return 20;

  const Work work = 20 + 12 * states_.size();
  add_to_core(place, sign);
  return work;
}

void ExpandingCore::add_to_core(std::size_t place, std::int64_t sign) {
  if (!changed_.empty() && changed_.size() % word_bits == 0) {
    for (State& state : states_) {
      history_.push_back(state.changes);
      state.changes = {0, history_.size() - 1};
    }
  }
  const State change{sign * things_[place].weight, sign * things_[place].profit};
  merged_.clear();
  std::int64_t highest = -1;
  for (auto kept = states_.begin(), moved = kept;
       moved != states_.end() || kept != states_.end();) {
    State state;
    if (moved == states_.end() ||
        (kept != states_.end() && kept->weight <= moved->weight + change.weight)) {
      state = *kept++;
    } else {
      state = {moved->weight + change.weight, moved->profit + change.profit, moved->changes};
      state.changes.bits |= bit(changed_.size());
      ++moved;
    }
    if (state.profit <= highest) continue;
    highest = state.profit;
    if (state.weight <= capacity_ && state.profit > best_.profit) {
      best_ = state;
      best_word_ = changed_.size() / word_bits;
    }
    if (!merged_.empty() && merged_.back().weight == state.weight) merged_.pop_back();
    if (may_win(state)) merged_.push_back(state);
  }
  states_.swap(merged_);
  changed_.push_back(place);
}

std::vector<std::uint32_t> ExpandingCore::packing() const {
  std::vector<bool> is_changed(things_.size());
  Changes changes = best_.changes;
  for (std::size_t word = best_word_ + 1; word-- > 0; changes = history_[changes.earlier]) {
    for_each_bit(&changes.bits, 1,
                 [&](std::size_t i) { is_changed[changed_[word * word_bits + i]] = true; });
  }
  std::vector<std::uint32_t> names;
  for (std::size_t place = 0; place < things_.size(); ++place) {
    if ((place < split_) != is_changed[place]) names.push_back(things_[place].name);
  }
  return names;
}

}  // namespace dlx::detail
