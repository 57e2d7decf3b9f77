#include "core/symmetry/labelling.hpp"

namespace dlx::detail {

bool can_label() { return false; }

std::optional<Labelling> label(Context& /*context*/, const Diagram& /*diagram*/,
                               const Labelling::Request& /*request*/) {
  return std::nullopt;
}

}  // namespace dlx::detail
