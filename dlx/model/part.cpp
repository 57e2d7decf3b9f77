#include "model/part.hpp"

#include <fmt/format.h>

namespace dlx::detail {

void check(Part part) {
  if (part.index == 0 || part.index > part.count || part.count > max_parts) {
    throw Error(fmt::format("there is no part {}/{}; give I/N with I from 1 to N, and N at most {}",
                            part.index, part.count, max_parts));
  }
}

}  // namespace dlx::detail
