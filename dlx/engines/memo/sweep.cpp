#include "engines/memo/sweep.hpp"

#include <cassert>
#include <cmath>
#include <utility>

namespace dlx::detail {
namespace {

std::size_t shard_of(Word hash, std::size_t shards) {
  return static_cast<std::size_t>(((hash >> 16) & 0xffff) * shards >> 16);
}

}  // namespace

Sweep::Sweep(Context& context, const Plan& plan, unsigned threads, Task steps)
    : context_(context),
      plan_(plan),
      front_(std::min(threads, context.tuning().memo.most_threads),
             StateTable(context, plan.key_words())),
      next_(front_),
      senders_(front_.size()),
      steps_(std::move(steps)),
      keys_(steps_.empty() ? 1 : 0) {
  for (Sender& sender : senders_) sender.letters.resize(senders_.size());
  for (StateTable& table : front_) table.reset(1, 1);
  const Plan::Key untouched{};
  if (steps_.empty()) {
    add_partial_cover(untouched.data(), front_);
  } else {
    follower_ = untouched;
  }
}

Work Sweep::step() {
  assert(!is_done());
  if (sent_ == 0) begin_layer();
  const bool in_parallel = front_.size() > 1 && keys() >= context_.tuning().memo.keys_worth_threads;
  plan_.key_words() == 1 ? exchange_letters<1>(in_parallel) : exchange_letters<0>(in_parallel);

  const std::size_t sent_before = std::exchange(sent_, 0);
  std::uint64_t moves = 0;
  std::uint64_t letters = 0;
  for (const Sender& sender : senders_) {
    sent_ += sender.next_entry;
    moves += sender.moves;
    for (const auto& words : sender.letters) letters += words.size() / (plan_.key_words() + 2);
  }
  context_.add_nodes(sent_ - sent_before);
  keys_sent_ += sent_ - sent_before;
  moves_ += moves;
  const Work cache_misses = keys() < (1 << 17) ? 0 : 20;
  const Work work_a_letter =
      8 + 2 * (plan_.key_words() + front_.front().count_words()) + cache_misses;
  const Work work =
      200 + (moves * (2 + plan_.key_words()) + letters * work_a_letter + work_of_growth()) /
                (in_parallel ? front_.size() : 1);
  work_ += work;
  if (sent_ == keys()) end_layer();
  return work;
}

/// Memory costs most when it is first touched.
Work Sweep::work_of_growth() {
  std::size_t words = 0;
  for (const StateTable& table : next_)
    words += table.size() * (plan_.key_words() + table.count_words() + 1);
  const std::size_t fresh = words - std::min(words, most_words_);
  most_words_ += fresh;
  return 30 * Work{fresh};
}

void Sweep::run_to(std::size_t layer) {
  while (layer_ < layer) {
    if (context_.should_stop()) throw Stopped();
    step();
  }
  for (StateTable& table : next_) table = StateTable(context_, plan_.key_words());
  for (Sender& sender : senders_) {
    for (auto& letters : sender.letters) letters.clear();
  }
  earlier_keys_.clear();
}

void Sweep::begin_layer() {
  std::size_t count_words = 1;
  for (const StateTable& table : front_) count_words = std::max(count_words, table.count_words());
  for (StateTable& table : next_) table.reset(count_words, keys() / next_.size());
  for (Sender& sender : senders_) sender.next_entry = 0;
}

void Sweep::end_layer() {
  if (follower_) follow_step();
  front_.swap(next_);
  ++layer_;
  sent_ = 0;
  earlier_keys_.push_back(std::exchange(keys_, 0));
  for (const StateTable& table : front_) keys_ += table.size();
}

void Sweep::follow_step() {
  const Step step = steps_[layer_];
  const bool is_last = layer_ + 1 == steps_.size();
  const Plan::Key before = *std::exchange(follower_, std::nullopt);
  plan_.for_each_successor<0>(layer_, before.data(), [&](const Word* key, std::size_t move) {
    const bool follows = (move != Plan::no_move) == step.takes();
    if (follows && !is_last) {
      std::copy_n(key, plan_.key_words(), follower_.emplace().data());
    } else if (follows || step.is_fork()) {
      add_partial_cover(key, next_);
    }
  });
}

void Sweep::add_partial_cover(const Word* key, Front& to) const {
  const Word one = 1;
  const Word hash = StateTable::hash(key, plan_.key_words());
  to[shard_of(hash, to.size())].add<0>(key, hash, {&one, 1});
}

BigCount Sweep::total() const {
  assert(is_done());
  BigCount sum;
  for (const StateTable& table : front_) {
    for (std::size_t entry = 0; entry < table.size(); ++entry)
      sum += BigCount::from_words(table.count(entry));
  }
  return sum;
}

double Sweep::forecast() const {
  // Fronts swell and shrink within a row of a board, so the peaks of two windows are compared.
  const std::size_t window = std::min(earlier_keys_.size(), 2 + layer_ / 4);
  const auto peak_before = [&](std::size_t layers_ago) {
    const auto end = earlier_keys_.end() - static_cast<std::ptrdiff_t>(layers_ago);
    const auto begin =
        end - std::min(end - earlier_keys_.begin(), static_cast<std::ptrdiff_t>(window));
    return static_cast<double>(begin == end ? 1 : *std::max_element(begin, end) + 1);
  };
  const double keys = std::max(static_cast<double>(keys_ + 1), peak_before(0));
  const double growth = std::max(keys / peak_before(window), 1.0);
  const auto layers_left = static_cast<double>(plan_.layer_count() - layer_);
  const double to_middle =
      std::max(layers_left - static_cast<double>(plan_.layer_count()) / 2, 0.0);
  const double peak = std::min(keys * std::pow(growth, to_middle / static_cast<double>(window + 1)),
                               std::ldexp(1.0, static_cast<int>(plan_.width())));
  // An early forecast tends to be low, and is doubted by the share of the layers that it has seen.
  const double doubt = static_cast<double>(plan_.layer_count()) / static_cast<double>(layer_ + 1);
  return doubt * doubt * layers_left * peak * static_cast<double>(work_ + 1) /
         static_cast<double>(keys_sent_ + 1);
}

// Making keys and looking them up take turns. That lets threads share both without locks, and lets
// one thread fetch a slot before it needs it.
template <std::size_t Words>
void Sweep::exchange_letters(bool in_parallel) {
  const Tuning::Memo& tuning = context_.tuning().memo;
  const std::size_t most_moves =
      in_parallel ? 1 + tuning.words_a_shared_step / (plan_.key_words() + 2) : tuning.moves_a_step;
  const auto for_each_shard = [&](auto call) {
    if (in_parallel) return Context::in_parallel(front_.size(), call);
    for (std::size_t shard = 0; shard < front_.size(); ++shard) call(shard);
  };
  if (in_parallel) context_.note("shared sweep");
  for_each_shard(
      [&](std::size_t shard) { send<Words>(front_[shard], senders_[shard], most_moves); });
  for_each_shard([&](std::size_t shard) { receive<Words>(shard); });
}

template <std::size_t Words>
void Sweep::send(const StateTable& from, Sender& sender, std::size_t most_moves) const {
  const std::size_t words = Words != 0 ? Words : plan_.key_words();
  const std::size_t shards = sender.letters.size();
  const std::size_t layer = layer_;
  const Plan& plan = plan_;
  for (auto& letters : sender.letters) letters.clear();
  std::size_t entry = sender.next_entry;
  std::size_t moves = 0;
  for (; entry < from.size() && moves < most_moves; ++entry) {
    moves += plan.for_each_successor<Words>(
        layer, from.key(entry), [&](const Word* key, std::size_t /*move*/) {
          const Word hash = StateTable::hash(key, words);
          std::vector<Word>& letters = sender.letters[shard_of(hash, shards)];
          for (std::size_t w = 0; w < words; ++w) letters.push_back(key[w]);
          letters.push_back(hash);
          letters.push_back(entry);
        });
  }
  sender.next_entry = entry;
  sender.moves = moves;
}

template <std::size_t Words>
void Sweep::receive(std::size_t shard) {
  const std::size_t words = Words != 0 ? Words : plan_.key_words();
  const std::size_t length = words + 2;
  const std::size_t ahead = 12 * length;
  StateTable& to = next_[shard];
  for (std::size_t source = 0; source < front_.size(); ++source) {
    const StateTable& from = front_[source];
    const std::span<const Word> letters = senders_[source].letters[shard];
    for (std::size_t at = 0; at < letters.size(); at += length) {
      if (at + ahead < letters.size()) to.prefetch(letters[at + ahead + words]);
      to.add<Words>(&letters[at], letters[at + words],
                    from.count(static_cast<std::size_t>(letters[at + words + 1])));
    }
  }
}

}  // namespace dlx::detail
