#include "engines/tree_dp/sweep/sweep.hpp"

#include "engines/tree_dp/sweep/forecast.hpp"
#include "engines/tree_dp/tuning.hpp"

#include <utility>

namespace dlx::detail::tree_dp {
namespace {

std::size_t bytes_of(const Table& table) {
  std::size_t bytes = 0;
  for (const Slice& slice : table)
    bytes += slice.shard->keys.capacity() * sizeof(Word) + slice.shard->node.values->bytes();
  return bytes;
}

}  // namespace

Sweep::Sweep(Context& context, const Plan& plan, const Request& request)
    : context_(context), plan_(plan), request_(request), stretches_(1) {
  static constexpr std::array<Choice, 1> nothing{};
  auto shard =
      std::make_shared<Shard>(Shard{budgeted<Word>(context), {0, request.kind.fresh(), nothing}});
  shard->keys.resize(plan.key_words());
  shard->node.values->assign(nothing);
  origin_.push_back({std::move(shard), 0, 1});
}

Work Sweep::step() {
  Work work = 1;
  try {
    work += cross();
  } catch (const MemoryBudget::Exhausted&) {
    if (request_.keeps_records) throw;
    split();
  }
  spent_ += work;
  if (is_within_step_) return work;
  if (keys_.size() < at_.step)
    keys_.push_back(key_count(at_.stack.back()) << std::min<std::size_t>(detours_.size(), 8));
  end_detours();
  if (request_.keeps_records) limit_records();
  // With no partial cover anywhere, there is no cover.
  if (detours_.empty() && !at_.stack.empty() && at_.stack.back().empty()) at_.step = plan_.size();
  if (is_done() && !at_.stack.back().empty()) result_ = {at_.stack.back().front().shard->node, 0};
  return work;
}

Work Sweep::cross() {
  if (!is_within_step_) begin_step();
  Crossing& crossing = crossing_.value();
  const Work work =
      crossing.is_done() ? 0 : crossing.advance(request_.keeps_records ? &records_ : nullptr);
  if (crossing.is_done()) end_step();
  return work;
}

void Sweep::begin_step() {
  if (!crossing_) crossing_.emplace(context_, plan_, request_);
  const Plan::Kind kind = plan_.kind(at_.step);
  crossing_->begin(at_.step, kind == Plan::Kind::leaf ? origin_ : at_.stack.back(),
                   kind == Plan::Kind::join ? at_.stack[at_.stack.size() - 2] : Table(),
                   at_.next_id);
  is_within_step_ = true;
}

void Sweep::end_step() {
  const Plan::Kind kind = plan_.kind(at_.step++);
  if (kind == Plan::Kind::leaf) at_.stack.emplace_back();
  if (kind == Plan::Kind::join) at_.stack.pop_back();
  at_.stack.back() = crossing_.value().finish();
  most_keys_ = std::max(most_keys_, key_count(at_.stack.back()));
  is_within_step_ = false;
}

void Sweep::split() {
  crossing_.reset();
  is_within_step_ = false;
  const Plan::Kind kind = plan_.kind(at_.step);
  if (kind == Plan::Kind::join &&
      key_count(at_.stack.back()) < key_count(at_.stack[at_.stack.size() - 2]))
    at_.stack.back().swap(at_.stack[at_.stack.size() - 2]);
  if (kind == Plan::Kind::leaf || at_.step + 1 == plan_.size() || key_count(at_.stack.back()) < 2)
    throw MemoryBudget::Exhausted();
  context_.note("table split");
  Table half;
  for (std::size_t keys = key_count(at_.stack.back()) / 2; keys > 0;) {
    half.push_back(take_slice(at_.stack.back(), keys));
    keys -= half.back().end - half.back().begin;
  }
  detours_.push_back({next_narrows(), at_});
  at_.stack.back() = std::move(half);
}

/// The step before which the table at hand is next on top and narrower, within the detour at hand.
std::size_t Sweep::next_narrows() const {
  const std::size_t last = detours_.empty() ? plan_.size() - 1 : detours_.back().end;
  const Width narrow =
      std::min(plan_.widths()[at_.step - 1], width_of(key_count(at_.stack.back()))) - one_bit;
  std::size_t above = 0;
  for (std::size_t step = at_.step; step < last; ++step) {
    if (plan_.kind(step) == Plan::Kind::leaf) ++above;
    if (plan_.kind(step) == Plan::Kind::join && above > 0) --above;
    if (above == 0 && plan_.widths()[step] <= narrow) return step + 1;
  }
  return last;
}

void Sweep::end_detours() {
  while (!detours_.empty() && detours_.back().end == at_.step) {
    auto& [end, waiting, arrived] = detours_.back();
    if (waiting) {
      arrived = std::move(at_.stack.back());
      at_ = *std::exchange(waiting, std::nullopt);
      return;
    }
    if (end + 1 < plan_.size()) context_.note("halves put together");
    at_.stack.back().insert(at_.stack.back().end(), arrived.begin(), arrived.end());
    detours_.pop_back();
  }
}

// A stretch may take as much memory as the starts of all of them, so both grow as a square root.
void Sweep::limit_records() {
  for (; records_weighed_ < records_.size(); ++records_weighed_) {
    const Record& record = records_[records_weighed_];
    bytes_recorded_ += 2 * sizeof(Record) + record.edges.size() * sizeof(Edge) +
                       (record.is_first ? record.to.values->bytes() : 0);
  }
  const std::size_t most =
      std::min(std::max(context_.tuning<TreeDpTuning>().bytes_of_records, bytes_of_starts_),
               context_.memory().left());
  if (bytes_recorded_ <= most || is_done()) return;
  context_.note("records dropped");
  stretches_.push_back(at_);
  bytes_of_starts_ += bytes_of(at_.stack.back());
  ++recorded_stretch_;
  records_.clear();
  records_weighed_ = bytes_recorded_ = 0;
}

void Sweep::rewind(const std::function<void(const Record&)>& visit) {
  Ticker tick(context_);
  for (std::size_t stretch = stretches_.size(); stretch-- > 0;) {
    if (std::exchange(recorded_stretch_, stretch) != stretch) {
      records_.clear();
      const std::size_t end =
          stretch + 1 < stretches_.size() ? stretches_[stretch + 1].step : plan_.size();
      for (at_ = stretches_[stretch]; at_.step < end;) tick(static_cast<std::size_t>(cross() / 8));
      at_.step = plan_.size();
    }
    std::for_each(records_.rbegin(), records_.rend(), [&](auto& record) {
      tick(1 + record.edges.size());
      visit(record);
    });
  }
}

double Sweep::forecast() const {
  double left = work_left(plan_, std::span(keys_).first(std::min(keys_.size(), at_.step)), spent_);
  for (const Detour& detour : detours_) left *= detour.waiting ? 2 : 1;
  return left;
}

}  // namespace dlx::detail::tree_dp
