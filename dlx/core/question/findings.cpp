#include "core/question/findings.hpp"

#include "core/question/tuning.hpp"

#include <dlx/verify.hpp>

#include <cassert>

namespace dlx::detail {

Findings::Findings(Context& context, const Question& question)
    : context_(context), question_(question) {
  if (question.kind == Kind::best) {
    const Total ceiling = question.objective->ceiling();
    best_.emplace(*question.objective, static_cast<std::size_t>(question.limit.value()),
                  std::min(ceiling, question.highest.value_or(ceiling)));
  }
  if (question.kind == Kind::tally) histogram_.emplace(question);
}

bool Findings::offer(std::span<const OptionId> cover) {
  assert(!question_.part && (question_.kind == Kind::best || !verify(question_.problem, cover)));
  const std::scoped_lock lock(mutex_);
  if (is_answered_) return false;
  const bool is_taken = take_out_of_turn(cover);
  has_cover_ = true;
  review();
  return is_taken;
}

bool Findings::take_out_of_turn(std::span<const OptionId> cover) {
  if (question_.kind == Kind::tally) return true;
  if (question_.kind != Kind::list && question_.kind != Kind::count) return take_in_turn(cover);
  if (!has_room_for_offers()) return false;
  if (out_of_turn_.contains(cover) || first_in_turn_.contains(cover)) return true;
  context_.note("cover out of turn");
  out_of_turn_.add(cover);
  at_least_ = std::max<BigCount>(at_least_, out_of_turn_.size());
  return question_.kind == Kind::count || show(cover);
}

bool Findings::offer_in_turn(const CoverBatch& covers) {
  if (covers.size() == 0) return true;
  const std::scoped_lock lock(mutex_);
  bool are_taken = !is_answered_;
  for (std::size_t i = 0; are_taken && i < covers.size(); ++i) are_taken = take_in_turn(covers[i]);
  has_cover_ = true;
  review();
  return are_taken;
}

bool Findings::take_in_turn(std::span<const OptionId> cover) {
  if (question_.kind == Kind::best) rank(cover);
  if (question_.kind == Kind::find && !found_) found_.emplace(cover.begin(), cover.end());
  if (histogram_) {
    histogram_->add(cover);
    ++in_turn_;
  }
  if (question_.kind != Kind::list) return true;
  if (has_room_for_offers()) first_in_turn_.add(cover);
  ++in_turn_;
  if (!out_of_turn_.contains(cover)) return show(cover);
  context_.note("cover met again");
  return true;
}

void Findings::rank(std::span<const OptionId> cover) {
  if (!best_.value().offer(cover) || question_.query == nullptr || !question_.query->on_better)
    return;
  context_.call_user([&] {
    question_.query->on_better(
        {question_.objective->to_given(best_->least().value()), best_->cheapest()});
    return true;
  });
}

bool Findings::show_draw(std::span<const OptionId> cover) {
  const std::scoped_lock lock(mutex_);
  has_cover_ = true;
  const bool is_shown = show(cover);
  review();
  return is_shown && !is_answered_;
}

// The first is shown whatever the time, as `solve` would give it.
bool Findings::show(std::span<const OptionId> cover) {
  const bool may_report = shown_ % context_.tuning<CommonTuning>().covers_between_reports == 0;
  if (has_had_enough_) return false;
  if (shown_ > 0 && (may_report ? context_.is_out_of_time() : context_.is_out_of_time_quickly()))
    return false;
  ++shown_;
  if (question_.is_pulled) is_paused_ = true;
  has_had_enough_ = !context_.call_user([&] { return question_.visit(cover); });
  return !has_had_enough_;
}

void Findings::start_over() {
  assert(question_.kind != Kind::list || in_turn_ == first_in_turn_.size());
  for (std::size_t i = 0; i < first_in_turn_.size(); ++i) {
    if (!out_of_turn_.contains(first_in_turn_[i])) out_of_turn_.add(first_in_turn_[i]);
  }
  first_in_turn_ = {};
  if (histogram_) histogram_.emplace(question_);
  in_turn_ = 0;
}

bool Findings::wants_offers() const {
  const std::scoped_lock lock(mutex_);
  return has_room_for_offers();
}

bool Findings::has_room_for_offers() const {
  if (question_.kind != Kind::list &&
      !(question_.kind == Kind::count && question_.limit && !question_.part))
    return !has_cover_;
  const auto& tuning = context_.tuning<CommonTuning>();
  return in_turn_ < tuning.covers_in_flow &&
         out_of_turn_.options() + first_in_turn_.options() < tuning.most_remembered;
}

void Findings::raise_count(const BigCount& covers) {
  const std::scoped_lock lock(mutex_);
  assert(!is_count_exact_ || covers <= at_least_);
  if (covers > at_least_) at_least_ = covers;
  review();
}

void Findings::settle_count(const BigCount& covers) {
  const std::scoped_lock lock(mutex_);
  assert(covers >= at_least_ && (covers > 0 || !has_cover_));
  at_least_ = covers;
  is_count_exact_ = true;
  if (best_ && covers == 0) best_->raise_dual_bound(question_.objective->ceiling() + 1);
  review();
}

void Findings::settle_visited(const BigCount& covers) {
  settle_count(covers);
  if (best_) raise_dual_bound(question_.objective->ceiling() + 1);
}

void Findings::settle_bins(std::vector<Bin> bins) {
  const std::scoped_lock lock(mutex_);
  bins_ = std::move(bins);
  review();
}

void Findings::raise_dual_bound(Total dual_bound) {
  const std::scoped_lock lock(mutex_);
  if (is_answered_) return;  // The proof may rest on covers that were no longer taken.
  const Total before = best_.value().bound();
  best_->raise_dual_bound(dual_bound);
  review();
  const bool has_none = best_->is_proved() && !best_->least();
  if (best_->bound() == before || has_none || question_.query == nullptr ||
      !question_.query->on_bound)
    return;
  context_.call_user([&] {
    question_.query->on_bound(question_.objective->to_given(best_->bound()));
    return true;
  });
}

Total Findings::dual_bound() const {
  const std::scoped_lock lock(mutex_);
  return best_.value().dual_bound();
}

Total Findings::limit() const {
  const std::scoped_lock lock(mutex_);
  return best_.value().limit();
}

Total Findings::bound() const {
  const std::scoped_lock lock(mutex_);
  return best_.value().bound();
}

std::optional<Total> Findings::least() const {
  const std::scoped_lock lock(mutex_);
  return best_.value().least();
}

std::optional<Cover> Findings::cheapest() const {
  const std::scoped_lock lock(mutex_);
  return best_.value().least() ? std::optional(best_->cheapest()) : std::nullopt;
}

void Findings::review() {
  const bool has_none = is_count_exact_ && at_least_.words().empty();
  switch (question_.kind) {
    case Kind::find:
      is_answered_ = found_ || has_none;
      break;
    case Kind::list:
      is_answered_ = has_had_enough_ || (is_count_exact_ && at_least_ == shown_);
      break;
    case Kind::count:
      if (!at_least_.words().empty()) has_cover_ = true;
      is_answered_ = is_count_exact_ || (question_.limit && at_least_ >= *question_.limit);
      break;
    case Kind::best:
      has_had_enough_ = !best_->is_proved() && question_.memo != Memo::never &&
                        question_.query != nullptr && question_.query->gap > 0 &&
                        best_->is_within(question_.query->gap);
      is_answered_ = (best_->is_proved() || has_had_enough_) &&
                     (is_count_exact_ || question_.memo != Memo::never);
      break;
    case Kind::sample:
      is_answered_ = has_none || has_had_enough_ || shown_ == question_.limit;
      break;
    case Kind::tally:
      is_answered_ = bins_ || (is_count_exact_ && at_least_ == in_turn_);
      break;
  }
}

}  // namespace dlx::detail
