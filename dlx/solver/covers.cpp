#include "solver/queries.hpp"
#include "solver/solve.hpp"

#include <dlx/covers.hpp>

#include <utility>

namespace dlx {
namespace {

Settings on_one_thread(Settings settings) {
  settings.threads = std::min(settings.threads, 1U);
  return settings;
}

}  // namespace

struct Covers::Iterator::State {
  State(std::shared_ptr<const Problem> given_problem, Settings given_settings)
      : problem(std::move(given_problem)),
        settings(on_one_thread(std::move(given_settings))),
        setup{*problem},
        context(settings, setup.tuning, setup.trace),
        solving(context, {.problem = *problem,
                          .kind = detail::Question::Kind::list,
                          .root = detail::root_task(*problem, settings),
                          .visit =
                              [this](std::span<const OptionId> cover) {
                                waiting.add(cover);
                                return true;
                              },
                          .is_pulled = true}) {}

  void pull() {
    if (next == waiting.size()) {
      waiting.clear();
      next = 0;
      solving.run();
    }
    is_cut_off = given > 0 && next < waiting.size() && context.is_out_of_time_quickly();
    is_at_end = next == waiting.size() || is_cut_off;
    if (is_at_end) {
      static_cast<void>(result());  // Passes on an exception of `on_progress`.
      return;
    }
    current.assign(waiting[next].begin(), waiting[next].end());
    ++next;
    ++given;
  }

  Result<std::uint64_t> result() {
    if (is_at_end && !is_cut_off) return solving.result(given);
    const Status status = is_cut_off ? Status::stopped : Status::limit_reached;
    return {given, status, context.finish(status)};
  }

  std::shared_ptr<const Problem> problem;
  Settings settings;
  detail::Setup setup;
  detail::Context context;
  detail::CoverBatch waiting;
  detail::Solve solving;
  std::size_t next = 0;
  Cover current;
  std::uint64_t given = 0;
  bool is_at_end = false;
  /// Whether it ended with covers still waiting.
  bool is_cut_off = false;
};

const Cover& Covers::Iterator::operator*() const {
  if (*this == std::default_sentinel)
    throw Error("there is no cover past the end; compare with end() first");
  return state_->current;
}

Covers::Iterator& Covers::Iterator::operator++() {
  if (*this != std::default_sentinel) state_->pull();
  return *this;
}

bool Covers::Iterator::operator==(std::default_sentinel_t /*end*/) const {
  return state_ == nullptr || state_->is_at_end;
}

Covers::Covers(std::shared_ptr<const Problem> problem, Settings settings)
    : state_(std::make_unique<Iterator::State>(std::move(problem), std::move(settings))) {}
Covers::Covers(const Problem& problem, Settings settings)
    : Covers(std::shared_ptr<const Problem>(&problem, [](const Problem* /*borrowed*/) {}),
             std::move(settings)) {}
Covers::Covers(Problem&& problem, Settings settings)
    : Covers(std::make_shared<const Problem>(std::move(problem)), std::move(settings)) {}
Covers::Covers(Covers&& other) noexcept = default;
Covers& Covers::operator=(Covers&& other) noexcept = default;
Covers::~Covers() = default;

Covers::Iterator Covers::begin() {
  if (state_ && state_->given == 0 && !state_->is_at_end) state_->pull();
  return Iterator(state_.get());
}

Result<std::uint64_t> Covers::result() const {
  if (!state_) throw Error("these covers were moved away; ask the range that they went to");
  return state_->result();
}

}  // namespace dlx
