#include "search/splitter.hpp"
#include "solver/queries.hpp"
#include "solver/scheduler.hpp"
#include "store/checkpoint.hpp"
#include "store/fingerprint.hpp"

#include <algorithm>

namespace dlx {
namespace detail {
namespace {

/// Reads the checkpoint into the question, or else starts the file.
void open(const Checkpoint& checkpoint, Question& question) {
  question.saved = checkpoint.load();
  if (question.saved) return;
  question.saved = {0, question.tasks()};
  checkpoint.save(
      *question.saved);  // A file that cannot be written should be known now, not in an hour.
}

void run_and_save(Scheduler& scheduler, const Context& context, const Checkpoint& checkpoint,
                  double interval) {
  double saved = context.seconds();
  scheduler.run([&] {
    if (context.seconds() < saved + interval || context.has_stopped()) return;
    checkpoint.save(scheduler.snapshot());
    saved = context.seconds();
  });
  checkpoint.save(scheduler.snapshot());
}

}  // namespace

Result<BigCount> count(const Setup& setup, const Settings& settings, const CountQuery& query) {
  if (query.limit == 0) throw Error("a limit of 0 covers counts nothing; give 1 or more");
  if (query.limit && !query.checkpoint.empty())
    throw Error("a count with a limit cannot keep a checkpoint; drop one of them");
  check(query.part);
  const Problem& problem = setup.problem;
  Context context(settings, setup.tuning, setup.trace, query.memory_limit);
  Question question{.problem = problem,
                    .kind = Question::Kind::count,
                    .root = root_task(problem, settings),
                    .limit = query.limit,
                    .memo = query.memo,
                    .shelf = setup.shelf};
  std::optional<Checkpoint> checkpoint;
  try {
    if (query.part.count > 1)
      question.part = tasks_of_part(context, problem, question.root, query.part);
    if (!query.checkpoint.empty())
      open(checkpoint.emplace(query.checkpoint, problem,
                              fingerprint(problem, settings, Ticker(context)), query.part),
           question);
  } catch (const Stopped&) {
    return {0, Status::stopped, context.finish(Status::stopped)};
  }
  if (question.saved && question.saved->open.empty())
    return {question.saved->covers, Status::complete, context.finish(Status::complete)};

  Scheduler scheduler(context, std::move(question));
  checkpoint ? run_and_save(scheduler, context, *checkpoint, query.seconds_between_checkpoints)
             : scheduler.run();
  const BigCount& covers = scheduler.findings().at_least();
  return scheduler.result(query.limit ? std::min<BigCount>(covers, *query.limit) : covers);
}

}  // namespace detail

Result<BigCount> count(const Problem& problem, const Settings& settings, const CountQuery& query) {
  return detail::count(detail::Setup{problem}, settings, query);
}

}  // namespace dlx
