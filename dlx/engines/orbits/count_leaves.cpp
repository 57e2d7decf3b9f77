#include "engines/orbits/leaves.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

/// Counts one leaf after another, from the last, so that each has all the threads and memory. The
/// largest is put last: it shows soonest if the whole is better left in one piece.
class LeafCounter : public Engine {
 public:
  LeafCounter(const Brief& brief, std::vector<Unfolding::Leaf> leaves, BigCount covers)
      : brief_(brief), leaves_(std::move(leaves)), covers_(std::move(covers)) {
    std::ranges::stable_sort(leaves_, std::less(), &Unfolding::Leaf::size);
    for (const Unfolding::Leaf& leaf : leaves_) size_later_ += leaf.size;
  }

  [[nodiscard]] Outlook outlook() const override {
    Outlook outlook{.stake = is_memo_ahead_ ? 0 : brief_.tuning().symmetry.stake};
    const std::optional<double> at_hand = inquiry_ ? inquiry_->forecast() : 0.0;
    const auto begun = static_cast<double>(leaves_done_ + (inquiry_ ? 1 : 0));
    if (!at_hand || begun == 0) return outlook;
    // Backtracking's work goes with the sizes, but a memo's is much the same for every leaf.
    const auto later = static_cast<double>(leaves_.size() - (inquiry_ ? 1 : 0));
    const double doubt = 1 + brief_.tuning().symmetry.doubt_of_memo / begun;
    const double rest =
        is_memo_ahead_ ? doubt * later / begun : as_real(size_later_) / (as_real(size_begun_) + 1);
    outlook.forecast = *at_hand;
    if (rest > 0) *outlook.forecast += rest * (static_cast<double>(spent_) + *at_hand);
    return outlook;
  }

  Work advance(Work budget) override {
    const Work before = spent_;
    while (!leaves_.empty()) {
      if (!inquiry_) ask();
      spent_ += inquiry_->advance(budget - std::min(spent_ - before, budget - 1));
      if (leaves_done_ == 0) is_memo_ahead_ = inquiry_->is_memo_ahead();
      const Findings& findings = inquiry_->findings();
      const BigCount covers = covers_ + leaves_.back().weight * findings.at_least();
      brief_.findings.raise_count(covers);
      if (findings.is_count_exact()) {
        covers_ = covers;
        inquiry_.reset();
        leaves_.pop_back();
        ++leaves_done_;
      }
      if (spent_ - before >= budget || brief_.should_pause()) break;
    }
    if (leaves_.empty()) brief_.findings.settle_count(covers_);
    return spent_ - before;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    Snapshot snapshot{covers_, {}};
    for (const Unfolding::Leaf& leaf : leaves_) {
      const bool is_at_hand = inquiry_ && &leaf == &leaves_.back();
      const Snapshot left = is_at_hand ? inquiry_->snapshot() : Snapshot{0, {leaf.task}};
      snapshot.covers += leaf.weight * left.covers;
      snapshot.open.insert(snapshot.open.end(), left.open.begin(), left.open.end());
      snapshot.weights.resize(snapshot.open.size(), leaf.weight);
    }
    return snapshot;
  }

 private:
  void ask() {
    const Question& whole = brief_.question;
    const Task& task = leaves_.back().task;
    Question question{.problem = whole.problem,
                      .kind = Question::Kind::count,
                      .root = fork_count(task) == 0 ? task : whole.root,
                      .memo = whole.memo,
                      .is_unfolded = true};
    if (fork_count(task) > 0) question.part = {task};
    if (whole.saved) question.saved = {0, {task}};
    inquiry_ = brief_.ask(brief_.context, std::move(question));
    spent_ += 5000;
    size_later_ -= leaves_.back().size;
    size_begun_ += leaves_.back().size;
  }

  Brief brief_;
  std::vector<Unfolding::Leaf> leaves_;
  /// Of the leaves that are done.
  BigCount covers_;
  std::size_t leaves_done_ = 0;
  /// In the first leaf.
  bool is_memo_ahead_ = false;
  BigCount size_begun_;
  BigCount size_later_;
  std::unique_ptr<Inquiry> inquiry_;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> count_leaves(const Brief& brief, std::vector<Unfolding::Leaf> leaves,
                                     BigCount covers) {
  return std::make_unique<LeafCounter>(brief, std::move(leaves), std::move(covers));
}

}  // namespace dlx::detail
