// The rows of a trail that have weights. Their members are in order, the heaviest first, so a row
// looks only at those that it may force, and explains a move by few others.
#include "core/propagation/trail.hpp"

#include <numeric>

namespace dlx::detail {

void Trail::add_sum(Row row) {
  const auto columns = incidence_.columns(row);
  std::vector<std::uint32_t> places(columns.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater(),
                           [&](std::uint32_t place) { return incidence_.weight(row, place); });
  const auto least = static_cast<std::int64_t>(incidence_.demand(row).least);
  Sum& sum = sums_[row] = {least, static_cast<std::int64_t>(incidence_.demand(row).most), -least};
  weights_.resize(members_.size(), 1);
  for (const std::uint32_t place : places) {
    members_.push_back(columns[place]);
    weights_.push_back(static_cast<std::int64_t>(incidence_.weight(row, place)));
    sum.spare += weights_.back();
  }
  sum.first_spare = sum.spare;
}

void Trail::index_sums() {
  terms_ = Lists<SumTerm>::gather(variable_count(), [this](auto add) {
    for (Row row = 0; row < incidence_.row_count(); ++row) {
      for (std::size_t place = 0; is_sum(row) && place < members(row).size(); ++place)
        add(members(row)[place], {row, weight(row, place)});
    }
  });
  for (Row row = 0; row < incidence_.row_count(); ++row)
    is_contradictory_ |= is_sum(row) && !(enforce(row, true) && enforce(row, false));
}

// It goes through all the rows even after a conflict, since `uncount_in_sums` will.
bool Trail::count_in_sums(Literal literal, bool is_sound) {
  const bool is_in = is_affirmed(literal);
  work_ += 6 * terms_[variable_of(literal)].size();
  for (const auto [row, weight] : terms_[variable_of(literal)]) {
    Sum& sum = sums_[row];
    if (is_in && sum.need > 0 && sum.need <= weight) leave_open_rows(row);
    sum.need -= is_in ? weight : 0;
    (is_in ? sum.room : sum.spare) -= weight;
    is_sound = is_sound && ((!is_in && sum.need <= 0) || enforce(row, is_in));
  }
  return is_sound;
}

void Trail::uncount_in_sums(Literal literal) {
  const bool is_in = is_affirmed(literal);
  for (const auto [row, weight] : terms_[variable_of(literal)]) {
    Sum& sum = sums_[row];
    if (is_in && sum.need <= 0 && sum.need + weight > 0) ++open_count_;
    sum.need += is_in ? weight : 0;
    (is_in ? sum.room : sum.spare) += weight;
  }
}

/// Puts out the members that are too heavy for the room, or else takes those that cannot be spared.
bool Trail::enforce(Row row, bool is_of_room) {
  const std::int64_t slack = is_of_room ? sums_[row].room : sums_[row].spare;
  if (slack < 0) {
    list_causes(row, is_of_room, 0, size_, conflict_);
    return false;
  }
  const auto held = members(row);
  for (std::size_t place = 0; place < held.size() && weight(row, place) > slack; ++place, ++work_) {
    if (is_free(held[place]))
      set(is_of_room ? denied(held[place]) : affirmed(held[place]), {Reason::Kind::sum, row});
  }
  return true;
}

/// The false literals, from before a place on the trail, that leave less than `wanted` of the room
/// or of what can be spared.
void Trail::list_causes(Row row, bool is_of_room, std::int64_t wanted, std::size_t before,
                        std::vector<Literal>& causes) {
  std::int64_t slack =
      is_of_room ? static_cast<std::int64_t>(incidence_.demand(row).most) : sums_[row].first_spare;
  causes.clear();
  const auto held = members(row);
  for (std::size_t place = 0; place < held.size() && slack >= wanted; ++place, work_ += 2) {
    const Literal cause = is_of_room ? denied(held[place]) : affirmed(held[place]);
    if (!is_false(cause) || origins_[held[place]].place >= before) continue;
    causes.push_back(cause);
    slack -= weight(row, place);
  }
}

std::vector<Literal> Trail::causes_in_sum(Variable variable) {
  const Origin origin = origins_[variable];
  const Row row = origin.reason.source;
  std::vector<Literal> causes;
  list_causes(row, is_false(affirmed(variable)),
              std::ranges::find(terms_[variable], row, &SumTerm::row)->weight, origin.place,
              causes);
  work_ += 30;
  return causes;
}

}  // namespace dlx::detail
