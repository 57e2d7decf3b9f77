#include "engines/row_weighting/walk.hpp"

#include <utility>

namespace dlx::detail::row_weighting {

void Walk::Pool::add(Index member) {
  places[member] = static_cast<Index>(members.size());
  members.push_back(member);
}

void Walk::Pool::remove(Index member) {
  places[members.back()] = places[member];
  members[std::exchange(places[member], no_index)] = members.back();
  members.pop_back();
}

Walk::Walk(const Covering& covering, const RowWeightingTuning& tuning, std::uint64_t seed)
    : covering_(covering),
      tuning_(tuning),
      random_(seed),
      rows_(covering.needs.size()),
      columns_(covering.costs.size()),
      short_(rows_.size()),
      chosen_(columns_.size()),
      total_(covering.base),
      best_(columns_.size()),
      changed_(columns_.size()) {
  for (Index row = 0; row < rows_.size(); ++row) {
    rows_[row].surplus = -static_cast<std::int32_t>(covering.needs[row]);
    short_.add(row);
  }
  for (Index column = 0; column < columns_.size(); ++column) {
    columns_[column].score = std::ssize(covering.rows[column]);
    columns_[column].cheapness = 1 / static_cast<float>(std::max<Cost>(covering.costs[column], 1));
  }
}

void Walk::add_to_scores(Index row, Urgency amount, bool of_chosen, bool of_others) {
  const auto add = [&](Index column) {
    columns_[column].score += amount;
    if (amount < 0 && !of_others) relieved_.push_back(column);
  };
  if (!of_others && covering_.needs[row] == 1) return add(rows_[row].chosen);
  work += 4 + 2 * covering_.columns[row].size();
  for (const Index column : covering_.columns[row]) {
    if (chosen_.has(column) ? of_chosen : of_others) add(column);
    columns_[column].may_be_added = true;
  }
}

// Its own score is the same on both sides of the flip.
void Walk::flip(Index column) {
  const bool adds = !chosen_.has(column);
  const Urgency score = columns_[column].score;
  if (!adds) chosen_.remove(column);
  for (const Index place : covering_.rows[column]) {
    Row& row = rows_[place];
    if (!adds) row.chosen ^= column;
    const std::int32_t lower = adds ? row.surplus++ : --row.surplus;
    if (lower == -1 || lower == 0)
      add_to_scores(place, adds ? -row.urgency : row.urgency, lower == 0, lower == -1);
    if (lower == -1) adds ? short_.remove(place) : short_.add(place);
    if (adds) row.chosen ^= column;
  }
  if (adds) chosen_.add(column);
  if (!changed_.has(column)) changed_.add(column);
  total_ += adds ? covering_.costs[column] : -covering_.costs[column];
  columns_[column].score = score;
  columns_[column].last_change = steps;
  columns_[column].may_be_added = false;
  work += 30 + 6 * covering_.rows[column].size();
}

/// Between equals, the one that has rested longest.
void Walk::consider(std::span<const Index> columns, bool to_add, Pick& best) {
  for (const Index column : columns) {
    if (chosen_.has(column) == to_add) continue;
    const Column& state = columns_[column];
    const bool is_barred = to_add ? !state.may_be_added : state.last_change + 1 >= steps;
    const float value =
        is_barred ? Pick().value
                  : static_cast<float>(to_add ? state.score : -state.score) * state.cheapness;
    if (value > best.value || (value == best.value && state.last_change < best.last_change))
      best = {column, value, state.last_change};
  }
  work += 20 + 3 * columns.size();
}

/// In a large choice it looks at a random stretch, and at those that the last column has relieved.
void Walk::drop_one() {
  const std::size_t looks = std::min(chosen_.members.size(), tuning_.most_to_drop);
  const auto first =
      static_cast<std::size_t>(random_.word() % (chosen_.members.size() - looks + 1));
  Pick best;
  consider(std::span(chosen_.members).subspan(first, looks), false, best);
  if (looks < chosen_.members.size()) consider(relieved_, false, best);
  flip(best.column);
}

void Walk::keep_as_best() {
  for (const Index column : changed_.members) {
    best_[column] = chosen_.has(column);
    changed_.places[column] = no_index;
  }
  changed_.members.clear();
}

void Walk::repair() {
  Pick best;
  consider(covering_.columns[short_.members[random_.word() % short_.members.size()]], true, best);
  // A large choice drops afterwards, when it knows which columns the new one has relieved.
  const Cost ahead =
      chosen_.members.size() > tuning_.large_choice ? 0 : covering_.costs[best.column];
  if (own_limit_ && total_ + ahead > *own_limit_ && !chosen_.members.empty()) return drop_one();
  relieved_.clear();
  flip(best.column);
  if (!own_limit_) return;  // The first choice is greedy, whatever that costs.
  for (const Index row : short_.members) {
    ++rows_[row].urgency;
    add_to_scores(row, 1, true, true);
  }
}

const std::vector<bool>* Walk::advance(Total limit, Work budget) {
  bool has_improved = false;
  for (const Work end = work + budget; work < end;) {
    ++steps;
    if (!short_.members.empty()) {
      repair();
      continue;
    }
    own_limit_ = std::min(total_ - 1, own_limit_.value_or(total_));
    if (total_ <= limit) {
      keep_as_best();
      has_improved = true;
      limit = total_ - 1;
    }
    if (chosen_.members.empty()) break;
    drop_one();
  }
  return has_improved ? &best_ : nullptr;
}

}  // namespace dlx::detail::row_weighting
