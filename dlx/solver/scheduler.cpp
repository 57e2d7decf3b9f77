#include "solver/scheduler.hpp"

#include "solver/simplify/simplify.hpp"

#include <algorithm>
#include <cassert>

namespace dlx::detail {
namespace {

std::unique_ptr<Inquiry> ask(Context& context, Question question) {
  return std::make_unique<Scheduler>(context, std::move(question));
}

constexpr EngineEntry simplifying{.name = "simplifying", .make = nullptr};

bool may_run(const Context& context, const Question& question, const EngineEntry& entry) {
  if (question.has_weights()) return entry.takes_weights;
  return (entry.can_be_watched || !context.is_watched()) &&
         (entry.runs_errands || !question.is_errand) &&
         std::ranges::count(context.tuning().scheduler.left_out, entry.name) == 0;
}

}  // namespace

Scheduler::Scheduler(Context& context, Question question)
    : context_(context),
      question_(std::move(question)),
      findings_(context, question_),
      may_simplify_(question_.takes_shortcuts() && may_run(context, question_, simplifying)) {
  if (question_.saved) findings_.raise_count(question_.saved->covers);
  start_engines(question_);
}

void Scheduler::start_engines(const Question& question) {
  runners_.clear();
  const Brief brief{context_, question, findings_, root_.emplace(context_, question, findings_),
                    ask};
  runners_.reserve(all_engines().size());
  for (const EngineEntry& entry : all_engines()) {
    if (!may_run(context_, question, entry)) continue;
    if (auto engine = entry.make(brief)) runners_.push_back({&entry, std::move(engine)});
  }
  standings_.assign(runners_.size(), {});
  spent_ = 0;
}

// For a few covers it comes straight after the opening, so what a sample draws does not depend on
// how the engines fare.
bool Scheduler::should_simplify() const {
  if (!may_simplify_ || spent_ == 0) return false;
  if (question_.wants_few(context_.tuning())) return true;
  const Tuning::Simplifying& tuning = context_.tuning().simplifying;
  return spent_ >= tuning.wait && fraction() <= tuning.most_done &&
         (question_.kind != Question::Kind::list || findings_.wants_offers());
}

Work Scheduler::simplify_question() {
  may_simplify_ = false;
  Work work = 1;
  const Incidence* const root = root_.value().load(work);
  Simplified simplified{.is_refuted = true};
  if (root != nullptr) simplified = simplify(context_, question_.problem, *root);
  if (simplified.is_refuted) {
    findings_.settle_count(0);
    declare_winner(simplifying);
  } else if (simplified.problem) {
    context_.note("simplified");
    const Problem& problem = simpler_problem_.emplace(std::move(*simplified.problem));
    if (question_.left != nullptr) simpler_left_ = restrict_to(context_, problem, question_.root);
    Question& question = simpler_question_.emplace(
        question_.about(problem, simpler_left_ ? &*simpler_left_ : nullptr));
    if (question.saved) question.saved = snapshot();
    findings_.start_over();
    start_engines(question);
  }
  return work + simplified.work;
}

void Scheduler::declare_winner(const EngineEntry& entry) {
  winner_ = &entry;
  context_.note(entry.name);
}

Work Scheduler::advance(Work budget) {
  Work spent = 0;
  while (spent < budget && !findings_.ends_turn() && (spent == 0 || !context_.should_stop()))
    spent += take_turn(budget - spent);
  return spent;
}

void Scheduler::run(const std::function<void()>& after_each_turn) {
  findings_.resume();
  if (findings_.is_answered() || context_.has_stopped()) return;
  context_.until_stopped([&] {
    do {
      take_turn(unlimited);
      context_.set_fraction(fraction());
      if (after_each_turn) after_each_turn();
    } while (!findings_.ends_turn() && !context_.should_stop());
  });
}

void Scheduler::gather_outlooks() {
  for (std::size_t place = 0; place < runners_.size(); ++place) {
    std::unique_ptr<Engine>& engine = runners_[place].engine;
    if (engine) standings_[place].outlook = engine->outlook();
    Standing& standing = standings_[place];
    if (standing.outlook.state == Outlook::State::retired) engine.reset();
    if (standing.outlook.floor) standing.climb.record(standing.spent, *standing.outlook.floor);
  }
}

Work Scheduler::take_turn(Work most) {
  const Tuning::Scheduler& tuning = context_.tuning().scheduler;
  gather_outlooks();
  const auto first = std::ranges::find_if(standings_, [this](const Standing& standing) {
    return spent_ > 0 && standing.outlook.goes_first;
  });
  if (first != standings_.end())
    return give_turn(static_cast<std::size_t>(first - standings_.begin()),
                     std::min(most, std::max(spent_ / 4, tuning.shortest_turn)));
  if (should_simplify()) return simplify_question();
  const bool has_limit = question_.kind == Question::Kind::best && findings_.has_cover();
  set_shares(standings_, spent_, tuning,
             has_limit ? std::optional(findings_.limit()) : std::nullopt);
  // Backtracking answers any question, or for a sample leaves it to the draws.
  const std::size_t place = next_in_turn(standings_, spent_).value();
  Standing& standing = standings_[place];
  const double share = standing.share > 0 ? standing.share : 1;
  const auto grown =
      static_cast<Work>(share * static_cast<double>(std::min(spent_ / 2, tuning.longest_turn)));
  const Work budget =
      std::min(most, std::max({grown, standing.outlook.set_up, tuning.shortest_turn}));

  const Work work = give_turn(place, budget);
  standing.credit -= static_cast<double>(work);
  for (Standing& each : standings_) each.credit += each.share * static_cast<double>(work);
  return work;
}

Work Scheduler::give_turn(std::size_t place, Work budget) {
  const Work work = std::max<Work>(runners_[place].engine->advance(budget), 1);
  spent_ += work;
  standings_[place].spent += work;
  if (findings_.is_answered()) declare_winner(*runners_[place].entry);
  return work;
}

double Scheduler::fraction() const {
  double most = 0;
  for (const auto& [outlook, spent, share, credit, climb] : standings_) {
    if (!outlook.forecast || outlook.state != Outlook::State::ready) continue;
    most = std::max(
        most, static_cast<double>(spent) / (static_cast<double>(spent + 1) + *outlook.forecast));
  }
  return most;
}

std::optional<double> Scheduler::forecast() const {
  std::optional<double> least;
  for (const Runner& runner : runners_) {
    const auto work = runner.engine ? runner.engine->outlook().forecast : std::nullopt;
    if (work && (!least || *work < *least)) least = work;
  }
  return least;
}

bool Scheduler::is_memo_ahead() const {
  if (winner_ != nullptr) return winner_->memoizes;
  return std::ranges::any_of(runners_, [least = forecast()](const Runner& runner) {
    return least && runner.entry->memoizes && runner.engine &&
           runner.engine->outlook().forecast == least;
  });
}

// Shares of the tree say nothing of tasks with weights, so those go by their engine's forecast.
Snapshot Scheduler::snapshot() const {
  if (findings_.is_count_exact()) return {findings_.at_least(), {}};
  std::optional<Snapshot> nearest;
  for (const Runner& runner : runners_) {
    auto other = runner.engine ? runner.engine->snapshot() : std::nullopt;
    if (other && !other->weights.empty()) {
      if (!nearest || runner.engine->outlook().forecast == forecast()) return std::move(*other);
    } else if (other && (!nearest || total_share(other->open) < total_share(nearest->open))) {
      nearest = std::move(other);
    }
  }
  return nearest.value();
}

Status Scheduler::status() const {
  if (!findings_.is_answered()) return Status::stopped;
  const bool is_at_limit = question_.kind == Question::Kind::count && question_.limit &&
                           findings_.at_least() >= *question_.limit;
  return is_at_limit || findings_.has_had_enough() ? Status::limit_reached : Status::complete;
}

Statistics Scheduler::statistics() {
  Statistics statistics = context_.finish(status());
  if (winner_ == nullptr) return statistics;
  statistics.engine = winner_->name;
  statistics.memoized = winner_->memoizes;
  if (winner_->visits && findings_.is_count_exact())
    statistics.visited = findings_.at_least().to_uint64();
  return statistics;
}

}  // namespace dlx::detail
