#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>

namespace dlx::detail {

struct TreeDpTuning {
  /// Its budget share for making a plan, and for going on with none in sight.
  /// They are small because backtracking's forecast can be 20 times too high.
  double budget_share = 0.02;
  double budget_share_without_plan = 0.005;
  /// A bound settles far more rankings than it does.
  double priority_in_ranking = 0.1;
  /// There it also waits for this many times its set-up, as the first plan is made in one step.
  Work starts_in_ranking = 5;
  /// But if the items come in layers of at most this many, it runs alone for this many times its
  /// set-up.
  std::size_t widest_thin_layer = 24;
  Work starts_if_thin = 15;
  Work start_a_use = 100;
  /// Interchangeable options are counted by formula if an item has room for this many.
  std::uint32_t quota_to_bundle = 4;

  /// Trying ten orders of the items for a path costs this for each use. Past this many pairs of
  /// items in options, only the order given is tried.
  Work path_a_use = 300;
  std::uint64_t most_pairs = 20'000'000;
  /// In bits. Forks are swept together only along a narrow path.
  std::int64_t widest_path = 1024;
  std::int64_t widest_with_forks = 16;
  /// No path is tried if the first tree takes less than planning this many.
  double paths_a_quick_tree = 8;
  /// Further trees are tried up to this share of the best plan's bound, if one has come within a
  /// factor of `near_miss` and is not hopeless.
  double planning_share = 0.05;
  std::uint64_t most_trees = 64;
  double near_miss = 3;
  double hopeless = 1e15;
  /// An elimination counts the edges that it would add until it has had this much for each edge.
  /// Its scores are blurred by up to this many 256ths. It takes out no vertex with more
  /// neighbors.
  Work fill_an_edge = 5000;
  std::uint64_t blur = 100;
  std::size_t most_neighbors = 64;

  /// The moves between two looks at the limits, on one thread and on several.
  std::size_t moves_a_step = 1 << 13;
  std::size_t moves_a_shared_step = 1 << 17;
  /// A smaller table is crossed in less time than it takes to start threads.
  std::size_t keys_worth_threads = 1 << 15;
  /// Each thread writes to every other, so the overhead grows as the square of this.
  unsigned most_threads = 16;
  /// Past this, the way back is worked out again rather than kept.
  std::size_t bytes_of_records = 64 << 20;
  /// Where it is only asked whether there is a cover, it gives up at this many keys.
  std::size_t most_keys_to_refute = 1 << 20;

  /// The search for components gets this share of the sweep's forecast, or all of it while its
  /// own, times the doubt, is lower. It never gets more than this many times what the sweep has
  /// had.
  double share_of_search = 0.003;
  double doubt_of_search = 2;
  double most_lead_of_search = 8;
  Work search_a_step = 100'000;
  Work shared_search_a_step = 5'000'000;
  /// It branches on the option with the most items that still matter, and these add to that.
  float pull_of_need = 1;
  float pull_of_root = 4;
  float pull_of_activity = 1;
  float activity_growth = 1.02F;

  /// A sample is drawn this way if that needs no more than this for each use, and for each leaf
  /// that this many random walks expect in the search tree.
  Work sample_a_use = 5000;
  Work sample_a_leaf = 40;
  std::uint64_t walks = 32;
  /// The covers of the first walk back, and the options in all the covers of any.
  std::size_t first_covers_together = 1024;
  std::size_t options_together = 1 << 21;
};

}  // namespace dlx::detail
