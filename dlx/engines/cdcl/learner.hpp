#pragma once

#include "core/search/luby.hpp"
#include "engines/cdcl/analysis.hpp"
#include "engines/cdcl/beliefs.hpp"
#include "engines/cdcl/exchange.hpp"
#include "engines/cdcl/tuning.hpp"

#include <optional>

namespace dlx::detail {

/// A search that learns a clause from each dead end, so that it never fails the same way twice and
/// loses little by starting over. It meets each cover once.
class Learner {
 public:
  /// What it decides next.
  enum class Guide {
    conflicts,  ///< The item that has failed most of late, for its size. Good for proofs.
    beliefs,    ///< The likeliest option of all. Good for a rare cover among large items.
  };

  Learner(Context& context, const Incidence& incidence, Guide guide, Exchange& exchange,
          std::size_t thread);

  /// Searches until a figure of `done()` reaches that of `limit`, or it has met a cover.
  Halt advance(Tally limit);
  [[nodiscard]] Tally done() const { return {nodes_, covers_, work_ + trail_.work()}; }
  /// After `Halt::enough_covers`.
  [[nodiscard]] Cover cover() const { return trail_.taken(); }
  [[nodiscard]] bool is_in_first_run() const { return runs_ <= 1; }
  [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }
  [[nodiscard]] double mean_glue() const { return mean_glue_; }

 private:
  void learn();
  void bump_rows();
  void remember_longest_start();
  void restart();
  bool rule_out_cover();
  std::optional<Literal> choose();
  Trail::Row most_troubled_row();
  Variable best_option(Trail::Row row);
  Variable likeliest_option();

  Context& context_;
  const CdclTuning& tuning_;
  const Incidence& incidence_;
  Guide guide_;
  Exchange& exchange_;
  std::size_t thread_;
  /// Learnt since the last restart, for the other threads.
  std::vector<Exchange::Clause> to_share_;
  Random random_;
  Trail trail_;
  Analysis analysis_;
  Beliefs beliefs_;

  /// By row: its part in recent conflicts, and the last conflict that added to it. A row that can
  /// be filled by options of its own alone can wait until the end, so its activity stays 0.
  std::vector<float> activity_;
  std::vector<std::uint64_t> last_bumped_;
  /// It grows, which makes older activity fade.
  float activity_step_ = 1;
  /// By option: whether it was in the longest start of a cover that had no conflict. The search
  /// steers back there (Biere and Fleury, POS 2020).
  std::vector<bool> is_target_;
  std::size_t longest_start_ = 0;
  /// The next decisions by the present beliefs, the likeliest last.
  std::vector<Variable> shortlist_;
  /// No option before it is free.
  Variable first_free_ = 0;
  bool is_at_cover_ = false;

  /// Of the latest clauses. The lower it is, the more a clause prunes.
  double mean_glue_;
  Luby lengths_;
  std::uint64_t runs_ = 0;
  std::uint64_t conflicts_ = 0;
  std::uint64_t restart_at_ = 0;
  std::uint64_t forget_at_;
  std::uint64_t times_forgotten_ = 0;
  Work update_beliefs_at_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t covers_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail
