#include "engines/orbital/leaves.hpp"
#include "engines/orbital/tuning.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

/// Counts one leaf after another, from the last, so that each has all the threads and memory. The
/// largest is put last: it shows soonest if the whole is better left in one piece.
class LeafCounter : public Engine {
 public:
  LeafCounter(const EngineContext& env, std::vector<OrbitalTree::Leaf> leaves, BigCount covers)
      : env_(env), leaves_(std::move(leaves)), covers_(std::move(covers)) {
    std::ranges::stable_sort(leaves_, std::less(), &OrbitalTree::Leaf::size);
    for (const OrbitalTree::Leaf& leaf : leaves_) size_later_ += leaf.size;
  }

  [[nodiscard]] TurnRequest request() const override {
    TurnRequest request{.budget_share =
                            is_dp_ahead_ ? 0 : env_.tuning<OrbitalTuning>().budget_share};
    const std::optional<double> at_hand = subsolve_ ? subsolve_->forecast() : 0.0;
    const auto begun = static_cast<double>(leaves_done_ + (subsolve_ ? 1 : 0));
    if (!at_hand || begun == 0) return request;
    // Backtracking's work goes with the sizes, but a dynamic program's is much the same for every
    // leaf.
    const auto later = static_cast<double>(leaves_.size() - (subsolve_ ? 1 : 0));
    const double doubt = 1 + env_.tuning<OrbitalTuning>().doubt_of_dp / begun;
    const double rest =
        is_dp_ahead_ ? doubt * later / begun : as_real(size_later_) / (as_real(size_begun_) + 1);
    request.forecast = *at_hand;
    if (rest > 0) *request.forecast += rest * (static_cast<double>(spent_) + *at_hand);
    return request;
  }

  Work advance(Work budget) override {
    const Work before = spent_;
    while (!leaves_.empty()) {
      if (!subsolve_) ask();
      spent_ += subsolve_->advance(budget - std::min(spent_ - before, budget - 1));
      if (leaves_done_ == 0) is_dp_ahead_ = subsolve_->is_dp_ahead();
      const Findings& findings = subsolve_->findings();
      const BigCount covers = covers_ + leaves_.back().multiple * findings.at_least();
      env_.findings.raise_count(covers);
      if (findings.is_count_exact()) {
        covers_ = covers;
        subsolve_.reset();
        leaves_.pop_back();
        ++leaves_done_;
      }
      if (spent_ - before >= budget || env_.should_pause()) break;
    }
    if (leaves_.empty()) env_.findings.settle_count(covers_);
    return spent_ - before;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    Snapshot snapshot{covers_, {}};
    for (const OrbitalTree::Leaf& leaf : leaves_) {
      const bool is_at_hand = subsolve_ && &leaf == &leaves_.back();
      const Snapshot left = is_at_hand ? subsolve_->snapshot() : Snapshot{0, {leaf.task}};
      snapshot.covers += leaf.multiple * left.covers;
      snapshot.open.insert(snapshot.open.end(), left.open.begin(), left.open.end());
      snapshot.multiples.resize(snapshot.open.size(), leaf.multiple);
    }
    return snapshot;
  }

 private:
  void ask() {
    const Question& whole = env_.question;
    const Task& task = leaves_.back().task;
    Question question{.problem = whole.problem,
                      .kind = Question::Kind::count,
                      .root = fork_count(task) == 0 ? task : whole.root,
                      .memo = whole.memo,
                      .is_orbital_leaf = true};
    if (fork_count(task) > 0) question.part = {task};
    if (whole.saved) question.saved = {0, {task}};
    subsolve_ = env_.ask(env_.context, std::move(question));
    spent_ += 5000;
    size_later_ -= leaves_.back().size;
    size_begun_ += leaves_.back().size;
  }

  EngineContext env_;
  std::vector<OrbitalTree::Leaf> leaves_;
  /// Of the leaves that are done.
  BigCount covers_;
  std::size_t leaves_done_ = 0;
  /// In the first leaf.
  bool is_dp_ahead_ = false;
  BigCount size_begun_;
  BigCount size_later_;
  std::unique_ptr<Subsolve> subsolve_;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> count_leaves(const EngineContext& env,
                                     std::vector<OrbitalTree::Leaf> leaves, BigCount covers) {
  return std::make_unique<LeafCounter>(env, std::move(leaves), std::move(covers));
}

}  // namespace dlx::detail
