#include "engines/tree_dp/components/cache.hpp"

#include "core/key_table.hpp"

#include <utility>

namespace dlx::detail::tree_dp {

Cache::Cache(Context& context, unsigned threads) : context_(context) {
  while (shelves_.size() < 128 * std::size_t{threads} - 127) shelves_.emplace_back(context);
  // Two generations, and room for one of them to be copied as it grows.
  words_a_generation_ =
      std::min<std::size_t>(context.memory().left() / 5 / sizeof(Word) / shelves_.size(), 1U << 30);
}

std::optional<Outcome> Cache::find(std::span<const Word> key) {
  const Word hash = KeyTable::hash(key.data(), key.size());
  Shelf& shelf = shelves_[static_cast<std::uint32_t>(hash) % shelves_.size()];
  const std::scoped_lock lock(shelf.mutex);
  if (auto outcome = shelf.young.find(key, hash)) return outcome;
  auto outcome = shelf.old.find(key, hash);
  if (outcome) add(shelf, key, hash, *outcome);
  return outcome;
}

void Cache::store(std::span<const Word> key, const Outcome& outcome) {
  const Word hash = KeyTable::hash(key.data(), key.size());
  Shelf& shelf = shelves_[static_cast<std::uint32_t>(hash) % shelves_.size()];
  const std::scoped_lock lock(shelf.mutex);
  add(shelf, key, hash, outcome);
}

void Cache::add(Shelf& shelf, std::span<const Word> key, Word hash, const Outcome& outcome) {
  bool is_full = shelf.young.words() >= words_a_generation_;
  try {
    shelf.young.add(context_, key, hash, outcome);
  } catch (const MemoryBudget::Exhausted&) {
    is_full = true;
  }
  if (!is_full) return;
  context_.note("cache thinned");
  shelf.old = std::exchange(shelf.young, Generation(context_));
}

std::optional<Outcome> Cache::Generation::find(std::span<const Word> key, Word hash) const {
  if (slots_.empty()) return std::nullopt;
  const auto high = static_cast<std::uint32_t>(hash >> 32);
  for (std::size_t place = high;; ++place) {
    const Slot slot = slots_[place & (slots_.size() - 1)];
    if (slot.start == 0) return std::nullopt;
    const Word* const held = words_.data() + slot.start - 1;
    if (slot.hash != high || held[0] != key.size() || !std::equal(key.begin(), key.end(), held + 2))
      continue;
    return Outcome{
        BigCount::from_words({held + 2 + key.size(), static_cast<std::size_t>(held[1] >> 32)}),
        static_cast<std::uint32_t>(held[1])};
  }
}

void Cache::Generation::add(Context& context, std::span<const Word> key, Word hash,
                            const Outcome& outcome) {
  if (2 * (size_ + 1) > slots_.size()) {
    auto others = budgeted<Slot>(context);
    lengthen(context, others, std::max<std::size_t>(2 * slots_.size(), 16));
    slots_.swap(others);
    Ticker tick(context);
    for (const Slot slot : others) {
      tick();
      if (slot.start != 0) put(slot);
    }
  }
  const auto count = outcome.count.words();
  const std::size_t start = words_.size();
  lengthen(context, words_, start + 2 + key.size() + count.size());
  words_[start] = key.size();
  words_[start + 1] = Word{count.size()} << 32 | outcome.entry;
  std::ranges::copy(count, std::ranges::copy(key, &words_[start + 2]).out);
  put({static_cast<std::uint32_t>(hash >> 32), static_cast<std::uint32_t>(start + 1)});
  ++size_;
}

void Cache::Generation::put(Slot slot) {
  std::size_t place = slot.hash;
  while (slots_[place & (slots_.size() - 1)].start != 0) ++place;
  slots_[place & (slots_.size() - 1)] = slot;
}

}  // namespace dlx::detail::tree_dp
