#include "core/search/splitter.hpp"
#include "core/symmetry/symmetric_split.hpp"
#include "solver/queries.hpp"
#include "solver/solve.hpp"
#include "store/checkpoint.hpp"
#include "store/fingerprint.hpp"

#include <algorithm>

namespace dlx {
namespace detail {
namespace {

/// Narrows the question to one part, and returns the splitter. A checkpoint keeps the one that it
/// began with.
std::uint32_t split(Context& context, Question& question, Part part,
                    std::optional<std::uint32_t> saved_splitter) {
  if (part.count == 1) return plain_splitter;
  question.part.emplace();
  if (saved_splitter == symmetric_splitter) return symmetric_splitter;
  if (!saved_splitter && question.memo != Memo::never) {
    question.saved = symmetric_part(context, question.problem, question.root, part);
    if (question.saved) return symmetric_splitter;
  }
  question.part = tasks_of_part(context, question.problem, question.root, part);
  return plain_splitter;
}

void run_and_save(Solve& solving, const Context& context, const std::function<void()>& save,
                  double interval) {
  double saved = context.seconds();
  solving.run([&] {
    if (context.seconds() < saved + interval || context.has_stopped()) return;
    save();
    saved = context.seconds();
  });
  save();
}

Result<BigCount> answer(Context& context, Question question, const CountQuery& query,
                        const std::optional<Checkpoint>& checkpoint, std::uint32_t splitter) {
  if (question.saved && question.saved->open.empty())
    return {question.saved->covers, Status::complete, context.finish(Status::complete)};
  Solve solving(context, std::move(question));
  const auto save = [&] { checkpoint->save({solving.snapshot(), splitter}); };
  checkpoint ? run_and_save(solving, context, save, query.seconds_between_checkpoints)
             : solving.run();
  const BigCount& covers = solving.findings().at_least();
  return solving.result(query.limit ? std::min<BigCount>(covers, *query.limit) : covers);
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
  std::uint32_t splitter = plain_splitter;
  const Status set_up = context.until_stopped([&] {
    std::optional<Checkpoint::Contents> saved;
    if (!query.checkpoint.empty()) {
      const std::string print = fingerprint(problem, settings, Ticker(context));
      saved = checkpoint.emplace(query.checkpoint, problem, print, query.part).load();
    }
    splitter =
        split(context, question, query.part, saved ? std::optional(saved->splitter) : std::nullopt);
    if (saved) {
      question.saved = std::move(saved->snapshot);
    } else if (checkpoint) {
      if (!question.saved) question.saved = {0, question.tasks()};
      // A file that cannot be written should be known now, not in an hour.
      checkpoint->save({*question.saved, splitter});
    }
  });
  if (set_up == Status::stopped) return {0, set_up, context.finish(set_up)};
  Result<BigCount> result = answer(context, std::move(question), query, checkpoint, splitter);
  result.statistics.splitter = splitter;
  return result;
}

}  // namespace detail

Result<BigCount> count(const Problem& problem, const Settings& settings, const CountQuery& query) {
  return detail::count(detail::Setup{problem}, settings, query);
}

}  // namespace dlx
