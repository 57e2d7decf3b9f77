#include "engines/tree_dp/sweep/crossing.hpp"

#include "engines/tree_dp/tuning.hpp"

#include <utility>

namespace dlx::detail::tree_dp {

Crossing::Crossing(Context& context, const Plan& plan, const Request& request)
    : context_(context),
      tuning_(context.tuning<TreeDpTuning>()),
      plan_(plan),
      kind_(request.kind),
      all_lanes_(std::min(request.threads, tuning_.most_threads),
                 {.received = KeyTable(context, plan.key_words())}),
      partners_(context, plan) {
  for (Lane& lane : all_lanes_) lane.letters.resize(all_lanes_.size());
}

void Crossing::begin(std::size_t step, Table from, Table partners, std::size_t& next_id) {
  step_ = step;
  from_ = std::move(from);
  later_partners_ = std::move(partners);
  if (key_count(later_partners_) > key_count(from_)) from_.swap(later_partners_);
  const std::size_t keys = key_count(from_);
  const bool is_shared = keys >= tuning_.keys_worth_threads && step + 1 < plan_.size();
  lanes_ = std::span(all_lanes_).first(is_shared ? all_lanes_.size() : 1);
  if (lanes_.size() > 1) context_.note("shared sweep");
  for (Lane& lane : lanes_) {
    lane.shard = blank_shard(keys / lanes_.size());
    lane.shard->node.id = next_id++;
    lane.received.swap_keys(lane.shard->keys);
    lane.received.reset(keys / lanes_.size());
    lane.has_record = false;
  }
  spares_.clear();
  work_ = 300;
  if (plan_.kind(step) == Plan::Kind::join) return start_pass();
  if (with_.values.use_count() != 1) with_.values = kind_.fresh();
  with_.id = next_id++;
  with_.choices = plan_.moves(step);
  work_ += with_.values->assign(with_.choices);
  fan_out_ = with_.choices.size();
  left_ = from_;
}

std::shared_ptr<Shard> Crossing::blank_shard(std::size_t expected) {
  while (!spares_.empty()) {
    std::shared_ptr<Shard> spare = std::move(spares_.back());
    spares_.pop_back();
    const bool is_free = spare.use_count() == 1 && spare->node.values.use_count() == 1;
    if (!is_free || spare->keys.capacity() > 16 * (expected + 8) * plan_.key_words()) continue;
    spare->node.values->assign({});
    return spare;
  }
  return std::make_shared<Shard>(Shard{budgeted<Word>(context_), {.values = kind_.fresh()}});
}

void Crossing::start_pass() {
  if (later_partners_.empty()) return;
  const Slice side = take_slice(later_partners_, key_count(later_partners_));
  with_ = side.shard->node;
  work_ += partners_.assign({plan_, step_}, side, from_);
  fan_out_ = partners_.most();
  left_ = from_;
}

Work Crossing::advance(std::vector<Record>* records) {
  const std::size_t moves = lanes_.size() > 1 ? tuning_.moves_a_shared_step : tuning_.moves_a_step;
  const std::size_t keys =
      std::min(1 + moves / (1 + fan_out_), 1 + key_count(left_) / lanes_.size());
  for (Lane& lane : lanes_) {
    lane.sending = left_.empty() ? Slice{} : take_slice(left_, keys);
    context_.add_nodes(lane.sending.end - lane.sending.begin);
  }
  const bool is_short = plan_.key_words() == 1;
  work_ += Context::in_parallel(lanes_.size(), [&](std::size_t i) {
    return is_short ? send<1>(lanes_[i]) : send<0>(lanes_[i]);
  });
  work_ += Context::in_parallel(
      lanes_.size(), [&](std::size_t i) { return is_short ? receive<1>(i) : receive<0>(i); });
  if (records != nullptr) add_records(*records);
  if (left_.empty()) start_pass();
  for (Lane& lane : lanes_) lane.sending = {};
  return std::exchange(work_, 0) + work_of_growth() / lanes_.size();
}

[[gnu::noinline]] void Crossing::Letters::make_room(std::size_t key_words) {
  room = 2 * count;
  edges.resize(room);
  words.resize(room * (key_words + 1));
}

template <std::size_t Words>
[[gnu::flatten]] Work Crossing::send(Lane& lane) const {
  const Plan::View<Words> step(plan_, step_);
  const std::size_t words = step.words();
  const std::size_t shards = lanes_.size();
  const auto [shard, begin, end] = lane.sending;
  const std::span letters = std::span(lane.letters).first(shards);
  for (Letters& each : letters) each.count = 0;
  std::array<Word, Words != 0 ? Words : Plan::max_key_words> next{};
  const auto post = [&](std::size_t from, std::size_t with) {
    const Word hash = KeyTable::hash(next.data(), words);
    Letters& to = letters[static_cast<std::size_t>(((hash >> 16) & 0xffff) * shards >> 16)];
    const std::size_t place = to.count++;
    if (place == to.room) to.make_room(words);
    for (std::size_t w = 0; w < words; ++w) to.words[place * (words + 1) + w] = next[w];
    to.words[place * (words + 1) + words] = hash;
    to.edges[place] = {0, static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(with)};
  };
  const bool is_join = plan_.kind(step_) == Plan::Kind::join;
  std::size_t looks = 0;
  for (std::size_t entry = begin; entry < end; ++entry) {
    const Word* const key = shard->keys.data() + entry * words;
    if (is_join) {
      looks += 3 + partners_.for_each<Words>(key, [&](const Word* other, std::uint32_t partner) {
        if (step.combine(key, other, next.data())) post(entry, partner);
      });
    } else {
      looks +=
          step.for_each_successor(key, next.data(), [&](std::size_t move) { post(entry, move); });
    }
  }
  return looks * (2 + words);
}

template <std::size_t Words>
Work Crossing::receive(std::size_t place) {
  constexpr std::size_t ahead = 12;
  const std::size_t words = Words != 0 ? Words : plan_.key_words();
  Lane& lane = lanes_[place];
  KeyTable& table = lane.received;
  Work work = 0;
  for (Lane& sender : lanes_) {
    const std::span edges =
        std::span(sender.letters[place].edges).first(sender.letters[place].count);
    if (edges.empty()) continue;
    const Word* letter = sender.letters[place].words.data();
    for (std::size_t i = 0; i < edges.size(); ++i, letter += words + 1) {
      if (i + ahead < edges.size()) table.prefetch(letter[ahead * (words + 1) + words]);
      edges[i].to = table.insert<Words>(letter, letter[words]);
    }
    const Work cache_misses = table.size() < (1 << 17) ? 0 : 10;
    work += edges.size() * (8 + 2 * words + cache_misses) +
            lane.shard->node.values->follow(table.size(), edges, *sender.sending.shard->node.values,
                                            *with_.values);
  }
  return work;
}

void Crossing::add_records(std::vector<Record>& records) {
  for (std::size_t place = 0; place < lanes_.size(); ++place) {
    Lane& lane = lanes_[place];
    for (const Lane& sender : lanes_) {
      const Letters& letters = sender.letters[place];
      if (letters.count == 0) continue;
      auto edges = budgeted<Edge>(context_);
      edges.assign(letters.edges.data(), letters.edges.data() + letters.count);
      work_ += 100 + 4 * letters.count;
      records.push_back({lane.shard->node, sender.sending.shard->node, with_, std::move(edges),
                         !std::exchange(lane.has_record, true)});
    }
  }
}

Work Crossing::work_of_growth() {
  std::size_t keys = 0;
  for (const Lane& lane : lanes_) keys += lane.received.size();
  const std::size_t fresh = keys - std::min(keys, most_keys_);
  most_keys_ += fresh;
  return 30 * Work{fresh} * (plan_.key_words() + 2);
}

Table Crossing::finish() {
  Table table;
  for (Lane& lane : lanes_) {
    lane.received.swap_keys(lane.shard->keys);
    if (lane.received.size() > 0) table.push_back({std::move(lane.shard), 0, lane.received.size()});
  }
  for (Slice& slice : from_) spares_.push_back(std::move(slice.shard));
  from_.clear();
  return table;
}

}  // namespace dlx::detail::tree_dp
