#pragma once

#include "model/task.hpp"
#include "search/links_search.hpp"
#include "search/simd/simd_search.hpp"
#include "search/tally.hpp"

#include <dlx/random.hpp>
#include <dlx/settings.hpp>

#include <optional>
#include <span>
#include <vector>

namespace dlx::detail {

/// Visits the covers of one task at a time, and can pause anywhere. It dances links while the
/// subproblem is large, and hands each small one to bit rows. Pauses do not change its course.
class Search {
 public:
  enum class Appetite {
    all,  ///< The caller means to see every cover.
    few,  ///< It wants the first covers soon.
    any,  ///< It restarts until it has one, so each start should go another way.
  };

  /// Adds the covers it finds to `covers`, unless that is null.
  Search(const Problem& problem, const Settings& settings, Appetite appetite, CoverBatch* covers,
         std::uint64_t seed = 0);

  void start(const Task& task);
  /// Searches until `done()` reaches `limit` or the task is exhausted.
  Halt advance(Tally limit);
  /// Totals over all tasks so far.
  [[nodiscard]] Tally done() const { return done_; }

  /// What is left of the task, after `start` or `Halt::enough_nodes`.
  [[nodiscard]] Task remainder() const;

 private:
  enum class Stage { loading, at_links_node, leaving_links_node, in_simd, exhausted };

  void load();
  bool hold_whole_problem();
  void add_links_cover();
  [[nodiscard]] bool suits_simd(std::size_t items, std::size_t options) const;
  [[nodiscard]] bool should_hand_over() const;

  const Problem& problem_;
  Engine engine_;
  CoverBatch* covers_;
  /// One for each item if the search learns, else none. An item's weight grows each time it is
  /// left without options, and heavy items are chosen early (Boussemart and others, ECAI 2004).
  std::vector<float> weights_;
  std::optional<Random> random_;
  Task task_;
  Subproblem subproblem_;
  std::size_t uses_an_option_ = 1;
  LinksSearch links_;
  SimdSearch simd_;
  bool uses_links_ = false;
  std::size_t loads_ = 0;
  bool holds_whole_problem_ = false;
  Stage stage_ = Stage::exhausted;
  Tally done_;
};

}  // namespace dlx::detail
