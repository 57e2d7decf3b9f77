#include "solver/solve.hpp"

#include "solver/presolve/presolve.hpp"
#include "solver/presolve/tuning.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

std::unique_ptr<Subsolve> ask(Context& context, Question question) {
  return std::make_unique<Solve>(context, std::move(question));
}

}  // namespace

Solve::Solve(Context& context, Question question)
    : context_(context), question_(std::move(question)), findings_(context, question_) {
  if (question_.saved) findings_.raise_count(question_.saved->covers);
  start_engines(question_);
}

void Solve::start_engines(const Question& question) {
  const auto after_turn = [this](std::size_t place) {
    findings_.set_turn_over(true);
    if (findings_.is_answered()) declare_winner(*engines_->rows[place]);
  };
  engines_.reset();
  engines_ = std::make_unique<Engines>(context_, question, findings_, after_turn);
  auto& [root, race, scheduler, rows] = *engines_;
  const EngineContext env{context_, question, findings_, root, race, scheduler.threads_of_turn(),
                          ask};
  for (const EngineSpec* row : engines_for(context_, question)) {
    if (row->make == nullptr) {
      if (question.takes_shortcuts() && question.given == nullptr) presolve_ = row;
    } else if (auto engine = row->make(env)) {
      scheduler.add(std::move(engine), row->traits.has(Trait::goes_side_by_side));
      rows.push_back(row);
    }
  }
}

Work Solve::advance(Work budget) {
  Work done = 0;
  while (done < budget && !findings_.ends_turn() && (done == 0 || !context_.should_stop()))
    done += take_turn(budget - done);
  return done;
}

void Solve::run(const std::function<void()>& after_each_turn) {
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

Work Solve::take_turn(Work most) {
  Scheduler& scheduler = engines_->scheduler;
  scheduler.poll();
  if (!scheduler.has_urgent() && should_presolve()) return run_presolve();
  const std::optional<Work> work = scheduler.take_turn(most);
  findings_.set_turn_over(false);
  if (work) return *work;
  throw Error("no engine is left that can answer this; leave fewer out");
}

// For a few covers it comes straight after the first turn, so what a sample draws does not depend
// on how the engines fare.
bool Solve::should_presolve() const {
  if (presolve_ == nullptr || spent() == 0) return false;
  if (question_.wants_few(context_)) return true;
  const auto& tuning = context_.tuning<PresolveTuning>();
  return spent() >= tuning.wait && fraction() <= tuning.most_done &&
         (question_.kind != Question::Kind::list || findings_.wants_offers());
}

Work Solve::run_presolve() {
  const EngineSpec& row = *std::exchange(presolve_, nullptr);
  Work work = 1;
  const Incidence* const root = engines_->root.load(work);
  Presolved presolved{.is_refuted = true};
  if (root != nullptr) presolved = presolve(context_, question_.problem, *root);
  if (presolved.is_refuted) {
    findings_.settle_count(0);
    declare_winner(row);
  } else if (presolved.problem) {
    context_.note("presolved");
    const Problem& problem = presolved_problem_.emplace(std::move(*presolved.problem));
    if (question_.left != nullptr) presolved_left_ = restrict_to(context_, problem, question_.root);
    Question& question = presolved_question_.emplace(
        question_.about(problem, presolved_left_ ? &*presolved_left_ : nullptr));
    if (question.saved) question.saved = snapshot();
    findings_.start_over();
    start_engines(question);
  }
  return work + presolved.work;
}

/// Of rivals that run side by side, the one that has answered is the first to return.
void Solve::declare_winner(const EngineSpec& row) {
  const EngineSpec* none = nullptr;
  if (winner_.compare_exchange_strong(none, &row)) context_.note(row.name);
}

double Solve::fraction() const {
  double most = 0;
  for (const auto& [request, spent, share, credit] : engines_->scheduler.standings()) {
    if (!request.forecast || !request.is_ready()) continue;
    most = std::max(
        most, static_cast<double>(spent) / (static_cast<double>(spent + 1) + *request.forecast));
  }
  return most;
}

std::optional<double> Solve::forecast_of(std::size_t place) const {
  const Engine* const engine = engines_->scheduler.engine(place);
  return engine != nullptr ? engine->request().forecast : std::nullopt;
}

std::optional<double> Solve::forecast() const {
  std::optional<double> shortest;
  for (std::size_t place = 0; place < engines_->rows.size(); ++place) {
    const std::optional<double> work = forecast_of(place);
    if (work && (!shortest || *work < *shortest)) shortest = work;
  }
  return shortest;
}

bool Solve::is_dp_ahead() const {
  if (const EngineSpec* const winner = winner_) return winner->traits.has(Trait::memoizes);
  const std::optional<double> shortest = forecast();
  for (std::size_t place = 0; shortest && place < engines_->rows.size(); ++place) {
    if (engines_->rows[place]->traits.has(Trait::memoizes) && forecast_of(place) == shortest)
      return true;
  }
  return false;
}

// Shares of the tree say nothing of tasks with multiples, so those go by their engine's forecast.
Snapshot Solve::snapshot() const {
  if (findings_.is_count_exact()) return {findings_.at_least(), {}};
  std::optional<Snapshot> nearest;
  for (std::size_t place = 0; place < engines_->rows.size(); ++place) {
    const Engine* const engine = engines_->scheduler.engine(place);
    auto other = engine != nullptr ? engine->snapshot() : std::nullopt;
    if (other && !other->multiples.empty()) {
      if (!nearest || forecast_of(place) == forecast()) return std::move(*other);
    } else if (other && (!nearest || total_share(other->open) < total_share(nearest->open))) {
      nearest = std::move(other);
    }
  }
  // With backtracking left out, no engine may have one yet.
  if (!nearest) nearest = question_.saved;
  return std::move(nearest).value();
}

Status Solve::status() const {
  if (!findings_.is_answered()) return Status::stopped;
  const bool is_at_limit = question_.kind == Question::Kind::count && question_.limit &&
                           findings_.at_least() >= *question_.limit;
  return is_at_limit || findings_.has_had_enough() ? Status::limit_reached : Status::complete;
}

Statistics Solve::statistics() {
  Statistics statistics = context_.finish(status());
  const EngineSpec* const winner = winner_;
  if (winner == nullptr) return statistics;
  statistics.engine = winner->name;
  statistics.memoized = winner->traits.has(Trait::memoizes);
  if (winner->traits.has(Trait::visits) && findings_.is_count_exact())
    statistics.visited = findings_.at_least().to_uint64();
  return statistics;
}

}  // namespace dlx::detail
