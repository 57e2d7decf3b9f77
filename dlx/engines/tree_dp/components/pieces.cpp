#include "engines/tree_dp/components/pieces.hpp"

#include <numeric>
#include <utility>

namespace dlx::detail::tree_dp {

Pieces::Pieces(Context& context, const Trail& trail, std::span<const float> heights)
    : tuning_(context.tuning<TreeDpTuning>()),
      trail_(trail),
      heights_(heights),
      components_(context, trail, tuning_.pull_of_need),
      pieces_{{.size = heights.size()}},
      options_(budgeted<Variable>(context)),
      keys_(budgeted<Word>(context)),
      activity_(heights.size()) {
  options_.resize(heights.size());
  std::iota(options_.begin(), options_.end(), 0);
}

Work Pieces::split(std::size_t piece) {
  const Work work = components_.split(options(piece));
  const std::size_t first = pieces_.size();
  for (std::size_t part = 0; part < components_.size(); ++part) {
    const std::span<const Variable> found = components_.options(part);
    Piece& added = pieces_.emplace_back(Piece{options_.size(), found.size()});
    options_.insert(options_.end(), found.begin(), found.end());
    added.pivot = std::ranges::max(found, {}, [this](Variable option) {
      return components_.ties(option) + tuning_.pull_of_root * heights_[option] +
             tuning_.pull_of_activity * activity_[option] / activity_step_;
    });
    write_key(added, components_.quotas(part));
  }
  std::ranges::sort(std::span(pieces_).subspan(first), {},
                    [](const Piece& each) { return std::pair(each.size, each.pivot); });
  return work;
}

void Pieces::write_key(Piece& piece, std::span<const Trail::Row> quotas) {
  piece.key_begin = keys_.size();
  keys_.push_back(quotas.size());
  quotas_.assign(quotas.begin(), quotas.end());
  std::ranges::sort(quotas_);
  for (const Trail::Row row : quotas_) {
    const auto need = static_cast<Word>(std::max<std::int64_t>(trail_.need(row), 0));
    const auto room = static_cast<Word>(trail_.room(row));
    keys_.push_back(row);
    if (trail_.is_sum(row)) keys_.push_back(need);
    keys_.push_back(trail_.is_sum(row) ? room : need << 32 | std::min<Word>(room, piece.size));
  }
  std::size_t last = ~std::size_t{0};
  for (const Variable option : std::span(options_).subspan(piece.options_begin, piece.size)) {
    if (std::exchange(last, option / 32) != option / 32) keys_.push_back(Word{option / 32} << 32);
    keys_.back() |= bit(option % 32);
  }
  piece.key_size = keys_.size() - piece.key_begin;
}

void Pieces::pop_to(std::size_t size) {
  for (; pieces_.size() > size; pieces_.pop_back()) {
    options_.resize(std::min(options_.size(), pieces_.back().options_begin));
    keys_.resize(std::min(keys_.size(), pieces_.back().key_begin));
  }
}

void Pieces::bump() {
  for (const Literal literal : trail_.conflict()) {
    if (variable_of(literal) < activity_.size()) activity_[variable_of(literal)] += activity_step_;
  }
  constexpr float large = 1e20F;
  if ((activity_step_ *= tuning_.activity_growth) < large) return;
  for (float& activity : activity_) activity /= large;
  activity_step_ /= large;
}

}  // namespace dlx::detail::tree_dp
