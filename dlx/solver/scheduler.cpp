#include "solver/scheduler.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {

Scheduler::Scheduler(const Context& context, unsigned threads, AfterTurn after_turn)
    : tuning_(context.tuning<SchedulerTuning>()),
      thread_tuning_(context.tuning<ThreadTuning>()),
      threads_(threads),
      threads_of_turn_(threads),
      after_turn_(std::move(after_turn)) {}

void Scheduler::add(std::unique_ptr<Engine> engine, bool goes_side_by_side) {
  seats_.push_back({std::move(engine), goes_side_by_side && threads_ > 1});
  standings_.emplace_back();
}

void Scheduler::poll() {
  for (std::size_t place = 0; place < seats_.size(); ++place) {
    std::unique_ptr<Engine>& engine = seats_[place].engine;
    if (engine) standings_[place].request = engine->request();
    if (standings_[place].request.state == TurnRequest::State::retired) engine.reset();
  }
}

std::optional<Work> Scheduler::take_turn(Work most) {
  if (const auto place = urgent())
    return run(*place, std::min(most, std::max(spent_ / 4, tuning_.shortest_turn)));
  set_shares(standings_, spent_, tuning_);
  cap_credits();
  const std::optional<std::size_t> place = next_in_turn();
  if (!place) return std::nullopt;
  const Standing& standing = standings_[*place];
  const double share = standing.share > 0 ? standing.share : 1;
  const auto round = static_cast<double>(std::min(spent_ / 2, tuning_.longest_turn));
  const Work budget =
      std::max({static_cast<Work>(share * round), standing.request.set_up, tuning_.shortest_turn});
  if (share >= tuning_.winning_share && spent_ >= tuning_.work_to_judge_winner)
    seats_[*place].goes_side_by_side = false;

  const std::vector<Standing> before = standings_;
  const Work work = run(*place, std::min(most, budget));
  for (std::size_t other = 0; other < seats_.size(); ++other) {
    // Shares are of the work of all threads together.
    const double had =
        static_cast<double>(standings_[other].spent - before[other].spent) * threads_of_turn_;
    if (had == 0) continue;
    standings_[other].credit -= had;
    for (Standing& each : standings_) each.credit += each.share * had;
  }
  return work;
}

std::optional<std::size_t> Scheduler::urgent() const {
  for (std::size_t place = 0; spent_ > 0 && place < standings_.size(); ++place) {
    if (standings_[place].request.state == TurnRequest::State::urgent) return place;
  }
  return std::nullopt;
}

/// No engine is owed more than its present share of all the work. The rest, and what one that is no
/// longer ready owes, goes to the others.
void Scheduler::cap_credits() {
  double unclaimed = 0;
  for (Standing& standing : standings_) {
    const double most = standing.share * static_cast<double>(spent_) * threads_;
    const double kept = standing.request.is_ready() ? std::min(standing.credit, most) : 0;
    unclaimed += std::exchange(standing.credit, kept) - kept;
  }
  for (Standing& standing : standings_) standing.credit += standing.share * unclaimed;
}

/// The one that has waited longest for its share. It waits too until the others have earned it
/// their part of its set-up.
std::optional<std::size_t> Scheduler::next_in_turn() const {
  const auto wait = [this](std::size_t place) {
    const auto& [request, spent, share, credit] = standings_[place];
    return (credit - (1 - share) * static_cast<double>(request.set_up)) / share;
  };
  std::optional<std::size_t> next;
  std::optional<std::size_t> reserve;
  for (std::size_t place = 0; place < standings_.size(); ++place) {
    const TurnRequest& request = standings_[place].request;
    if (request.is_ready() && (!next || (spent_ > 0 && wait(place) > wait(*next)))) next = place;
    if (request.state == TurnRequest::State::reserve && !reserve) reserve = place;
  }
  return next ? next : reserve;
}

/// The threads that `place` leaves idle go to the rivals that are furthest behind their shares.
std::vector<std::size_t> Scheduler::with_rivals(std::size_t place, Work budget) const {
  std::vector<std::size_t> places{place};
  for (std::size_t other = 0; other < seats_.size(); ++other) {
    const Standing& rival = standings_[other];
    if (other != place && seats_[other].goes_side_by_side && rival.share > 0 &&
        rival.request.is_ready() && rival.request.set_up <= budget)
      places.push_back(other);
  }
  std::ranges::stable_sort(places.begin() + 1, places.end(), {}, [this](std::size_t rival) {
    return -standings_[rival].credit / standings_[rival].share;
  });
  places.resize(std::min<std::size_t>(places.size(), threads_));
  return places;
}

/// Returns the work of the busiest thread.
Work Scheduler::run(std::size_t place, Work budget) {
  const bool has_one_thread = seats_[place].goes_side_by_side;
  threads_of_turn_ = has_one_thread ? 1 : threads_;
  Work work = 0;
  if (has_one_thread && budget >= thread_tuning_.before_starting) {
    const std::vector<std::size_t> places = with_rivals(place, budget);
    work = Context::in_parallel(
        places.size(), [&](std::size_t thread) { return advance(places[thread], budget); });
  } else {
    work = advance(place, budget);
  }
  spent_ += work;
  return work;
}

Work Scheduler::advance(std::size_t place, Work budget) {
  const Work work = std::max<Work>(seats_[place].engine->advance(budget), 1);
  standings_[place].spent += work;
  after_turn_(place);
  return work;
}

}  // namespace dlx::detail
