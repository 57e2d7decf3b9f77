#pragma once

#include "core/question/best_covers.hpp"
#include "core/question/cover_set.hpp"
#include "core/question/histogram.hpp"
#include "core/question/question.hpp"

#include <atomic>
#include <mutex>

namespace dlx::detail {

/// What the engines have learnt about one question. It only grows, so a longer run never has a
/// worse answer. Any thread may call it.
class Findings {
 public:
  Findings(Context& context, const Question& question);

  /// A cover of the root from any engine, which may have been offered before. False if it was not
  /// taken, because the turn is over or no more can be remembered.
  bool offer(std::span<const OptionId> cover);
  /// Covers from the one search that meets each of them once. False if not all were taken.
  bool offer_in_turn(const CoverBatch& covers);
  /// A draw of a sample. False if no more are wanted.
  bool show_draw(std::span<const OptionId> cover);

  /// There are at least this many covers, or exactly this many.
  void raise_count(const BigCount& covers);
  void settle_count(const BigCount& covers);
  /// The same from an engine that has offered them all, which settles a ranking too.
  void settle_visited(const BigCount& covers);
  /// The answer to a tally.
  void settle_bins(std::vector<Bin> bins);
  /// For a ranking; see `BestCovers`.
  void raise_dual_bound(Total dual_bound);
  [[nodiscard]] Total dual_bound() const;
  [[nodiscard]] Total limit() const;
  [[nodiscard]] Total bound() const;
  [[nodiscard]] std::optional<Total> least() const;
  [[nodiscard]] std::optional<Cover> cheapest() const;

  [[nodiscard]] bool is_answered() const { return is_answered_; }
  /// Also true when a pulled list has covers waiting, until `resume`; and when one of the engines
  /// that run side by side is through with its turn, so that no thread waits for another.
  [[nodiscard]] bool ends_turn() const { return is_answered_ || is_paused_ || is_turn_over_; }
  void resume() { is_paused_ = false; }
  void set_turn_over(bool is_over) { is_turn_over_ = is_over; }
  [[nodiscard]] bool has_cover() const { return has_cover_; }

  /// Whether covers that are offered out of turn can still bring the answer nearer.
  [[nodiscard]] bool wants_offers() const;

  // The rest are for between turns.
  /// Whether the search in turn has met as many covers as the others, and at least one.
  [[nodiscard]] bool search_keeps_up() const {
    return in_turn_ > 0 && in_turn_ >= out_of_turn_.size();
  }
  /// The search in turn will meet its covers again. Only while `wants_offers` holds of a list.
  void start_over();
  void note_met_in_turn(std::uint64_t covers) { in_turn_ = std::max(in_turn_, covers); }

  [[nodiscard]] const BigCount& at_least() const { return at_least_; }
  [[nodiscard]] bool is_count_exact() const { return is_count_exact_; }
  /// Of a list or a sample.
  [[nodiscard]] std::uint64_t shown() const { return shown_; }
  [[nodiscard]] bool has_had_enough() const { return has_had_enough_; }
  std::optional<Cover>& found() { return found_; }
  Ranking take_ranking() { return best_.value().take(); }
  /// Of a tally that is answered.
  std::vector<Bin> take_bins() { return bins_ ? std::move(*bins_) : histogram_.value().bins(); }

 private:
  using Kind = Question::Kind;

  bool take_out_of_turn(std::span<const OptionId> cover);
  bool take_in_turn(std::span<const OptionId> cover);
  void rank(std::span<const OptionId> cover);
  bool show(std::span<const OptionId> cover);
  [[nodiscard]] bool has_room_for_offers() const;
  void review();

  Context& context_;
  const Question& question_;
  std::atomic<bool> is_answered_ = false;
  std::atomic<bool> is_paused_ = false;
  std::atomic<bool> is_turn_over_ = false;
  std::atomic<bool> has_cover_ = false;

  mutable std::mutex mutex_;  // Guards the rest, and is held while the visitor runs.
  BigCount at_least_;
  bool is_count_exact_ = false;
  std::optional<Cover> found_;
  std::optional<BestCovers> best_;
  /// Of the covers met in turn, and of all.
  std::optional<Histogram> histogram_;
  std::optional<std::vector<Bin>> bins_;
  std::uint64_t shown_ = 0;
  bool has_had_enough_ = false;
  /// A cover is shown or counted once, so those from either source are kept while both run.
  CoverSet out_of_turn_;
  CoverSet first_in_turn_;
  std::uint64_t in_turn_ = 0;
};

}  // namespace dlx::detail
