#include "engines/certificates/elimination.hpp"

#include "engines/certificates/tuning.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace dlx::detail {

Elimination::Elimination(Context& context, const Incidence& incidence, Modulus modulus)
    : incidence_(incidence),
      modulus_(modulus),
      most_bytes_(context.tuning<ModularTuning>().most_bytes),
      places_(incidence.row_count(), absent),
      table_({&context.memory()}),
      is_taken_(incidence.column_count()) {}

Work Elimination::step() {
  work_ = 5;
  if (next_place_ == joined_.size()) {
    is_exact(unseen_) && places_[unseen_] == absent ? join(unseen_) : void(++unseen_);
  } else if (const auto row = incidence_.columns(joined_[next_place_]); next_in_row_ < row.size()) {
    const Index column = row[next_in_row_++];
    if (!is_taken_[column]) take(column);
  } else {
    ++next_place_;
    next_in_row_ = 0;
  }
  return work_;
}

unsigned Elimination::power_in(unsigned value) const {
  unsigned power = 1;
  while (power < modulus_.power && value % (power * modulus_.prime) == 0) power *= modulus_.prime;
  return power;
}

/// Any multiplier on the row is possible so far, so it brings a combination of its own.
void Elimination::join(Index row) {
  const std::size_t place = joined_.size();
  const std::size_t stride = width() < stride_ ? stride_ : stride_ + stride_ / 2 + 16;
  if ((place + 1) * stride > most_bytes_) throw MemoryBudget::Exhausted();
  table_.resize((place + 1) * stride);
  for (std::size_t moved = place; stride > stride_ && moved-- > 0;) {
    Residue* const start = table_.data() + moved * stride;
    std::copy_backward(line(moved), line(moved + 1), start + stride_);
    std::fill(start + stride_, start + stride, 0);
    work_ += 10 + stride / 8;
  }
  stride_ = stride;
  line(place)[width()] = 1;
  first_places_.push_back(place);
  places_[row] = static_cast<Index>(place);
  joined_.push_back(row);
  work_ += 30 + stride / 4;
}

// The hot loop. In 16 bits and without a division, compilers make vectors of it.
void Elimination::add_times(Residue* sums, unsigned factor, const Residue* terms) {
  const std::uint16_t modulus = modulus_.power;
  const auto reciprocal = static_cast<std::uint16_t>(0x10000 / modulus);
  const auto times = static_cast<std::uint16_t>(factor);
  const std::size_t count = width();
  for (std::size_t i = 0; i < count; ++i) {
    const auto sum = static_cast<std::uint16_t>(sums[i] + times * terms[i]);
    const auto quotient = static_cast<std::uint16_t>(std::uint32_t{sum} * reciprocal >> 16);
    const auto rest = static_cast<std::int16_t>(sum - quotient * modulus);
    sums[i] = static_cast<Residue>(rest >= modulus ? rest - modulus : rest);
  }
  work_ += 15 + count / 5;
}

void Elimination::take(Index column) {
  is_taken_[column] = true;
  for (const auto [row, color] : incidence_.entries(column)) {
    if (places_[row] == absent && is_exact(row)) join(row);
  }
  totals_.assign(width(), 0);
  for (const auto [row, color, weight] : incidence_.weighted_entries(column)) {
    if (places_[row] != absent)
      add_times(totals_.data(), weight % modulus_.power, line(places_[row]));
  }
  if (std::accumulate(totals_.begin(), totals_.end(), Residue{0},
                      [](Residue a, Residue b) -> Residue { return a | b; }) == 0)
    return;
  // The pivot's total must divide the others. Among equals, the youngest has the fewest
  // multipliers.
  const auto rank = [this](std::size_t each) {
    return std::pair(power_in(totals_[each]), ~first_places_[each]);
  };
  std::size_t pivot = width();
  for (std::size_t each = 0; each < width(); ++each) {
    if (totals_[each] == 0) continue;
    if (pivot == width() || rank(each) < rank(pivot)) pivot = each;
    work_ += 8;
  }
  eliminate(pivot);
}

/// Adds multiples of the pivot to the others until the option weighs nothing in any. Of the pivot
/// itself only a multiple stays, and if that is 0 the last combination takes its place.
void Elimination::eliminate(std::size_t pivot) {
  const unsigned modulus = modulus_.power;
  const unsigned common = power_in(totals_[pivot]);
  unsigned minus_inverse = 1;
  while ((minus_inverse * (totals_[pivot] / common) + 1) % modulus != 0) ++minus_inverse;
  const std::size_t first = first_places_[pivot];
  for (std::size_t each = 0; each < width(); ++each) {
    if (totals_[each] == 0) continue;
    totals_[each] = static_cast<Residue>(totals_[each] / common * minus_inverse % modulus);
    first_places_[each] = std::min(first_places_[each], first);
  }
  totals_[pivot] = static_cast<Residue>(modulus / common - 1);
  for (std::size_t place = first; place < joined_.size(); ++place) {
    if (const Residue multiplier = line(place)[pivot])
      add_times(line(place), multiplier, totals_.data());
  }
  work_ += 300 + 2 * width() + 2 * (joined_.size() - first);
  if (common > 1) return;
  for (std::size_t place = first_places_.back(); place < joined_.size(); ++place, work_ += 2)
    line(place)[pivot] = std::exchange(line(place)[width() - 1], 0);
  first_places_[pivot] = first_places_.back();
  first_places_.pop_back();
}

std::optional<Argument> Elimination::argument() const {
  std::vector<std::uint64_t> needed(width());
  for (std::size_t place = 0; place < joined_.size(); ++place) {
    const std::uint64_t least = incidence_.demand(joined_[place]).least % modulus_.power;
    for (std::size_t each = 0; each < width(); ++each)
      needed[each] += least * table_[place * stride_ + each];
  }
  const auto found = std::ranges::find_if(
      needed, [this](std::uint64_t total) { return total % modulus_.power != 0; });
  if (found == needed.end()) return std::nullopt;

  const auto modulus = static_cast<std::int32_t>(
      modulus_.prime * power_in(static_cast<unsigned>(*found % modulus_.power)));
  std::vector<std::int32_t> multipliers(incidence_.row_count());
  std::int32_t common = modulus;
  for (std::size_t place = 0; place < joined_.size(); ++place) {
    multipliers[joined_[place]] = table_[place * stride_ + (found - needed.begin())] % modulus;
    common = std::gcd(common, multipliers[joined_[place]]);
  }
  for (std::int32_t& multiplier : multipliers) multiplier /= common;
  return argue(incidence_, multipliers, modulus / common);
}

}  // namespace dlx::detail
