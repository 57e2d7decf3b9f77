#include "core/propagation/clauses.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace dlx::detail {

Clauses::Id Clauses::add(std::span<const Literal> literals, std::uint32_t glue) {
  assert(literals.size() >= 2);
  if (literals.size() == 2) {
    watches_[literals[0]].push_back({literals[1]});
    watches_[literals[1]].push_back({literals[0]});
    return pair;
  }
  if (pair - words_.size() <= header + literals.size()) throw MemoryBudget::Exhausted();
  const auto id = static_cast<Id>(words_.size());
  words_.insert(words_.end(), {static_cast<std::uint32_t>(literals.size()), glue, 1, 2});
  words_.insert(words_.end(), literals.begin(), literals.end());
  watch(id);
  return id;
}

void Clauses::watch(Id id) {
  const auto clause = literals(id);
  watches_[clause[0]].push_back({clause[1], id});
  watches_[clause[1]].push_back({clause[0], id});
}

void Clauses::forget(double share_kept) {
  constexpr std::uint32_t always_kept = 2;
  constexpr std::uint32_t kept_while_used = 6;
  constexpr std::uint32_t forgotten = ~std::uint32_t{0};
  std::vector<Id> doubtful;
  for (Id id = 0; id < words_.size(); id += header + words_[id + size]) {
    if (words_[id + levels] > (words_[id + is_used] != 0 ? kept_while_used : always_kept))
      doubtful.push_back(id);
  }
  const auto kept = doubtful.begin() +
                    static_cast<std::ptrdiff_t>(share_kept * static_cast<double>(doubtful.size()));
  std::ranges::nth_element(doubtful, kept, {}, [this](Id id) {
    return std::tuple(words_[id + is_used] == 0, words_[id + levels], words_[id + size], ~id);
  });
  std::for_each(kept, doubtful.end(), [this](Id id) { words_[id + levels] = forgotten; });

  for (auto& list : watches_) std::erase_if(list, [](Watch each) { return each.clause != pair; });
  Id end = 0;
  for (Id id = 0, length = 0; id < words_.size(); id += length) {
    length = header + words_[id + size];
    if (words_[id + levels] == forgotten) continue;
    if (end < id) std::copy_n(&words_[id], length, &words_[end]);
    words_[end + is_used] = 0;
    watch(end);
    end += length;
  }
  words_.resize(end);
}

}  // namespace dlx::detail
