#include "engines/orbital/leaves.hpp"
#include "engines/orbital/tuning.hpp"
#include "engines/piece.hpp"

#include <list>

namespace dlx::detail {
namespace {

/// A few leaves take turns, as any one of them may hide its covers well or have none.
class LeafSearcher : public Engine {
 public:
  LeafSearcher(const EngineContext& env, const std::vector<OrbitalTree::Leaf>& leaves) : env_(env) {
    for (const OrbitalTree::Leaf& leaf : leaves) waiting_.push_back({leaf.task});
  }

  [[nodiscard]] TurnRequest request() const override { return {}; }

  Work advance(Work budget) override {
    Work spent = 0;
    while (!waiting_.empty() && spent < budget && (spent == 0 || !env_.should_pause()) &&
           (ranks() || !env_.findings.has_cover()))
      spent += advance_next(budget - spent);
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

  Work advance_next(Work budget) {
    Branch& branch = waiting_.front();
    const Work loading = branch.piece ? 0 : env_.root.work_to_load();
    if (!branch.piece && !ask(branch)) {
      waiting_.pop_front();
      return loading + 1;
    }
    const Work work = branch.piece->advance(budget);
    if (std::optional<Cover> cover = branch.piece->best_cover()) {
      cover->insert(cover->end(), branch.taken.begin(), branch.taken.end());
      env_.findings.offer(*cover);
    }
    if (branch.piece->findings().is_answered()) {
      waiting_.pop_front();
    } else {
      const std::size_t in_turns =
          std::min(waiting_.size(), env_.tuning<OrbitalTuning>().leaves_in_turns);
      waiting_.splice(std::next(waiting_.begin(), static_cast<std::ptrdiff_t>(in_turns)), waiting_,
                      waiting_.begin());
    }
    return loading + work;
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
  std::list<Branch> waiting_;
};

}  // namespace

std::unique_ptr<Engine> search_leaves(const EngineContext& env,
                                      const std::vector<OrbitalTree::Leaf>& leaves) {
  return std::make_unique<LeafSearcher>(env, leaves);
}

}  // namespace dlx::detail
