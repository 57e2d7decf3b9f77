#include "engines/meet_in_the_middle/quarters.hpp"

#include "core/bits.hpp"

#include <dlx/random.hpp>

namespace dlx::detail {
namespace {

/// So that no common factor of the weights leaves most residues unused.
std::uint32_t next_prime(std::uint32_t number) {
  for (std::uint32_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return next_prime(number + 1);
  }
  return number;
}

}  // namespace

// A few sets for each residue keep the inner loops from being too short to predict.
Quarters::Quarters(const Incidence& root) {
  const Index count = root.column_count();
  for (Index quarter = 0; quarter <= 4; ++quarter) starts_[quarter] = count * quarter / 4;
  modulus_ = next_prime(2 + (1U << count / 4) / 4);
  share_size_ = static_cast<std::size_t>((std::uint64_t{1} << (count + 1) / 2) / modulus_) + 1;

  Random random(0);
  std::vector<Set> singles(count);
  for (Index row = 0; row < root.row_count(); ++row) {
    if (root.demand(row).least != root.demand(row).most) continue;
    const auto times = [this, long_factor = random.word() | 1,
                        factor = 1 + random.below(modulus_ - 1)](Weight weight) {
      return Set{long_factor * weight,
                 static_cast<std::uint32_t>(weight % modulus_ * factor % modulus_)};
    };
    wanted_ = plus(wanted_, times(root.demand(row).least));
    for (std::size_t place = 0; const Index column : root.columns(row))
      singles[column] = plus(singles[column], times(root.weight(row, place++)));
  }

  for (std::size_t quarter = 0; quarter < sets_.size(); ++quarter) {
    std::vector<Set> all(1);
    for (Index column = starts_[quarter]; column < starts_[quarter + 1]; ++column) {
      singles[column].columns = 1U << (column - starts_[quarter]);
      for (std::size_t i = 0, size = all.size(); i < size; ++i)
        all.push_back(plus(all[i], singles[column]));
    }
    sets_[quarter] = Lists<Set>::gather(modulus_, [&](auto add) {
      for (const Set& set : all) add(set.residue, set);
    });
  }
}

/// The sets of a half that have this residue, for as long as `visit` returns true.
template <class Visit>
bool Quarters::all_pairs(std::size_t half, std::uint32_t residue, Visit visit) const {
  for (const Set& first : sets_[2 * half].entries) {
    const std::uint32_t rest = residue - first.residue + (residue < first.residue ? modulus_ : 0);
    for (const Set& second : sets_[2 * half + 1][rest]) {
      if (!visit(first.hash + second.hash, std::array{first.columns, second.columns})) return false;
    }
  }
  return true;
}

std::optional<std::size_t> Quarters::search(std::uint32_t share, std::vector<Slot>& table,
                                            std::size_t most_steps, const Match& match) const {
  table.resize(std::bit_ceil(4 * share_size_ + 64));
  const int shift = std::countl_zero(std::uint64_t{table.size()}) + 1;
  const auto next = [mask = table.size() - 1](std::size_t place) { return (place + 1) & mask; };
  std::size_t steps = 0;
  std::size_t room = table.size() - 1;
  const auto keep = [&](std::uint64_t hash, std::array<std::uint32_t, 2> sets) {
    auto place = static_cast<std::size_t>(hash >> shift);
    for (; table[place].share == share; ++steps) place = next(place);
    table[place] = {hash, share, sets};
    return ++steps < most_steps && --room > 0;
  };

  std::vector<Index> columns;
  const auto look_up = [&](std::uint64_t hash, std::array<std::uint32_t, 2> sets) {
    const std::uint64_t lacking = wanted_.hash - hash;
    for (auto place = static_cast<std::size_t>(lacking >> shift); table[place].share == share;
         place = next(place), ++steps) {
      if (table[place].hash != lacking) continue;
      const std::array<Word, 4> all{table[place].sets[0], table[place].sets[1], sets[0], sets[1]};
      columns.clear();
      for (std::size_t quarter = 0; quarter < all.size(); ++quarter)
        for_each_bit(&all[quarter], 1, [&](std::size_t i) {
          columns.push_back(starts_[quarter] + static_cast<Index>(i));
        });
      match(columns);
    }
    return ++steps < most_steps;
  };
  const bool is_whole = all_pairs(0, share, keep) &&
                        all_pairs(1, (wanted_.residue + modulus_ - share) % modulus_, look_up);
  return is_whole ? std::optional(steps) : std::nullopt;
}

}  // namespace dlx::detail
