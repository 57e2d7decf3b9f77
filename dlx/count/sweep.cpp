#include "count/sweep.hpp"

#include <dlx/threads.hpp>

#include <utility>

namespace dlx::detail {
namespace {

/// Each thread writes to every other, so the overhead grows as the square of this.
constexpr unsigned most_threads = 16;
/// Smaller fronts are crossed in less time than it takes to start threads.
constexpr std::size_t keys_worth_threads = 1 << 15;

template <class Call>
void for_each_shard(std::size_t shards, bool in_parallel, Call call) {
  Threads others;
  for (std::size_t shard = 1; shard < shards; ++shard) {
    if (!in_parallel || !others.start([&call, shard] { call(shard); })) call(shard);
  }
  call(0);
  others.join();
}

}  // namespace

Sweep::Sweep(const Plan& plan, MemoryBudget& budget, unsigned threads, ShouldStop should_stop)
    : plan_(plan),
      budget_(budget),
      should_stop_(std::move(should_stop)),
      senders_(std::min(threads, most_threads)) {
  for (Sender& sender : senders_) sender.letters.resize(senders_.size());
}

Sweep::Front Sweep::start() const {
  Front front(senders_.size(), StateTable(plan_.key_words(), budget_));
  for (StateTable& table : front) table.reset(1, 1);
  const Plan::Key untouched{};
  const Word one = 1;
  front[0].add<0>(untouched.data(), StateTable::hash(untouched.data(), plan_.key_words()),
                  {&one, 1});
  return front;
}

void Sweep::advance(Front& front, std::size_t first, std::size_t last) {
  Front next(front.size(), StateTable(plan_.key_words(), budget_));
  for (std::size_t layer = first; layer < last; ++layer) {
    if (plan_.key_words() == 1) {
      cross_layer<1>(layer, front, next);
    } else {
      cross_layer<0>(layer, front, next);
    }
    front.swap(next);
  }
}

BigCount Sweep::total(const Front& front) {
  BigCount sum;
  for (const StateTable& table : front) {
    for (std::size_t entry = 0; entry < table.size(); ++entry)
      sum += BigCount::from_words(table.count(entry));
  }
  return sum;
}

// Making keys and looking them up take turns. That lets threads share both without locks, and lets
// one thread fetch a slot before it needs it.
template <std::size_t Words>
void Sweep::cross_layer(std::size_t layer, const Front& from, Front& to) {
  std::size_t keys = 0;
  std::size_t count_words = 1;
  for (const StateTable& table : from) {
    keys += table.size();
    count_words = std::max(count_words, table.count_words());
  }
  for (StateTable& table : to) table.reset(count_words, keys / to.size());
  for (Sender& sender : senders_) sender.next_entry = 0;
  const bool in_parallel = from.size() > 1 && keys >= keys_worth_threads;
  const std::size_t most_work = in_parallel ? (1 << 17) / (plan_.key_words() + 2) : 1 << 12;
  for (std::size_t sent = 0; sent < keys;) {
    if (should_stop_(layer)) throw Stopped();
    for_each_shard(from.size(), in_parallel, [&](std::size_t shard) {
      send<Words>(layer, from[shard], senders_[shard], most_work);
    });
    for_each_shard(to.size(), in_parallel,
                   [&](std::size_t shard) { receive<Words>(from, shard, to[shard]); });
    nodes_ -= std::exchange(sent, 0);
    for (const Sender& sender : senders_) {
      sent += sender.next_entry;
      work_ += sender.work;
    }
    nodes_ += sent;
  }
}

template <std::size_t Words>
void Sweep::send(std::size_t layer, const StateTable& from, Sender& sender,
                 std::size_t most_work) const {
  const std::size_t words = Words != 0 ? Words : plan_.key_words();
  const std::size_t shards = sender.letters.size();
  for (auto& letters : sender.letters) letters.clear();
  std::size_t entry = sender.next_entry;
  std::size_t work = 0;
  for (; entry < from.size() && work < most_work; ++entry) {
    work += plan_.for_each_successor<Words>(
        layer, from.key(entry), [&](const Word* key, std::size_t /*move*/) {
          const Word hash = StateTable::hash(key, words);
          std::vector<Word>& letters = sender.letters[((hash >> 16) & 0xffff) * shards >> 16];
          for (std::size_t w = 0; w < words; ++w) letters.push_back(key[w]);
          letters.push_back(hash);
          letters.push_back(entry);
        });
  }
  sender.next_entry = entry;
  sender.work = work;
}

template <std::size_t Words>
void Sweep::receive(const Front& from, std::size_t shard, StateTable& to) const {
  const std::size_t words = Words != 0 ? Words : plan_.key_words();
  const std::size_t length = words + 2;
  const std::size_t ahead = 12 * length;
  for (std::size_t source = 0; source < from.size(); ++source) {
    const std::span<const Word> letters = senders_[source].letters[shard];
    for (std::size_t at = 0; at < letters.size(); at += length) {
      if (at + ahead < letters.size()) to.prefetch(letters[at + ahead + words]);
      to.add<Words>(&letters[at], letters[at + words], from[source].count(letters[at + words + 1]));
    }
  }
}

}  // namespace dlx::detail
