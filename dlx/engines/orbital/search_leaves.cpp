#include "engines/orbital/leaves.hpp"
#include "engines/orbital/tuning.hpp"
#include "engines/piece.hpp"

#include <deque>
#include <mutex>

namespace dlx::detail {
namespace {

/// A few leaves take turns, as any one of them may hide its covers well or have none. While there
/// are enough of them, each thread has a leaf of its own.
class LeafSearcher : public Engine {
 public:
  LeafSearcher(const EngineContext& env, const std::vector<OrbitalTree::Leaf>& leaves) : env_(env) {
    for (const OrbitalTree::Leaf& leaf : leaves) waiting_.push_back({leaf.task});
  }

  [[nodiscard]] TurnRequest request() const override { return {}; }

  Work advance(Work budget) override {
    const unsigned threads = env_.threads();
    const bool has_enough = waiting_.size() >= threads;
    const bool is_shared = has_enough && budget >= env_.tuning<ThreadTuning>().before_starting;
    if (is_shared && threads > 1) env_.context.note("leaves side by side");
    const Work spent = Context::in_parallel(is_shared ? threads : 1, [&](std::size_t /*thread*/) {
      return serve(budget, has_enough ? 1 : threads);
    });
    if (waiting_.empty() && ranks()) env_.findings.raise_dual_bound(env_.findings.limit() + 1);
    if (waiting_.empty() && !env_.findings.has_cover()) env_.findings.settle_count(0);
    return spent;
  }

 private:
  struct Branch {
    Task task;
    std::unique_ptr<Piece> piece{};
    Cover taken{};
  };

  [[nodiscard]] bool ranks() const { return env_.question.kind == Question::Kind::best; }

  Work serve(Work budget, unsigned threads) {
    Work spent = 0;
    while (spent < budget && (spent == 0 || !env_.should_pause()) &&
           (ranks() || !env_.findings.has_cover())) {
      std::optional<Branch> branch = take_next();
      if (!branch) break;
      if (!branch->piece) {
        spent += env_.root.work_to_load() + 1;
        if (!ask(*branch)) continue;
      }
      spent += branch->piece->advance(budget - std::min(spent, budget - 1), threads);
      if (std::optional<Cover> cover = branch->piece->best_cover()) {
        cover->insert(cover->end(), branch->taken.begin(), branch->taken.end());
        env_.findings.offer(*cover);
      }
      if (!branch->piece->findings().is_answered()) put_back(std::move(*branch));
    }
    return spent;
  }

  std::optional<Branch> take_next() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) return std::nullopt;
    Branch branch = std::move(waiting_.front());
    waiting_.pop_front();
    return branch;
  }

  void put_back(Branch branch) {
    const std::scoped_lock lock(mutex_);
    const std::size_t ahead =
        std::min(waiting_.size(), env_.tuning<OrbitalTuning>().leaves_in_turns - 1);
    waiting_.insert(waiting_.begin() + static_cast<std::ptrdiff_t>(ahead), std::move(branch));
  }

  /// False if it clearly has no cover.
  bool ask(Branch& branch) {
    const auto rest = restrict_to(env_.context, env_.question.problem, branch.task);
    if (!rest) return false;
    branch.taken = rest->taken;
    Piece::Terms terms{.is_orbital_leaf = true};
    if (ranks()) {
      terms.kind = Question::Kind::best;
      terms.limit = 1;
      terms.highest = env_.findings.limit() - env_.question.objective->total(branch.taken);
    }
    branch.piece = std::make_unique<Piece>(env_, *rest);
    branch.piece->ask(terms);
    return true;
  }

  EngineContext env_;
  std::mutex mutex_;  // Guards `waiting_` during a turn.
  std::deque<Branch> waiting_;
};

}  // namespace

std::unique_ptr<Engine> search_leaves(const EngineContext& env,
                                      const std::vector<OrbitalTree::Leaf>& leaves) {
  return std::make_unique<LeafSearcher>(env, leaves);
}

}  // namespace dlx::detail
