#include "digit_search/propagator.hpp"

#include "model/implied.hpp"

#include <algorithm>
#include <numeric>

namespace dlx::sudoku::detail {

Propagator::Propagator(Constraints constraints)
    : constraints_(std::move(constraints)),
      neighbors_(constraints_.shape.cells()),
      peers_(neighbors_.size()),
      cell_words_((neighbors_.size() + 63) / 64),
      peer_bits_(neighbors_.size() * cell_words_),
      singles_(neighbors_.size() + 1),
      picks_(singles_.size()),
      scratch_(neighbors_.size()) {
  using Kind = Check::Kind;
  add_pairs();
  add_implied(constraints_, Reading::digit_search);
  for (std::size_t i = 0; i < constraints_.groups.size(); ++i) {
    const Constraints::Group& group = constraints_.groups[i];
    if (constraints_.is_house(group)) checks_.push_back({Kind::house, i, group.cells});
    if (group.sets) {
      checks_.push_back({Kind::sets, i, group.cells});
    } else if (group.sum) {
      add_sum(sum_of(group));
    }
  }
  for (const Constraints::Sum& sum : constraints_.sums) add_sum(sum);
  for (const auto& [cells, diagram, rule] : constraints_.lines) {
    checks_.push_back({Kind::line, lines_.size(), cells});
    lines_.emplace_back(diagram);
    const std::vector<Digits> certain = diagram.certain_digits();
    const Digits needs =
        std::accumulate(certain.begin(), certain.end(), ~Digits{0}, std::bit_and{});
    if (needs != 0 && !certain.empty() && std::ssize(cells) < constraints_.shape.size())
      checks_.push_back({Kind::needs, 0, cells, needs});
  }
  std::ranges::stable_sort(
      checks_, {}, [](const Check& check) { return std::pair(check.kind, check.cells.size()); });
  due_.resize(checks_.size() / 64 + 1);
  checks_of_.resize(neighbors_.size() * due_.size());
  for (std::size_t i = 0; i < checks_.size(); ++i) {
    for (const int cell : checks_[i].cells)
      checks_of_[cell * due_.size() + i / 64] |= Word{1} << i % 64;
  }
  list_peers();
}

/// All that is asked of two cells becomes one relation. If that makes them differ, they are peers.
void Propagator::add_pairs() {
  const int size = constraints_.shape.size();
  const auto relation = [&](int from, int to) -> Neighbor& {
    const auto found = std::ranges::find(neighbors_[from], to, &Neighbor::cell);
    if (found != neighbors_[from].end()) return *found;
    Neighbor& added = neighbors_[from].emplace_back(Neighbor{to});
    for (int digit = 1; digit <= size; ++digit)
      added.partners[digit - 1] =
          digits_up_to(size) ^ (constraints_.peers[from][to] ? only(digit) : 0);
    return added;
  };
  for (const auto& [first, second, partners, rule] : constraints_.pairs) {
    Neighbor& forth = relation(first, second);
    Neighbor& back = relation(second, first);
    bool must_differ = true;
    for (int digit = 1; digit <= size; ++digit) {
      for_each_digit(forth.partners[digit - 1] & ~partners[digit - 1],
                     [&](int other) { back.partners[other - 1] ^= only(digit); });
      forth.partners[digit - 1] &= partners[digit - 1];
      must_differ = must_differ && (forth.partners[digit - 1] & only(digit)) == 0;
    }
    if (must_differ) constraints_.peers[first][second] = constraints_.peers[second][first] = true;
  }
  for (std::size_t cell = 0; cell < neighbors_.size(); ++cell) {
    if (!neighbors_[cell].empty())
      checks_.push_back({Check::Kind::pairs, cell, {static_cast<int>(cell)}});
  }
}

/// A long sum is split by rows, by columns and by regions, as each may give the tightest bounds.
/// An implied one is about regions.
void Propagator::add_sum(const Constraints::Sum& sum) {
  const auto size = static_cast<std::size_t>(constraints_.shape.size());
  const std::span<const Constraints::Group> groups = constraints_.groups;
  const auto add = [&](std::span<const Constraints::Group> preferred) {
    checks_.push_back({Check::Kind::sum, sums_.size(), {}});
    checks_.back().cells = sums_.emplace_back(constraints_, sum, preferred).cells();
  };
  if (sum.terms.size() <= size + 2) return add({});
  for (std::size_t first = sum.rule == nullptr ? 2 * size : 0; first < 3 * size; first += size)
    add(groups.subspan(first, size));
}

void Propagator::list_peers() {
  for (std::size_t cell = 0; cell < peers_.size(); ++cell) {
    peers_[cell].reserve(constraints_.peers[cell].count());
    for (std::size_t other = 0; other < peers_.size(); ++other) {
      if (!constraints_.peers[cell][other]) continue;
      peers_[cell].push_back(static_cast<int>(other));
      peer_bits_[cell * cell_words_ + other / 64] |= Word{1} << other % 64;
    }
  }
}

bool Propagator::narrow_all(std::span<Digits> cells) {
  cells_ = cells.data();
  for (const Constraints::Limit& limit : constraints_.limits) cells[limit.cell] &= limit.digits;
  if (std::ranges::count(cells, 0) != 0) return false;
  single_count_ = 0;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (!has_several(cells[cell])) singles_[single_count_++] = cell;
  }
  for (std::size_t i = 0; i < checks_.size(); ++i) due_[i / 64] |= Word{1} << i % 64;
  return settle();
}

bool Propagator::narrow(std::span<Digits> cells, int cell, Digits kept) {
  cells_ = cells.data();
  single_count_ = 0;
  std::ranges::fill(due_, 0);
  return keep(cell, kept) && settle();
}

inline bool Propagator::keep(int cell, Digits kept) {
  const Digits left = cells_[cell] & kept;
  if (left == cells_[cell]) return true;
  if (left == 0) return false;
  cells_[cell] = left;
  singles_[single_count_] = cell;
  single_count_ += has_several(left) ? 0 : 1;
  const std::size_t words = due_.size();
  const Word* const checks = &checks_of_[cell * words];
  for (std::size_t word = 0; word < words; ++word) due_[word] |= checks[word];
  return true;
}

/// Without branches, as which cells have it is unpredictable. The list lasts until the next call.
inline std::span<const int> Propagator::cells_with(Digits digits, std::span<const int> cells) {
  const Digits* const candidates = cells_;
  int* const picks = picks_.data();
  std::size_t count = 0;
  for (const int cell : cells) {
    picks[count] = cell;
    count += (candidates[cell] & digits) != 0 ? 1 : 0;
  }
  return {picks, count};
}

bool Propagator::settle() {
  for (;;) {
    while (single_count_ > 0) {
      const int cell = singles_[--single_count_];
      const Digits digit = cells_[cell];
      const std::span<const int> losers = cells_with(digit, peers_[cell]);
      work_ += 2 * peers_[cell].size() + 10 * losers.size();
      for (const int peer : losers) {
        if (keep(peer, ~digit)) continue;
        culprits_ = clash_ = {cell, peer};
        return false;
      }
    }
    const auto word = std::ranges::find_if(due_, [](Word checks) { return checks != 0; });
    if (word == due_.end()) return true;
    const Check& check =
        checks_[static_cast<std::size_t>(word - due_.begin()) * 64 + std::countr_zero(*word)];
    *word &= *word - 1;
    culprits_ = check.cells;
    if (!run(check)) return false;
  }
}

bool Propagator::run(const Check& check) {
  using Kind = Check::Kind;
  if (check.kind == Kind::pairs) return check_pairs(check.cells.front());
  if (check.kind == Kind::house) return check_house(check);
  if (check.kind == Kind::needs) return place_needs(check.cells, check.needs);
  const std::span<Digits> cells(scratch_.data(), check.cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = cells_[check.cells[i]];
  Digits needs = 0;
  work_ += 25 * cells.size();
  if (check.kind == Kind::sets) {
    if (!filter_by_sets(*constraints_.groups[check.index].sets, cells, needs)) return false;
  } else if (check.kind == Kind::sum) {
    if (!sums_[check.index](cells)) return false;
  } else {
    const bool has_path = lines_[check.index](cells);
    work_ += 15 * lines_[check.index].visits();
    if (!has_path) return false;
  }
  Digits several = 0;
  Digits lost = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    several |= cells[i] & (cells[i] - 1);
    lost |= cells[i] ^ cells_[check.cells[i]];
    needs &= ~cells[i] | all_if(has_several(cells[i]));
  }
  for (std::size_t i = 0; lost != 0 && i < cells.size(); ++i) {
    if (!keep(check.cells[i], cells[i])) return false;
  }
  if (several != 0) {
    // A second call seldom finds more, but digits that are all settled must be verified.
    const auto number = static_cast<std::size_t>(&check - checks_.data());
    due_[number / 64] &= ~(Word{1} << number % 64);
  }
  return needs == 0 || place_needs(check.cells, needs);
}

bool Propagator::check_pairs(int cell) {
  work_ += 15 * neighbors_[cell].size();
  return std::ranges::all_of(neighbors_[cell], [&](const Neighbor& neighbor) {
    Digits partners = 0;
    for_each_digit(cells_[cell], [&](int digit) { partners |= neighbor.partners[digit - 1]; });
    if (keep(neighbor.cell, partners)) return true;
    culprits_ = clash_ = {cell, neighbor.cell};
    return false;
  });
}

/// Hidden singles.
bool Propagator::check_house(const Check& check) {
  work_ += 3 * check.cells.size();
  Digits once = 0;
  Digits twice = 0;
  Digits filled = 0;
  for (const int cell : check.cells) {
    twice |= once & cells_[cell];
    once |= cells_[cell];
    filled |= cells_[cell] & all_if(!has_several(cells_[cell]));
  }
  if (once != digits_up_to(static_cast<int>(check.cells.size()))) return false;
  const Digits hidden = once & ~twice & ~filled;
  return hidden == 0 || std::ranges::all_of(check.cells, [&](int cell) {
           const Digits own = cells_[cell] & hidden;
           return own == 0 || (!has_several(own) && keep(cell, own));
         });
}

/// A digit that some cells need leaves every cell that is a peer of all its places.
bool Propagator::place_needs(std::span<const int> cells, Digits needs) {
  for (; needs != 0; needs &= needs - 1) {
    const Digits digit = only(lowest(needs));
    const std::span<const int> places = cells_with(digit, cells);
    if (places.empty()) return false;
    work_ += 20 + 4 * cells.size();
    for (std::size_t word = 0; word < cell_words_; ++word) {
      Word common = ~Word{0};
      for (const int cell : places) common &= peer_bits_[cell * cell_words_ + word];
      for (; common != 0; common &= common - 1) {
        if (!keep(static_cast<int>(word) * 64 + std::countr_zero(common), ~digit)) return false;
      }
    }
  }
  return true;
}

}  // namespace dlx::sudoku::detail
