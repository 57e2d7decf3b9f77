#pragma once

#include "run/work.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace dlx::detail {

/// Every value that steers a search. No count or cost depends on any. Tests lower them, so that
/// tiny problems take the paths of large ones.
struct Tuning {
  struct Scheduler {
    /// An engine that looks like losing still gets this much beside the winner's 1, as forecasts
    /// can be far off. Three losers then cost under 8%.
    double least_weight = 0.025;
    /// An engine is in sight of its end if it needs at most this many times the work done so far.
    double horizon = 10'000;
    /// Turns grow with the work done, so their overhead fades. The longest still lets progress and
    /// checkpoints come on time.
    Work shortest_turn = 20'000;
    Work longest_turn = 100'000'000;
    /// What an engine needs to set itself up.
    Work loading_a_use = 15;
    /// A floor that needs at most this many more doublings of its work is within reach. Its pace
    /// says nothing until its engine has had this much.
    double doublings_in_reach = 8;
    Work work_to_judge_climb = 20'000'000;
    /// The names of engines to do without, so that a test or a benchmark sees what the others do.
    std::span<const std::string_view> left_out{};
  } scheduler{};

  struct Threads {
    /// A thread looks at the limits, and at whether another is idle, this often.
    Work slice = 500'000;
    /// Most small searches are over sooner, and starting a thread takes a tenth as long.
    Work before_starting = 1'000'000;
    /// Each branch split off a task loads the problem anew, so a task with more is searched whole.
    std::size_t most_forks_to_split = 64;
  } threads{};

  struct Search {
    /// A node on bit rows costs items * options, and one on links about options * length^2 / items.
    /// So links win only past this many options, and past this many items for each use of an
    /// option.
    std::size_t options_always_packed = 1024;
    std::size_t packed_items_a_use = 64;
    /// In nodes under the one at hand, and measured. Speed changes little within a factor of two.
    float scans_a_repacking_costs = 24;
    float smallest_endgame = 20;
    float small_endgame = 100;
    float largest_endgame = 1200;
    float smallest_sliced = 500;
    float largest_sliced = 100'000;
    /// Breadth first cannot pause. Under a node limit it waits for this many nodes, and takes no
    /// more than were done before it, so the course is the same whatever the limit.
    std::uint64_t limited_depth_first = 2000;
    /// Where a rival may be quicker, it takes at most about half of what pricing a Sudoku does.
    /// It waits for these nodes too, unless the root has so few options that it may well finish.
    std::uint64_t cautious_breadth = 12'000;
    std::uint64_t cautious_depth_first = 100;
    std::size_t options_to_finish = 230;
    /// With colors, any branch is taken to cost and to gain this much. It costs 1 more if it goes
    /// on, and gains 1 more if it fails at once.
    float cost_of_branch = 0.5F;
    float gain_of_branch = 0.4F;
    /// How much the latest branch on an item counts against all the earlier ones.
    float weight_of_latest = 0.01F;
    /// A fork with more branches is dealt to a part as one task, since its branches written out
    /// would be quadratic.
    std::size_t widest_fork_written_out = 64;
  } search{};

  struct Backtracking {
    /// It runs alone at first, so that an easy problem meets no other engine: for a few times what
    /// loading takes, for a dive to the bottom of the tree, and in a count for as long as planning
    /// a small sweep would take.
    Work opening_a_use = 80;
    std::uint64_t opening_nodes_an_item = 1;
    Work opening_of_count = 2'000'000;
    /// A count with a lower limit wants its first covers soon, rather than all covers cheaply.
    std::uint64_t few_covers = 100;
    /// Its weight where its own progress is all that a checkpoint may get.
    double weight_with_checkpoint = 0.25;
    /// Threads seldom wait for each other at these sizes of batch.
    std::uint64_t covers_shown_together = 32;
    std::uint64_t covers_ranked_together = 1024;
  } backtracking{};

  struct Scouts {
    /// The share of a full search's forecast that each bets on its having no cover.
    double stake = 0.005;
    /// Before a ranking, whose prices find covers too, each has only this much of a try.
    Work try_before_ranking = 500'000;
    /// The covers that they find out of turn must be remembered, up to this many options in all.
    std::size_t most_remembered = 4'000'000;
    /// Once backtracking has met this many covers, it needs no help.
    std::size_t covers_in_flow = 256;
  } scouts{};

  struct Learning {
    /// Clauses of this glue earn a weight of 1 where conflicts lead, and `good_glue` where beliefs
    /// do. The one weight falls with the glue as the other rises, within these bounds.
    double poor_glue = 26;
    double good_glue = 6;
    double least_weight = 0.5;
    double most_weight = 5;
    /// The conflicts of the shortest run. Beliefs go wrong early or not at all, so theirs are
    /// short.
    std::uint64_t run_by_conflicts = 300;
    std::uint64_t run_by_beliefs = 30;
    /// The interval grows as the square root of the times that clauses were forgotten.
    std::uint64_t conflicts_before_forgetting = 1000;
    double share_kept = 0.4;
    /// Each conflict counts this much more than the one before.
    float blame_growth = 1.02F;
    /// Past this many open rows, only those that were most blamed at the last restart are compared.
    std::size_t rows_compared = 1000;
    /// Where conflicts lead, the search gets this many times the work of the beliefs.
    Work search_between_beliefs = 8;
    /// Where beliefs lead: the passes before the first decision, and the open rows for each further
    /// decision that one pass must serve.
    int first_passes = 10;
    std::size_t rows_a_decision = 200;
    float noise = 0.1F;
  } learning{};

  struct Consistency {
    /// Its table has a bit for each pair of options, and each level of its search a word an item.
    std::size_t most_options = 12'000;
    std::size_t most_items = 4000;
    /// It gives up after these probes, unless this share of the options that they removed would
    /// have been left by forced moves alone.
    std::uint64_t probes_to_judge = 30;
    double least_edge = 0.08;
    double weight_of_probing = 10;
    /// That of a ranking's best forecast, until there is a cover.
    double stake_in_ranking = 0.005;
    /// Where a few covers are wanted, its weight goes with its *nearness*: the work done over the
    /// work left.
    double weight_a_nearness = 500;
    double least_weight = 0.3;
    double most_weight = 40;
    /// It then also goes first on a small problem: for its probing, for as much search again, and
    /// for as long as it is this near. But that ends after this work for each use.
    std::size_t options_to_go_first = 3000;
    double nearness_to_go_first = 0.3;
    Work going_first_a_use = 2000;
    /// A subtree is taken to grow as its options to the power of two to the `squarings`. No option
    /// counts for less than `least_share`, so that of two hopeless items the smaller is chosen.
    int squarings = 4;
    float least_share = 0.0005F;
    /// How much the latest outcome of an option counts against all the earlier ones.
    float weight_of_latest = 0.2F;
  } consistency{};

  struct Walk {
    /// Once it has taken this many times the steps that led to its best state, it is stalled.
    std::uint64_t patience = 3;
    double weight_when_stalled = 0.08;
    /// Urgency starts here. After this many rises for each row, all fall half way back.
    std::int64_t least_urgency = 4;
    std::size_t urges_a_row = 2;
    /// An option that is ejected stays out for up to this many steps.
    std::uint64_t longest_ban = 4;
    /// The options dropped from a cover, to look for another.
    std::size_t kick = 8;
  } walk{};

  struct Weights {
    double weight = 1;
    /// Any refutation needs a weight of at least 1 over what the items lack or exceed in all. Below
    /// the first of these it has only a small chance, and below the second it gives up.
    double doubtful = 0.5;
    double hopeless = 0.01;
    double weight_when_doubtful = 0.1;
  } weights{};

  struct Residues {
    /// For powers of 2. Each further prime refutes less often, and gets less.
    double weight = 1;
    /// Its table grows with the items times the width of the problem.
    std::size_t most_bytes = 64 << 20;
  } residues{};

  struct Simplifying {
    /// Each rule stops after this much work for each use.
    Work a_use = 100;
    /// Unless a few covers are all that is wanted, it waits until the engines have had this much,
    /// and while any of them is further than this on its way. So it adds little to a short search.
    Work wait = 5'000'000;
    double most_done = 0.05;
    /// The engines start over only if it has saved this share of the uses.
    double least_gain = 0.05;
  } simplifying{};

  struct Memo {
    /// The share of backtracking's forecast to bet on a plan, and on going on with none in sight.
    /// They are small because that forecast can be 20 times too high.
    double stake = 0.02;
    double stake_without_plan = 0.005;
    /// In a ranking, that bet is made slowly, since a bound settles far more of those.
    double weight_in_ranking = 0.1;
    /// There it also waits for this many times its set-up, as the first plan is made in one step.
    Work starts_in_ranking = 5;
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
    double stake_of_search = 0.003;
    double doubt_of_search = 2;
    double most_lead_of_search = 8;
    Work search_a_step = 100'000;
    Work shared_search_a_step = 2'000'000;
    /// It branches on the option with the most items that still matter, and these add to that.
    float pull_of_need = 1;
    float pull_of_root = 4;
    float pull_of_blame = 1;
    float blame_growth = 1.02F;

    /// A sample is drawn this way if that needs no more than this for each use, and for each leaf
    /// that this many random walks expect in the search tree.
    Work sample_a_use = 5000;
    Work sample_a_leaf = 40;
    std::uint64_t walks = 32;
    /// The covers of the first walk back, and the options in all the covers of any.
    std::size_t first_covers_together = 1024;
    std::size_t options_together = 1 << 21;
  } memo{};

  struct Factors {
    /// Looking for them is cheap beside what they save.
    double stake = 0.02;
    Work splitting_a_use = 30;
    /// A bound settles most rankings before the look is worth it.
    double weight_in_ranking = 0.1;
    /// Components of at most this many options stay together, as one sweep settles them all.
    std::size_t small_component = 64;
  } factors{};

  /// Measured on target Sudoku and crew scheduling.
  struct Prices {
    /// The share of the time to list every cover that is bet on pruning, and the least that pricing
    /// takes for each use.
    double stake = 1;
    Work need_a_use = 250;
    /// They leave colors out, and scale slowly where an item has room for several options.
    double weight_unless_plain = 0.3;
    /// Costs differ by whole units. At twice this, a few target Sudokus in a thousand take seconds.
    double lowest_temperature = 0.05;
    /// The root is cooled to this share of the slack at which costs matter, and a pass runs at this
    /// share of its gap.
    double cooling = 0.01;
    double pass_temperature = 0.02;
    /// The temperature falls by this factor at a time. Smaller steps give hardly better prices.
    double cooling_a_step = 4;
    /// A pass aims this many temperatures above the bound, and each later one this much further.
    double first_width = 4;
    double widening = 1.5;
    /// Rounds of scaling. Most problems need only rough prices. One that has outworked them, by
    /// these nodes for each round, gets four times the rounds at the root and twice those at a
    /// node.
    int root_rounds = 12;
    int most_root_rounds = 192;
    int node_rounds = 10;
    std::uint64_t nodes_a_round = 20;
    /// Scaling ends when no row changes by more. Going too far, as in successive over-relaxation,
    /// makes it converge several times as fast.
    double settled = 0.01;
    double overshoot = 0.8;
    /// An option of this weight is likely enough to lead to a cover, and its absence still tells.
    double ideal_weight = 0.7;
    /// A subtree is visited whole if it takes no more nodes than pricing one costs. That is first
    /// tried with this many options left.
    std::uint64_t nodes_worth_visiting = 300;
    double visitable_options = 200;
    /// Branching prices the whole problem for each option it takes. With this many items, a plain
    /// search among the options within the aim is tried first.
    std::size_t items_for_dive = 2000;
  } prices{};

  struct Cuts {
    /// As for the prices.
    double stake = 1;
    /// Where items are few, the simplex is quicker than the prices, and has this weight for its
    /// first work. Where they are many, it first lets the prices try, which is enough for a Sudoku.
    double first_weight = 3;
    Work first_work = 50'000'000;
    Work set_up_a_use = 60;
    Work wait_a_pair_of_items = 50;
    Work longest_wait = 4'000'000;
    /// The prices are at their best where every item is wanted once. There, a root that the first
    /// try does not solve gives way to them for a while, and the more so the more uses it has.
    Work lull_a_use = 60;
    Work first_try = 500'000;
    double weight_in_lull = 0.1;
    /// A solve with more steps than this is going in circles.
    std::uint64_t steps_a_variable = 20;
    /// The work at the root grows by this factor from one dive to the next. In the tree, dives get
    /// a share.
    Work work_between_dives = 8;
    double diving_share = 0.1;

    /// Cuts are added for as long as the last few rounds close this share of the gap, times the
    /// share that they add to the terms. The best cover may be far from the optimum, so the gap is
    /// taken to be at most a few times what all cuts have gained.
    std::size_t most_rounds = 100;
    std::size_t rounds_compared = 3;
    double least_gain = 0.04;
    double gap_a_gain = 4;
    /// A cut must be broken by this much, and lie this far from the solution.
    double least_violation = 0.02;
    double least_depth = 0.03;
    /// It is left out if its cosine with one of the last few is greater.
    double most_overlap = 0.8;
    std::size_t cuts_compared = 200;
    /// A round adds at most this share to the terms.
    double terms_a_round = 0.3;
    std::uint32_t tries_a_clique = 50;
    /// Filling a clique up takes the square of this.
    std::size_t most_lifted = 100;
    std::size_t odd_sets_a_part = 50;
    /// Elimination takes the square of this in bits.
    std::size_t most_rows_to_eliminate = 8000;

    /// A column is probed until it has these samples of each side. The choice is made once this
    /// many in a row are no better.
    float reliable_samples = 2;
    std::uint64_t steps_a_probe = 15;
    std::size_t probes_in_vain = 6;
    /// Probes get this share of the tree's work, and at first this many times the root's.
    double probing_share = 0.5;
    double first_probing = 1;
    /// A plunge ends once its bound has gone this share of the way from the floor to the limit.
    double deepest_plunge = 0.5;
    /// Past this, each thread goes on depth first.
    std::size_t bytes_of_frontier = 256 << 20;
  } cuts{};

  struct Neighborhoods {
    double stake = 0.2;
    /// It lets the others get this far ahead, as they finish most problems by then.
    Work wait = 5'000'000;
    Work wait_a_use = 100;
    /// Its weight falls once it has had this many times the work that led to its last success.
    double weight = 0.25;
    double work_to_stall = 2;
    double weight_without_proof = 4;

    /// The options freed in a try grow if it is finished, and shrink if not, up to a share of the
    /// cover.
    double first_size = 6;
    double growth = 1.02;
    double shrinking = 0.93;
    double largest_share = 0.6;
    /// The work of a try at the lowest level, and about how many are made before the next level.
    Work least_effort = 200'000;
    std::uint64_t tries_a_step = 8;
    /// In tries for each option of the cover: how long it only goes down, and then how long each
    /// cooling takes. That starts where this share of the tries goes up.
    double patience = 3;
    double cycle = 30;
    double uphill = 0.2;
    /// A try changes the temperature by at most this share.
    double steering = 0.1;
  } neighborhoods{};

  struct Symmetry {
    /// One node of nauty's cannot be stopped, and its time can go with the square of the uses. At
    /// this many it is a quarter of a second, for the colorings of a tree.
    std::size_t most_uses = 100'000;
    /// The work of the first look for a symmetry. A later node may take this many looks.
    Work least_look = 1'000'000;
    Work look_a_use = 500;
    Work looks_a_node = 4;
    /// The share of a count's best forecast to bet on a look, and on unfolding.
    double stake = 0.02;
    double stake_once_found = 0.1;
    double stake_in_ranking = 1;
    /// A small group saves little, so that bet also ends after this many looks for each member.
    double looks_a_member = 4;
    /// Once it has found a group, its weight is half the order, up to a limit.
    double weight_of_look = 0.15;
    double most_weight = 8;
    double weight_in_ranking = 1;
    /// A count goes on only if its leaves stand for this many times their size.
    double least_gain = 1.3;
    /// A memo that suits the first leaf mostly suits the whole, where it merges more. It has yet to
    /// start there, and its first forecast is about this much too high.
    double doubt_of_memo = 30;
    std::size_t leaves_in_turns = 4;
    /// With a smaller tree, parts are split by the plain rule. Stored parts depend on it.
    std::uint64_t leaves_to_split = std::uint64_t{1} << 56;
    /// Up to here, one of its refinements takes at most some hundredths of a second.
    std::size_t most_vertices_for_nauty_to_refine = 15'000;
    /// A group is written out up to this order and these entries. Classes are then counted by
    /// Burnside's lemma, and up to the last order they are listed by trying every member.
    std::size_t most_members = 50'000;
    std::size_t most_entries = 10'000'000;
    std::size_t most_members_to_try = 1000;
    /// With a larger group, forms are kept up to here, and made anew past it.
    std::size_t bytes_of_forms = 128 << 20;
  } symmetry{};

  /// The sizes are in leaves of a node's search tree, for each use that it has left.
  struct Unfolding {
    std::uint64_t walks = 4;
    /// Labelling takes about as long as searching the first of these.
    std::uint64_t leaves_to_label_a_use = 2;
    std::uint64_t leaves_to_branch_a_use = 20;
    /// A node keeps its symmetry for later if it is this large even after dividing by the order.
    std::uint64_t leaves_to_keep_a_use = 200;
    std::uint64_t leaves_to_keep = 0;
    std::uint64_t least_order_to_keep = 24;
    /// Of all nodes together. It keeps no symmetry past an eighth of them.
    std::uint64_t most_tasks = 100'000;
    std::uint64_t most_uses = 100'000'000;
    /// It branches on the item with the least product of these powers: of the items that are like
    /// it, of its options an orbit, and of its branches.
    struct Powers {
      std::int64_t likes = 0;
      std::int64_t members = 0;
      std::int64_t branches = 0;
    };
    Powers keeping{2, 1, 1};
    Powers spending{1, -1, 1};
  } unfolding{};
  /// What a search learns in one leaf is lost to the others, so they had better be few.
  Unfolding unfolding_to_search{.walks = 1,
                                .leaves_to_label_a_use = 0,
                                .leaves_to_branch_a_use = 0,
                                .least_order_to_keep = unlimited,
                                .most_tasks = 16};
  /// Each cover of a leaf will be labelled, so no node is too small.
  Unfolding unfolding_for_classes{.walks = 4,
                                  .leaves_to_label_a_use = 0,
                                  .leaves_to_branch_a_use = 0,
                                  .leaves_to_keep_a_use = 0,
                                  .leaves_to_keep = 100,
                                  .least_order_to_keep = 6,
                                  .keeping = {5, 3, 1},
                                  .spending = {10, -3, 6}};

  struct Why {
    /// The first try at a part of a conflict gets this, and twice what the whole took.
    Work first_try = 2'000'000;
    /// What `refute` gives to each of its two methods.
    Work arithmetic = 300'000'000;
    Work arithmetic_a_use = 2000;
    /// It rounds the weights to each scale up to this, for an argument that a person can check.
    std::int32_t finest_scale = 64;
  } why{};

  struct Estimate {
    /// Enough for the standard error to mean something.
    double probes = 1000;
    /// A subtree that takes this many times a probe's share is left, for one this much smaller.
    double patience = 5;
    double deepening = 8;
  } estimate{};
};

}  // namespace dlx::detail
