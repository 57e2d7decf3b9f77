#include "engines/lns/improver.hpp"

#include "engines/lns/tuning.hpp"

#include <bit>
#include <cmath>

namespace dlx::detail {

Improver::Improver(const EngineContext& env, const Incidence& root, std::uint64_t seed)
    : env_(env),
      tuning_(env.tuning<LnsTuning>()),
      random_(seed),
      cover_(root, *env.question.objective, random_, work_),
      sizes_{tuning_.first_size},
      least_effort_(tuning_.least_effort),
      thermostat_(tuning_) {}

double Improver::promise() const {
  const double earned = tuning_.work_to_stall * static_cast<double>(last_success_ + tuning_.wait);
  return std::pow(std::min(earned / static_cast<double>(work_ + 1), 1.0), 2);
}

Work Improver::advance(Work budget) {
  const Work before = work_;
  if (!piece_) begin_try();
  if (!piece_) return budget;
  work_ += piece_->advance(std::min(budget, end_of_try_ - work_));
  if (piece_->findings().is_answered() || work_ >= end_of_try_) end_try();
  return work_ - before;
}

std::size_t Improver::level() const {
  return static_cast<std::size_t>(std::bit_width(efforts_.length()) - 1);
}

void Improver::begin_try() {
  if (const std::optional<Total> least = env_.findings.least(); least != record_) {
    record_ = least;
    cover_.load(env_.findings.cheapest().value());
    thermostat_.note_record(cover_.size());
  }
  if (cover_.size() == 0) return;
  if (level() == sizes_.size()) sizes_.push_back(sizes_.back());
  double& size = sizes_[level()];
  size = std::min(size, tuning_.largest_share * static_cast<double>(cover_.size()) + least_size);
  total_before_ = cover_.total();
  piece_.emplace(env_, cover_.open(static_cast<std::size_t>(size)));
  piece_->ask({.kind = Question::Kind::best,
               .limit = 1,
               .highest = total_before_ - cover_.total() + thermostat_.allowance(random_),
               .is_small = true});
  end_of_try_ = work_ + (least_effort_ << level());
}

void Improver::end_try() {
  adapt_size(piece_.value().findings().is_answered());
  if (random_.below(tuning_.tries_a_step) == 0) efforts_.advance();
  const std::optional<Cover> filling = piece_->best_cover();
  piece_.reset();
  filling ? cover_.fill(*filling) : cover_.restore();
  thermostat_.note_try(cover_.total() > total_before_);
  if (filling && cover_.total() <= env_.findings.limit()) offer_cover();
}

void Improver::adapt_size(bool was_finished) {
  double& size = sizes_[level()];
  size = std::max(size * (was_finished ? tuning_.growth : tuning_.shrinking), least_size);
  if (size == least_size && level() == 0) least_effort_ += least_effort_ / 8;
}

void Improver::offer_cover() {
  env_.context.note("cover improved");
  env_.findings.offer(cover_.cover());
  work_ += 50 * cover_.size();
  if (cover_.total() >= record_) return;
  record_ = cover_.total();
  thermostat_.note_record(cover_.size());
  last_success_ = work_;
}

}  // namespace dlx::detail
