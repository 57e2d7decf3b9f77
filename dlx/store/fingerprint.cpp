#include "store/fingerprint.hpp"

#include "store/digest.hpp"

#include <set>

namespace dlx::detail {

std::string fingerprint(const Problem& problem, const Settings& settings,
                        const std::function<void(std::size_t steps)>& tick) {
  Digest digest;
  digest.add(problem.item_count());
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    if (tick) tick(1);
    digest.add(problem.name(item));
    digest.add(problem.is_primary(item) ? 1 : 0);
    digest.add(problem.multiplicity(item).least);
    digest.add(problem.multiplicity(item).most);
  }
  digest.add(problem.option_count());
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    digest.add(static_cast<std::uint64_t>(problem.cost(option)));
    if (tick) tick(problem.uses(option).size());
    digest.add(problem.uses(option).size());
    for (const Use use : problem.uses(option)) {
      digest.add(use.item);
      digest.add(problem.color_name(use));
    }
    for (const Weight weight : problem.weights(option)) digest.add(weight);
  }
  for (const auto* options : {&settings.force, &settings.forbid}) {
    const std::set<OptionId> distinct(options->begin(), options->end());
    digest.add(distinct.size());
    for (const OptionId option : distinct) digest.add(option);
  }
  return digest.hex();
}

}  // namespace dlx::detail
