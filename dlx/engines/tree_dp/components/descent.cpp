#include "engines/tree_dp/components/descent.hpp"

#include <limits>
#include <utility>

namespace dlx::detail::tree_dp {

Descent::Descent(Context& context, const Incidence& incidence, std::span<const float> heights,
                 Cache& cache, Wiring* wiring, std::uint64_t seed)
    : context_(context),
      cache_(cache),
      wiring_(wiring),
      trail_(context, incidence),
      pieces_(context, trail_, heights),
      frames_(1) {
  if (seed != 0) random_.emplace(seed);
  begin_side();
}

Work Descent::advance(Work budget) {
  const Work before = trail_.work();
  while (!outcome_ && work_ + trail_.work() - before < budget) {
    Frame& frame = frames_.back();
    if (frame.next_part < pieces_.size() && !frame.product.count.words().empty()) {
      take_part(frame.next_part++);
    } else {
      end_side();
    }
  }
  context_.add_nodes(std::exchange(nodes_, 0));
  return std::exchange(work_, 0) + trail_.work() - before;
}

double Descent::fraction() const {
  double done = 0;
  double whole = 1;
  // Only the last part of each side, which is the largest, counts.
  for (std::size_t depth = 1; depth < frames_.size(); ++depth) {
    const Frame& frame = frames_[depth];
    if (frame.piece + 1 != frame.first_part) break;
    done += frame.other_side ? 0 : whole * frame.share;
    whole *= frame.other_side ? frame.share : 1 - frame.share;
  }
  return done;
}

void Descent::take_part(std::size_t piece) {
  if (pieces_.options(piece).size() == 1) {
    Outcome either{1};
    add(either, {1, pieces_.pivot(piece) + 1});
    return multiply(frames_.back().product, either);
  }
  work_ += 80 + 4 * pieces_.key(piece).size();
  const auto known = cache_.find(pieces_.key(piece));
  known ? multiply(frames_.back().product, *known) : open(piece);
}

void Descent::open(std::size_t piece) {
  const Variable pivot = pieces_.pivot(piece);
  const Literal side = random_ && random_->word() % 2 == 0 ? denied(pivot) : affirmed(pivot);
  std::int64_t ways = 2;
  for (const Trail::Row row : trail_.needy_rows(pivot))
    ways = std::max(ways, trail_.need(row) == 1 ? trail_.spare(row) + 1 : 0);
  frames_.push_back(
      {.piece = piece, .other_side = opposite(side), .share = 1 / static_cast<double>(ways)});
  trail_.decide(side);
  begin_side();
}

void Descent::begin_side() {
  ++nodes_;
  Frame& frame = frames_.back();
  frame.first_part = frame.next_part = pieces_.size();
  frame.product = {trail_.propagate() ? 1U : 0U};
  if (frame.product.count == 0) return pieces_.bump();
  work_ += 100 + pieces_.split(frame.piece);
  if (wiring_ == nullptr) return;
  for (const Variable option : pieces_.options(frame.piece)) {
    if (trail_.is_true(affirmed(option))) multiply(frame.product, {1, option + 1});
  }
}

void Descent::end_side() {
  Frame& frame = frames_.back();
  add(frame.sum, frame.product);
  pieces_.pop_to(frame.first_part);
  if (frames_.size() == 1) {
    outcome_ = frame.sum;
    return;
  }
  trail_.undo_to(trail_.level() - 1);
  if (const auto side = std::exchange(frame.other_side, std::nullopt)) {
    if (frame.first_part == frame.next_part) frame.share = 0;
    trail_.decide(*side);
    return begin_side();
  }
  work_ += 100 + 8 * pieces_.key(frame.piece).size();
  most_covers_ = std::max(most_covers_, frame.sum.count.to_uint64().value_or(unlimited));
  cache_.store(pieces_.key(frame.piece), frame.sum);
  multiply(frames_[frames_.size() - 2].product, frame.sum);
  frames_.pop_back();
}

void Descent::multiply(Outcome& product, const Outcome& factor) {
  work_ += 10 + product.count.words().size() * factor.count.words().size();
  product.count *= factor.count;
  if (wiring_ == nullptr || factor.entry == 0 || product.count == 0) return;
  if (product.entry != 0) wiring_->edges.push_back({new_entry(), product.entry, factor.entry});
  product.entry = product.entry != 0 ? wiring_->entries - 1 : factor.entry;
}

void Descent::add(Outcome& sum, const Outcome& term) {
  if (term.count == 0) return;
  if (sum.count == 0) {
    sum = term;
    return;
  }
  sum.count += term.count;
  if (wiring_ == nullptr) return;
  const std::uint32_t entry = new_entry();
  wiring_->edges.push_back({entry, std::exchange(sum.entry, entry), 0});
  wiring_->edges.push_back({entry, term.entry, 0});
}

std::uint32_t Descent::new_entry() {
  if (wiring_->entries == std::numeric_limits<std::uint32_t>::max())
    throw MemoryBudget::Exhausted();
  return wiring_->entries++;
}

}  // namespace dlx::detail::tree_dp
