#include "engines/cdcl/learner.hpp"

#include <cmath>
#include <utility>

namespace dlx::detail {

Learner::Learner(Context& context, const Incidence& incidence, Guide guide, Exchange& exchange,
                 std::size_t thread)
    : context_(context),
      tuning_(context.tuning<CdclTuning>()),
      incidence_(incidence),
      guide_(guide),
      exchange_(exchange),
      thread_(thread),
      random_(thread),
      trail_(context, incidence),
      analysis_(trail_),
      beliefs_(incidence, trail_),
      activity_(incidence.row_count()),
      last_bumped_(incidence.row_count()),
      is_target_(incidence.column_count()),
      mean_glue_(std::sqrt(tuning_.good_glue * tuning_.poor_glue)),
      forget_at_(tuning_.conflicts_before_forgetting) {
  for (float& activity : activity_)
    activity = 1e-3F + 1e-7F * static_cast<float>(random_.word() % 1024);
  for (Trail::Row row = 0; row < incidence.row_count(); ++row) {
    const auto own = std::ranges::count_if(incidence.columns(row), [&](Variable option) {
      return incidence.entries(option).size() == 1;
    });
    if (!trail_.is_sum(row) && std::cmp_greater_equal(own, incidence.demand(row).least))
      activity_[row] = 0;
  }
}

Halt Learner::advance(Tally limit) {
  if (std::exchange(is_at_cover_, false) && !rule_out_cover()) return Halt::exhausted;
  do {
    ++nodes_;
    if (!trail_.propagate()) {
      if (trail_.level() == 0) return Halt::exhausted;
      learn();
    } else if (conflicts_ >= restart_at_) {
      restart();
    } else if (const auto choice = choose()) {
      trail_.decide(*choice);
    } else {
      is_at_cover_ = true;
      ++covers_;
      return Halt::enough_covers;
    }
  } while (nodes_ < limit.nodes && done().work < limit.work);
  return Halt::enough_effort;
}

/// The decisions imply the whole cover, so any other differs in one of them. False if there are
/// none.
bool Learner::rule_out_cover() {
  if (trail_.level() == 0) return false;
  std::vector<Literal> clause;
  for (std::size_t level = trail_.level(); level > 0; --level)
    clause.push_back(opposite(trail_.literals()[trail_.start_of(level)]));
  trail_.undo_to(trail_.level() - 1);
  trail_.assert_clause(clause, 0);
  first_free_ = 0;
  work_ += 10 * incidence_.column_count();
  return true;
}

void Learner::learn() {
  ++conflicts_;
  if (guide_ == Guide::conflicts) remember_longest_start();
  work_ += analysis_.learn();
  // Once it has ruled out a cover, what it learns no longer follows from the problem.
  if (covers_ == 0 && analysis_.glue() <= tuning_.glue_to_share && exchange_.has_company())
    to_share_.push_back({analysis_.clause(), std::max(analysis_.glue(), 1U)});
  mean_glue_ += (analysis_.glue() - mean_glue_) / std::min<double>(conflicts_ + 8, 256);
  if (guide_ == Guide::conflicts) bump_rows();
  shortlist_.clear();
  first_free_ = 0;
}

void Learner::remember_longest_start() {
  const auto start = trail_.literals().first(trail_.start_of(trail_.level()));
  if (start.size() <= longest_start_) return;
  longest_start_ = start.size();
  work_ += 2 * start.size();
  for (const Literal literal : start) {
    if (variable_of(literal) < is_target_.size())
      is_target_[variable_of(literal)] = is_affirmed(literal);
  }
}

void Learner::bump_rows() {
  const auto bump = [this](Trail::Row row) {
    if (std::exchange(last_bumped_[row], conflicts_) != conflicts_ && activity_[row] > 0)
      activity_[row] += activity_step_;
  };
  for (const Variable variable : analysis_.involved()) {
    work_ += 5 + 3 * trail_.needy_rows(variable).size();
    for (const Trail::Row row : trail_.needy_rows(variable)) bump(row);
    if (!incidence_.has_weights() || variable >= incidence_.column_count()) continue;
    for (const Incidence::Entry entry : incidence_.entries(variable)) {
      if (trail_.is_sum(entry.row)) bump(entry.row);
    }
  }
  constexpr float large = 1e20F;
  if ((activity_step_ *= tuning_.activity_growth) < large) return;
  for (float& activity : activity_) activity = activity > 0 ? std::max(activity, 1.0F) / large : 0;
  activity_step_ /= large;
}

void Learner::restart() {
  context_.note("restart");
  ++runs_;
  trail_.undo_to(0);
  shortlist_.clear();
  first_free_ = 0;
  if (conflicts_ >= forget_at_) {
    context_.note("clauses forgotten");
    trail_.forget_clauses(tuning_.share_kept);
    forget_at_ = conflicts_ + tuning_.conflicts_before_forgetting *
                                  static_cast<std::uint64_t>(std::sqrt(++times_forgotten_ + 1));
  }
  exchange_.trade(thread_, to_share_);
  if (!to_share_.empty()) context_.note("clauses shared");
  for (auto& [literals, glue] : std::exchange(to_share_, {}))
    trail_.adopt_clause(std::move(literals), glue);

  const bool by_beliefs = guide_ == Guide::beliefs;
  restart_at_ = std::min(forget_at_,
                         conflicts_ + lengths_.length() * (by_beliefs ? tuning_.run_by_beliefs
                                                                      : tuning_.run_by_conflicts));
  if (exchange_.has_company())
    restart_at_ = std::min(restart_at_, conflicts_ + tuning_.longest_shared_run);
  if (lengths_.length() == 1) longest_start_ = 0;
  lengths_.advance();
  if (by_beliefs || conflicts_ == 0) {
    work_ += beliefs_.reset(random_, tuning_.noise);
    Ticker tick(context_);
    for (int pass = 0; by_beliefs && pass < tuning_.first_passes; ++pass) {
      tick(incidence_.entry_count());
      work_ += beliefs_.update();
    }
  }
  if (!by_beliefs && trail_.open_rows().size() > tuning_.rows_compared)
    trail_.sort_open_rows([this](Trail::Row row) { return activity_[row]; });
}

/// Nothing at a cover.
std::optional<Literal> Learner::choose() {
  if (!trail_.open_rows().empty()) {
    return affirmed(guide_ == Guide::beliefs ? likeliest_option()
                                             : best_option(most_troubled_row()));
  }
  for (; first_free_ < incidence_.column_count(); ++first_free_, ++work_) {
    if (trail_.is_free(first_free_)) return denied(first_free_);
  }
  return std::nullopt;
}

Trail::Row Learner::most_troubled_row() {
  const auto open = trail_.open_rows();
  Trail::Row worst = open.back();
  float most = 0;
  for (const Trail::Row row : open.last(std::min(open.size(), tuning_.rows_compared))) {
    const float trouble = activity_[row] / static_cast<float>(trail_.spare(row) + 1);
    if (trouble <= most) continue;
    most = trouble;
    worst = row;
  }
  work_ += 2 * std::min(open.size(), tuning_.rows_compared);
  return worst;
}

Variable Learner::best_option(Trail::Row row) {
  if (done().work >= update_beliefs_at_) {
    const Work work = beliefs_.update();
    work_ += work;
    update_beliefs_at_ = done().work + tuning_.search_between_beliefs * work;
  }
  work_ += 20 + 3 * incidence_.columns(row).size();
  return std::ranges::max(incidence_.columns(row), {}, [this](Variable option) {
    return std::tuple(trail_.is_free(option), is_target_[option], beliefs_.odds(option));
  });
}

Variable Learner::likeliest_option() {
  while (!shortlist_.empty() && !trail_.is_free(shortlist_.back())) shortlist_.pop_back();
  if (!shortlist_.empty()) return shortlist_.back();
  work_ += beliefs_.update() + incidence_.column_count();
  for (Variable option = 0; option < incidence_.column_count(); ++option) {
    if (trail_.is_free(option)) shortlist_.push_back(option);
  }
  work_ += 3 * shortlist_.size();
  const std::size_t decisions =
      std::min(shortlist_.size(),
               1 + trail_.open_rows().size() / (is_in_first_run() ? tuning_.rows_a_first_decision
                                                                  : tuning_.rows_a_decision));
  std::ranges::partial_sort(
      shortlist_, shortlist_.begin() + static_cast<std::ptrdiff_t>(decisions), {},
      [this](Variable each) { return std::pair(-beliefs_.odds(each), each); });
  shortlist_.resize(decisions);
  std::ranges::reverse(shortlist_);
  return shortlist_.back();
}

}  // namespace dlx::detail
