#include "engines/consistency/item_table.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace dlx::detail {

ItemTable::ItemTable(const Incidence& incidence) {
  assert(incidence.column_count() <= std::numeric_limits<std::uint16_t>::max());
  for (Index item = 0; incidence.is_primary(item); ++item) {
    const auto all = incidence.columns(item);
    for (std::size_t first = 0; first == 0 || first < all.size(); first += options_a_chunk) {
      const auto some = all.subspan(first, std::min(options_a_chunk, all.size() - first));
      const std::size_t worth_a_look = std::min(some.size(), std::max(few, some.size() / 2));
      full_.push_back(due - tick + (some.size() - worth_a_look) * tick + bit(some.size()) - 1);
      options_.insert(options_.end(), some.begin(), some.end());
      options_.resize(full_.size() * word_bits,
                      static_cast<std::uint16_t>(incidence.column_count()));
    }
    const Chunks chunks{static_cast<Index>(items_.size()), static_cast<Index>(full_.size())};
    items_.resize(full_.size(), chunks);
  }
  slots_ = Lists<Slot>::gather(incidence.column_count(), [this](auto add) {
    for (Index chunk = 0; chunk < full_.size(); ++chunk) {
      for (Word rest = full_[chunk] & option_bits; rest != 0; rest = without_first(rest))
        add(first_of(chunk, rest), Slot{tick + (rest ^ without_first(rest)), chunk});
    }
  });
}

}  // namespace dlx::detail
