#pragma once

#include "core/search/links_search.hpp"
#include "core/search/simd/simd_search.hpp"
#include "model/task.hpp"
#include "run/context.hpp"

#include <vector>

namespace dlx::detail {

/// Visits the covers of one task at a time, and can pause anywhere. It dances links while the
/// subproblem is large, and hands each small one to bit rows. Pauses do not change its course.
class Search {
 public:
  enum class Style {
    exhaustive,   ///< The caller means to see every cover.
    cautious,     ///< It may, but a rival might be done within a millisecond.
    depth_first,  ///< It wants the first covers soon.
  };

  /// If it `is_reused`, it packs the whole problem at once where it can, for all tasks to share.
  explicit Search(const Problem& problem, bool is_reused = false);

  /// Comes before each run, whose course then owes nothing to earlier ones. The covers found are
  /// added to `covers`, unless that is null.
  void prepare(Context& context, Style style, CoverBatch* covers);

  void start(const Task& task);
  /// Searches until a figure of `done()` reaches that of `limit`, or the task is exhausted.
  Halt advance(Tally limit);
  /// Over all tasks of the run.
  [[nodiscard]] Tally done() const { return done_; }

  /// What is left of the task, after `start` or `Halt::enough_effort`.
  [[nodiscard]] Task remainder() const;

 private:
  enum class Stage { loading, at_links_node, leaving_links_node, in_simd, exhausted };

  [[nodiscard]] Breadth breadth_for(Style style) const;
  void load();
  bool hold_whole_problem();
  void start_simd(const Subproblem& subproblem);
  void count_work_of_links();
  bool visit_links_node();
  [[nodiscard]] bool suits_simd(std::size_t items, std::size_t options) const;

  const Problem& problem_;
  std::size_t primary_items_ = 0;
  bool is_reused_;
  Context* context_ = nullptr;
  dlx::Engine wanted_ = dlx::Engine::automatic;
  bool is_watched_ = false;
  CoverBatch* covers_ = nullptr;
  /// Once it is loaded, only the steps that are not replayed on the links.
  Task task_;
  Subproblem subproblem_;
  std::size_t uses_an_option_ = 1;
  LinksSearch links_;
  Work links_work_counted_ = 0;
  SimdSearch simd_;
  bool uses_links_ = false;
  std::size_t loads_ = 0;
  /// Whether the first packing of `simd_` is of the whole problem.
  bool holds_whole_problem_ = false;
  Stage stage_ = Stage::exhausted;
  Tally done_;
};

}  // namespace dlx::detail
