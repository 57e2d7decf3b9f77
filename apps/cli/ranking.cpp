#include "cli/ranking.hpp"

#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/results.hpp"

#include <dlx/amounts.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <mutex>

namespace dlx::cli {
namespace {

std::string gap_text(Cost cost, Cost bound) {
  const double gap = gap_percent(cost, bound);
  return gap < 1000 ? fmt::format("{:.3g}%", gap) : "over 1000%";
}

/// What the search has told of itself, from whichever thread.
class Standing {
 public:
  void listen_to(BestQuery& query) {
    query.on_better = [this](const RankedCover& cover) { set(cost_, cover.cost); };
    query.on_bound = [this](Cost bound) { set(bound_, bound); };
  }

  std::string text(const Progress& progress, const CostWords& words) {
    const std::scoped_lock lock(mutex_);
    std::string text = cost_ ? "best " + words.text(*cost_) : fmt::format("no {} yet", words.cover);
    if (bound_) text += ", bound " + words.text(*bound_);
    if (cost_ && bound_) text += ", gap " + gap_text(*cost_, *bound_);
    return fmt::format("{} after {}, {} nodes", text, duration_text(progress.seconds),
                       progress.nodes);
  }

 private:
  void set(std::optional<Cost>& field, Cost value) {
    const std::scoped_lock lock(mutex_);
    field = value;
  }

  std::mutex mutex_;
  std::optional<Cost> cost_;
  std::optional<Cost> bound_;
};

}  // namespace

Result<Ranking> rank(const Arguments& arguments, const Problem& problem, const CostWords& words,
                     std::optional<Cover> start) {
  BestQuery query{.goal = arguments.goal,
                  .top = arguments.top,
                  .gap = arguments.gap,
                  .start = std::move(start)};
  Standing standing;
  standing.listen_to(query);
  Settings settings = settings_of(arguments);
  settings.on_progress = progress_meter(
      arguments, [&](const Progress& progress) { return standing.text(progress, words); });
  return best(problem, settings, query);
}

void add_amount(JsonObject& object, const std::string& key, std::optional<Cost> cost, int places) {
  if (!cost || places == 0) {
    object.add(key, cost);
  } else {
    const std::string text = Decimal{*cost, places}.text();
    object.add(key, parse_real(text)).add(key + "_exact", text);
  }
}

void print_total(const Arguments& arguments, Status status, std::string_view total) {
  flush();
  print_error(complaint(fmt::format("total {}{}", hedge_of(arguments.goal, status), total)));
}

void print_bound(const Arguments& arguments, const Result<Ranking>& ranking,
                 const CostWords& words) {
  if (!ranking.value.bound || (ranking.status == Status::complete && arguments.gap == 0)) return;
  const Cost bound = *ranking.value.bound;
  const std::string why = ranking.status == Status::stopped
                              ? "stopped"
                              : "the gap is " + gap_text(ranking.value.covers.front().cost, bound);
  print_error(
      complaint(fmt::format("{}; the bound is {}: no {} costs {}", why, words.text(bound),
                            words.cover, arguments.goal == Goal::maximize ? "more" : "less")));
}

}  // namespace dlx::cli
