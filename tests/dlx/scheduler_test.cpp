// The scheduler by itself, with engines that follow a script.
#include "solver/scheduler.hpp"

#include "support/catch.hpp"
#include "support/paths.hpp"

#include <cmath>
#include <deque>

namespace dlx::test {
namespace {

using detail::TurnRequest;
using detail::Work;
using RequestState = TurnRequest::State;

constexpr Work one_second = 1'000'000'000;

struct Script {
  /// From the work that the engine has had.
  std::function<TurnRequest(Work spent)> request;
  Work spent = 0;
  Work first_budget = 0;
  unsigned threads = 0;
  bool has_lost_threads = false;
};

class ScriptedEngine : public detail::Engine {
 public:
  ScriptedEngine(Script& script, const unsigned& threads) : script_(script), threads_(threads) {}

  [[nodiscard]] TurnRequest request() const override { return script_.request(script_.spent); }
  Work advance(Work budget) override {
    if (script_.spent == 0) script_.first_budget = budget;
    script_.has_lost_threads = script_.has_lost_threads || threads_ < script_.threads;
    script_.threads = threads_;
    script_.spent += budget;
    return budget;
  }

 private:
  Script& script_;
  const unsigned& threads_;
};

class Contest {
 public:
  explicit Contest(unsigned threads = 1)
      : scheduler_(run_.context, threads, [](std::size_t /*place*/) {}) {}

  const Script& add(std::function<TurnRequest(Work)> request, bool goes_side_by_side = false) {
    Script& script = scripts_.emplace_back(Script{std::move(request)});
    scheduler_.add(std::make_unique<ScriptedEngine>(script, scheduler_.threads_of_turn()),
                   goes_side_by_side);
    return script;
  }

  /// False if no engine can run.
  bool take_turn() {
    scheduler_.poll();
    return scheduler_.take_turn(detail::unlimited).has_value();
  }
  void run_until(Work work) {
    while (scheduler_.spent() < work) REQUIRE(take_turn());
  }
  [[nodiscard]] double share_of(const Script& script) const {
    return static_cast<double>(script.spent) / static_cast<double>(scheduler_.spent());
  }

 private:
  Run run_;
  std::deque<Script> scripts_;
  detail::Scheduler scheduler_;
};

auto always(TurnRequest request) {
  return [request](Work /*spent*/) { return request; };
}

auto with_priority(double priority) {
  return always({.budget_share = TurnRequest::no_limit, .priority = priority});
}

auto needing(Work work) {
  return [work](Work spent) { return TurnRequest{.forecast = static_cast<double>(work - spent)}; };
}

bool is_near(double value, double expected) { return std::abs(value / expected - 1) < 0.05; }

}  // namespace

TEST_CASE("work is shared in proportion to priorities", "[engines]") {
  Contest contest;
  const Script& low = contest.add(with_priority(1));
  const Script& high = contest.add(with_priority(3));
  contest.run_until(10 * one_second);
  CHECK(is_near(contest.share_of(low), 0.25));
  CHECK(is_near(contest.share_of(high), 0.75));
}

TEST_CASE("the shortest forecast gets nearly all of the work", "[engines]") {
  Contest contest;
  const Script& slow = contest.add(needing(1000 * one_second));
  const Script& quick = contest.add(needing(20 * one_second));
  contest.run_until(10 * one_second);
  CHECK(contest.share_of(quick) > 0.97);
  CHECK(is_near(contest.share_of(slow), 0.025));
}

TEST_CASE("no engine gets less than a two-hundredth, whatever the others claim", "[engines]") {
  Contest contest;
  for (int rival = 0; rival < 13; ++rival) contest.add(with_priority(rival == 0 ? 1e6 : 40));
  const Script& modest = contest.add(always({}));
  contest.run_until(20 * one_second);
  CHECK(is_near(contest.share_of(modest), 0.005));
}

TEST_CASE("an engine without a forecast is tried for its share of the favorite's", "[engines]") {
  Contest contest;
  contest.add(needing(100 * one_second));
  const Script& hopeful = contest.add(always({.budget_share = 0.01}));
  contest.run_until(one_second / 2);
  CHECK(contest.share_of(hopeful) > 0.9);
  contest.run_until(5 * one_second);
  CHECK(hopeful.spent >= one_second);
  CHECK(hopeful.spent < one_second * 5 / 4);
}

TEST_CASE("an engine waits until the others have had as much as its set-up", "[engines]") {
  Contest contest;
  const Script& opener = contest.add(with_priority(1));
  const Script& heavy =
      contest.add(always({.set_up = one_second, .budget_share = TurnRequest::no_limit}));
  while (heavy.spent == 0) REQUIRE(contest.take_turn());
  CHECK(heavy.first_budget == one_second);
  CHECK(opener.spent > one_second / 4);
}

TEST_CASE("an urgent engine has the turns after the first to itself", "[engines]") {
  Contest contest;
  const Script& opener = contest.add(with_priority(1));
  const Script& urgent = contest.add([](Work spent) {
    return TurnRequest{spent < one_second ? RequestState::urgent : RequestState::retired};
  });
  contest.run_until(one_second);
  CHECK(opener.spent > 0);
  CHECK(opener.spent == opener.first_budget);
  contest.run_until(3 * one_second);
  CHECK(urgent.spent < one_second * 3 / 2);
}

TEST_CASE("a reserve runs only once the others retire, and one that waits never", "[engines]") {
  Contest contest;
  const auto for_a_second = [](RequestState state) {
    return [state](Work spent) {
      return TurnRequest{spent < one_second ? state : RequestState::retired};
    };
  };
  const Script& waiting = contest.add(always({RequestState::waiting}));
  const Script& reserve = contest.add(for_a_second(RequestState::reserve));
  contest.add(for_a_second(RequestState::ready));
  contest.run_until(one_second);
  CHECK(reserve.spent == 0);
  while (contest.take_turn()) REQUIRE(reserve.spent < 2 * one_second);
  CHECK(reserve.spent >= one_second);
  CHECK(waiting.spent == 0);
}

TEST_CASE("rivals run side by side until one is clearly winning", "[engines][threads]") {
  Contest contest(2);
  const Script& winner = contest.add(
      [](Work spent) {
        return TurnRequest{.budget_share = TurnRequest::no_limit,
                           .priority = spent < 3 * one_second ? 1.0 : 9.0};
      },
      true);
  const Script& loser = contest.add(with_priority(1), true);
  contest.run_until(2 * one_second);
  CHECK(is_near(contest.share_of(winner), 1));
  CHECK(is_near(contest.share_of(loser), 1));
  CHECK(winner.threads == 1);
  contest.run_until(10 * one_second);
  CHECK(winner.threads == 2);
  CHECK(loser.threads == 1);
  CHECK(contest.share_of(loser) < 0.45);  // Three seconds, then a tenth of two threads.
  CHECK(!winner.has_lost_threads);
}

}  // namespace dlx::test
