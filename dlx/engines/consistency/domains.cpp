#include "engines/consistency/domains.hpp"

#include <algorithm>
#include <array>

namespace dlx::detail {
namespace {

/// `doomed` gains what is in all of `sets`.
template <class... Words>
void doom_common(std::vector<Word>& doomed, const Words*... sets) {
  Word* const to = doomed.data();
  for (std::size_t w = 0, words = doomed.size(); w < words; w += Conflicts::words_a_block) {
    std::array<Word, Conflicts::words_a_block> block{};
    for (std::size_t i = 0; i < block.size(); ++i) block[i] = to[w + i] | (sets[w + i] & ...);
    for (std::size_t i = 0; i < block.size(); ++i) to[w + i] = block[i];
  }
}

}  // namespace

Domains::Domains(const ItemTable& items, const Conflicts& conflicts)
    : items_(items),
      conflicts_(conflicts),
      words_(conflicts.words()),
      changed_(items.full().size()),
      forced_(changed_),
      to_revise_(changed_),
      doomed_(conflicts.words()),
      scratch_(conflicts.words()) {}

Domains::Node Domains::full_node(std::size_t options) const {
  Node node{doomed_, doomed_, options, items_.full()};
  for (Index option = 0; option < options; ++option) node.live[option / word_bits] |= bit(option);
  return node;
}

bool Domains::revise_all(Node& node) {
  for (Index chunk = 0; chunk < node.chunks.size(); ++chunk)
    changed_.add_if(node.chunks[chunk] < ItemTable::changed, chunk);
  return propagate(node);
}

bool Domains::take(Node& node, Index option) {
  force(node, option);
  return propagate(node);
}

bool Domains::drop(Node& node, Index option) {
  doomed_[option / word_bits] = bit(option);
  return propagate(node);
}

// Forced moves go first, since they are cheap and leave the other items smaller. Within a round the
// chunks may still hold doomed options, which only makes a revision weaker.
bool Domains::propagate(Node& node) {
  bool is_sound = remove_doomed(node) && sort_changes(node);
  while (is_sound && forced_.size + to_revise_.size > 0) {
    const std::size_t before = node.size;
    const bool revises = forced_.size == 0;
    for (const Index option : forced_.take()) {
      if (!node.is_taken(option)) force(node, option);
    }
    if (revises)
      is_sound =
          std::ranges::all_of(to_revise_.take(), [&](Index chunk) { return revise(node, chunk); });
    is_sound = remove_doomed(node) && sort_changes(node) && is_sound;
    unsupported_ += revises ? before - node.size : 0;
  }
  forced_.size = to_revise_.size = 0;
  return is_sound;
}

/// False if one of them is taken.
inline bool Domains::remove_doomed(Node& node) {
  // The loops work on locals, as any store of a word might change a size for all the compiler
  // knows.
  Word* const gone = scratch_.data();
  Index* last_word = words_.entries.data();
  Word lost = 0;
  for (Index w = 0, words = static_cast<Index>(doomed_.size()); w < words; ++w) {
    const Word these = gone[w] = node.live[w] & std::exchange(doomed_[w], 0);
    node.live[w] ^= these;
    lost |= these & node.taken[w];
    *last_word = w;
    last_word += these != 0 ? 1 : 0;
  }
  work_ += 30 + 2 * doomed_.size();
  if (lost != 0) return false;
  Word* const chunks = node.chunks.data();
  Index* last_chunk = changed_.entries.data() + changed_.size;
  std::size_t count = 0;
  for (const Index w : std::span(words_.entries.data(), last_word)) {
    for (Word rest = gone[w]; rest != 0; rest = without_first(rest), ++count) {
      for (const auto [removal, chunk] : items_.slots(w * word_bits + lowest_bit(rest))) {
        const Word after = chunks[chunk] - removal;
        const Word is_due = after < ItemTable::due ? 1 : 0;
        chunks[chunk] = after | is_due * ItemTable::changed;
        *last_chunk = chunk;
        last_chunk += is_due;
      }
    }
  }
  changed_.size = static_cast<Index>(last_chunk - changed_.entries.data());
  node.size -= count;
  removed_ += count;
  work_ += 12 * count;
  return true;
}

/// False if an item has no option left.
inline bool Domains::sort_changes(Node& node) {
  work_ += Work{4} * changed_.size;
  for (const Index chunk : changed_.take()) {
    const Word state = node.chunks[chunk] & ~ItemTable::changed;
    const Word options = state & ItemTable::option_bits;
    const bool has_choice = without_first(options) != 0 || items_.is_wide(chunk);
    node.chunks[chunk] = state | ItemTable::to_revise;
    if (has_choice) {
      to_revise_.add_if((state & ItemTable::to_revise) == 0, chunk);
    } else if (options == 0) {
      return false;
    } else {
      forced_.add_if(true, items_.first_of(chunk, options));
    }
  }
  return true;
}

inline void Domains::force(Node& node, Index option) {
  node.taken[option / word_bits] |= bit(option);
  doom_common(doomed_, conflicts_.of(option));
  // Its items are covered, and need never be looked at again.
  for (const ItemTable::Slot& slot : items_.slots(option))
    node.chunks[slot.chunk] |= ItemTable::changed;
  work_ += 20 + doomed_.size() / 2;
}

/// False if the item has no option left.
inline bool Domains::revise(Node& node, Index chunk) {
  static_assert(ItemTable::few == 4);
  const Word from_first = (node.chunks[chunk] &= ~ItemTable::to_revise) & ItemTable::option_bits;
  const Word from_second = without_first(from_first);
  const Word from_third = without_first(from_second);
  const Word from_fourth = without_first(from_third);
  if (without_first(from_fourth) != 0 || items_.is_wide(chunk)) return revise_many(node, chunk);
  if (from_second == 0) return true;
  const auto conflicts = [&](Word options) {
    return conflicts_.of(items_.first_of(chunk, options | (options == 0 ? from_first : 0)));
  };
  doom_common(doomed_, conflicts(from_first), conflicts(from_second), conflicts(from_third),
              conflicts(from_fourth));
  work_ += 10 + doomed_.size();
  return true;
}

bool Domains::revise_many(Node& node, Index chunk) {
  std::size_t size = 0;
  Index last = 0;
  scratch_ = node.live;
  items_.all_options(node.chunks, chunk, [&](Index option) {
    scratch_[option / word_bits] &= ~bit(option);
    last = option;
    ++size;
    return true;
  });
  work_ += 20 + 2 * size + scratch_.size();
  if (size == 1) force(node, last);
  if (size <= 1) return size == 1;
  items_.all_options(node.chunks, chunk, [&](Index option) {
    const Word* const conflicts = conflicts_.of(option);
    Word any = 0;
    for (std::size_t w = 0, words = scratch_.size(); w < words; ++w)
      any |= scratch_[w] &= conflicts[w];
    work_ += 8 + scratch_.size() / 2;
    return any != 0;
  });
  doom_common(doomed_, scratch_.data());
  return true;
}

}  // namespace dlx::detail
