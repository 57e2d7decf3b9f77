#include "solver/classes/group.hpp"

#include "core/symmetry/labelling.hpp"
#include "model/features.hpp"

#include <numeric>

namespace dlx {
namespace detail {
namespace {

Symmetry as_symmetry(const Problem& problem, const Diagram& diagram,
                     std::span<const Diagram::Vertex> image) {
  const std::size_t options = problem.option_count();
  Symmetry symmetry{std::vector<ItemId>(problem.item_count()),
                    std::vector<std::uint32_t>(problem.color_count() + 1),
                    {image.begin(), image.begin() + static_cast<std::ptrdiff_t>(options)}};
  std::iota(symmetry.colors.begin(), symmetry.colors.end(), 0);  // Some may be in no option.
  for (std::size_t place = 0; place < diagram.uses.size(); ++place) {
    const Use from = diagram.uses[place];
    const Use to = diagram.uses[image[options + place] - options];
    symmetry.items[from.item] = to.item;
    symmetry.colors[from.color] = to.color;
  }
  return symmetry;
}

}  // namespace

Group find_group(Context& context, const Problem& problem, const Task& root) {
  require_support(problem, {Feature::colors, Feature::multiplicities, Feature::weights},
                  "symmetry");
  if (!can_label()) throw Error("this dlx was built without nauty; install that and build again");
  const Diagram diagram = Diagram::of_whole(context, problem, root);
  const std::uint64_t most_nodes = context.nodes_allowed();
  const auto labelling = label(context, diagram, {most_nodes, false, true});
  if (!labelling) {
    if (context.settings().node_limit) context.add_nodes(most_nodes);
    if (!context.should_stop()) context.stop(StopReason::memory);
    throw Stopped();
  }
  context.add_nodes(labelling->nodes);
  Group group{labelling->order};
  for (const auto& image : labelling->generators)
    group.generators.push_back(as_symmetry(problem, diagram, image));
  return group;
}

}  // namespace detail

Result<Group> symmetry_group(const Problem& problem, const Settings& settings) {
  const detail::Tuning tuning;
  const detail::Trace trace;
  detail::Context context(settings, tuning, trace);
  Result<Group> result;
  try {
    result.value = detail::find_group(context, problem, detail::root_task(problem, settings));
  } catch (const detail::Stopped&) {
    result.status = Status::stopped;
  }
  result.statistics = context.finish(result.status);
  return result;
}

}  // namespace dlx
