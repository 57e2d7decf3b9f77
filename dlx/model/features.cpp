#include "model/features.hpp"

#include <string>

namespace dlx::detail {
namespace {

std::string name_of(Feature feature) {
  switch (feature) {
    case Feature::colors:
      return "colors";
    case Feature::multiplicities:
      return "multiplicities";
    case Feature::weights:
      return "weights";
  }
  return {};
}

}  // namespace

Features features_of(const Problem& problem) {
  Features features;
  if (problem.color_count() > 0) features.add(Feature::colors);
  if (problem.has_weights()) features.add(Feature::weights);
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    if (problem.is_primary(item) && problem.multiplicity(item) != Multiplicity{})
      features.add(Feature::multiplicities);
  }
  return features;
}

void require_support(const Problem& problem, Features supported, std::string_view who) {
  if (const auto lacking = features_of(problem).first_not_in(supported))
    throw Error(std::string(who) + " does not support " + name_of(*lacking));
}

}  // namespace dlx::detail
