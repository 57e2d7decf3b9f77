// Covers up to symmetry. A small group is written out. With a large one, orbital branching leaves
// few covers of each class, and those are told apart by their canonical forms.
#include "core/symmetry/orbital_tree.hpp"
#include "solver/classes/class_set.hpp"
#include "solver/classes/fixed_covers.hpp"
#include "solver/classes/group.hpp"
#include "solver/classes/members.hpp"
#include "solver/classes/tuning.hpp"
#include "solver/queries.hpp"
#include "solver/solve.hpp"

#include <algorithm>
#include <set>

namespace dlx {
namespace detail {
namespace {

void check_generator(const Permutation& image, const Problem& problem, const Task& root) {
  const Permutation images = sorted(image);
  if (images.size() != problem.option_count() ||
      std::ranges::adjacent_find(images) != images.end() ||
      (!images.empty() && images.back() >= images.size()))
    throw Error("a symmetry is of another problem; give a different image for each option");
  std::set<std::pair<OptionId, bool>> steps;
  for (const Step& step : root) steps.emplace(step.option, step.takes());
  for (const auto& [option, takes] : steps) {
    if (!steps.contains({image[option], takes}))
      throw Error("forced or forbidden options break the symmetry; do without them");
  }
}

/// Whether no member maps the sorted `cover` onto a smaller one.
bool is_first_of_class(std::span<const Permutation> members, const Cover& cover) {
  Cover moved(cover.size());
  return std::ranges::all_of(members, [&](const Permutation& image) {
    std::ranges::transform(cover, moved.begin(), [&](OptionId option) { return image[option]; });
    std::ranges::sort(moved);
    return cover <= moved;
  });
}

class Classes {
 public:
  Classes(const Setup& setup, const Settings& settings, const ClassQuery& query)
      : problem_(setup.problem),
        query_(query),
        context_(settings, setup.tuning, setup.trace, query.memory_limit),
        root_(root_task(problem_, settings)) {}

  Result<BigCount> count() {
    return finish([&] {
      if (const auto members = write_out(context_.tuning<ClassesTuning>().most_members))
        return count_fixed_covers(*members);
      visit_leaves([](std::span<const OptionId> /*cover*/) { return true; });
    });
  }

  Result<BigCount> for_each(const Visitor& visit) {
    return finish([&] {
      const auto& tuning = context_.tuning<ClassesTuning>();
      const std::size_t room = tuning.most_entries / (problem_.option_count() + 1) + 8;
      const auto members = write_out(std::min(tuning.most_members_to_try, room));
      if (!members) return visit_leaves(visit);
      context_.note("members tried");
      std::vector<Permutation> all;
      members->for_each(context_, [&](const Permutation& member, std::size_t /*number*/) {
        all.push_back(member);
      });
      visit_covers(root_, visit, [&](const Cover& cover) { return is_first_of_class(all, cover); });
    });
  }

 private:
  Result<BigCount> finish(const std::function<void()>& search) {
    try {
      if (context_.until_stopped(search) == Status::stopped) status_ = Status::stopped;
    } catch (const MemoryBudget::Exhausted&) {
      context_.stop(StopReason::memory);
      status_ = Status::stopped;
    }
    Result<BigCount> result{classes_, status_, context_.finish(status_)};
    result.statistics.engine = engine_;
    result.statistics.memoized = is_memoized_;
    return result;
  }

  /// A group that was given has no diagram to label, and so is always written out.
  std::optional<Members> write_out(std::size_t most) {
    const auto& tuning = context_.tuning<ClassesTuning>();
    const std::size_t options = problem_.option_count();
    const std::size_t room = tuning.most_entries / (options + 1);
    if (!query_.generators) {
      Group group = find_group(context_, problem_, root_);
      if (group.order > tuning.most_members) return std::nullopt;
      std::vector<Permutation> generators;
      generators.reserve(group.generators.size());
      for (Symmetry& symmetry : group.generators) generators.push_back(std::move(symmetry.options));
      return Members::of(context_, std::move(generators), options, group.order.to_uint64(), most,
                         tuning.most_entries + 8 * options);
    }
    for (const Permutation& image : *query_.generators) check_generator(image, problem_, root_);
    most = std::min(tuning.most_members, room) + query_.generators->size() + 1;
    auto members =
        Members::of(context_, *query_.generators, options, std::nullopt, most, most * options);
    if (!members) throw Error("the symmetries that were given have too many products; give fewer");
    return members;
  }

  /// Of a search that is over. False unless it ran to its end.
  bool note_end(Solve& solving) {
    const auto [nothing, status, statistics] = solving.result(0);
    status_ = status;
    engine_ = statistics.engine;
    is_memoized_ = is_memoized_ || statistics.memoized;
    return status == Status::complete;
  }

  // Burnside's lemma: the classes are the mean, over the group, of the covers that a member fixes.
  // A sum that is cut short gives a lower bound.
  void count_fixed_covers(const Members& members) {
    context_.note("fixed covers counted");
    const std::optional<Subproblem> rest = restrict_to(context_, problem_, root_);
    if (!rest) return;
    BigCount sum;
    bool goes_on = true;
    members.for_each_kind(context_, [&](const Permutation& member, std::size_t count) {
      if (!goes_on) return;
      std::optional<Problem> fixed;
      if (!std::ranges::is_sorted(member)) fixed = fixed_covers(context_, problem_, *rest, member);
      Solve solving(context_, {.problem = fixed ? *fixed : problem_,
                               .kind = Question::Kind::count,
                               .root = fixed ? Task() : root_});
      solving.run();
      const bool is_exact = note_end(solving);
      sum += solving.findings().at_least() * count;
      classes_ = sum;
      classes_ /= members.order();
      goes_on = is_exact && sum != 0;
    });
  }

  void visit_leaves(const Visitor& visit) {
    context_.note("covers labelled");
    OrbitalTree tree(context_, problem_, {root_}, OrbitalTree::Goal::classes,
                     context_.tuning<ClassesTuning>().tree);
    while (!tree.is_done()) {
      if (context_.should_stop()) throw Stopped();
      tree.step(unlimited);
    }
    ClassSet seen(context_, problem_, root_);
    const auto is_new = [&](const Cover& cover) { return seen.insert(cover); };
    for (const OrbitalTree::Leaf& leaf : tree.leaves()) {
      if (!visit_covers(leaf.task, visit, is_new)) return;
    }
  }

  /// The covers are pulled, so that `is_wanted` may throw as an engine does.
  bool visit_covers(const Task& task, const Visitor& visit,
                    const std::function<bool(const Cover&)>& is_wanted) {
    std::vector<Cover> batch;
    const Visitor keep = [&](std::span<const OptionId> cover) {
      batch.push_back(sorted(cover));
      return true;
    };
    Solve solving(context_, {.problem = problem_,
                             .kind = Question::Kind::list,
                             .root = task,
                             .visit = std::cref(keep),
                             .is_pulled = true,
                             .is_orbital_leaf = true});
    do {
      batch.clear();
      solving.run();
      for (const Cover& cover : batch) {
        if (!is_wanted(cover)) continue;
        classes_ += 1;
        if (context_.call_user([&] { return visit(cover); })) continue;
        status_ = Status::limit_reached;
        return false;
      }
    } while (!solving.findings().is_answered() && !context_.has_stopped());
    return note_end(solving);
  }

  const Problem& problem_;
  const ClassQuery& query_;
  Context context_;
  Task root_;
  BigCount classes_;
  Status status_ = Status::complete;
  std::string_view engine_;
  bool is_memoized_ = false;
};

}  // namespace

Result<BigCount> count_classes(const Setup& setup, const Settings& settings,
                               const ClassQuery& query) {
  return Classes(setup, settings, query).count();
}

Result<std::uint64_t> for_each_class(const Setup& setup, const Visitor& visit,
                                     const Settings& settings, const ClassQuery& query) {
  const auto [classes, status, statistics] = Classes(setup, settings, query).for_each(visit);
  return {classes.to_uint64().value(), status, statistics};
}

}  // namespace detail

Result<BigCount> count_classes(const Problem& problem, const Settings& settings,
                               const ClassQuery& query) {
  return detail::count_classes(detail::Setup{problem}, settings, query);
}

Result<std::uint64_t> for_each_class(const Problem& problem, const Visitor& visit,
                                     const Settings& settings, const ClassQuery& query) {
  return detail::for_each_class(detail::Setup{problem}, visit, settings, query);
}

}  // namespace dlx
