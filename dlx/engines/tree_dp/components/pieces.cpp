#include "engines/tree_dp/components/pieces.hpp"

#include <numeric>
#include <utility>

namespace dlx::detail::tree_dp {

Pieces::Pieces(Context& context, const Incidence& incidence, const Trail& trail,
               std::span<const float> heights)
    : context_(context),
      tuning_(context.tuning<TreeDpTuning>()),
      incidence_(incidence),
      trail_(trail),
      heights_(heights),
      pieces_{{.size = incidence.column_count()}},
      options_(budgeted<Variable>(context)),
      keys_(budgeted<Word>(context)),
      visits_(incidence.column_count()),
      row_times_(incidence.row_count()),
      activity_(incidence.column_count()) {
  options_.resize(incidence.column_count());
  std::iota(options_.begin(), options_.end(), 0);
  Ticker tick(context);
  for (const Variable option : options_) {
    for (const auto [row, color] : incidence.entries(option)) {
      tick();
      const auto columns = incidence.columns(row);
      const Demand& demand = incidence.demand(row);
      if (columns.size() == 2 && demand.least == 0 && demand.most == 1 &&
          (color == 0 || incidence.color(row, 0) != incidence.color(row, 1))) {
        rivals_.add(columns[0] ^ columns[1] ^ option);
      } else if (columns.size() > 1) {
        rows_.add(row);
      }
    }
    rivals_.end_list();
    rows_.end_list();
  }
}

Work Pieces::split(std::size_t piece) {
  ++time_;
  const std::size_t first = pieces_.size();
  quotas_.clear();
  quota_ends_.assign(1, 0);
  std::size_t end = options_.size();
  for (const Variable option : options(piece)) {
    if (!trail_.is_free(option) || visits_[option].time == time_) continue;
    spread_from(option);
    pieces_.push_back({.options_begin = std::exchange(end, end + reached_.size())});
    quota_ends_.push_back(quotas_.size());
  }
  lengthen(context_, options_, end);
  for (const Variable option : options(piece)) {
    if (visits_[option].time != time_) continue;
    Piece& its = pieces_[visits_[option].piece];
    options_[its.options_begin + its.size++] = option;
  }
  for (std::size_t place = first; place < pieces_.size(); ++place) {
    pieces_[place].pivot = std::ranges::max(options(place), {}, [this](Variable option) {
      return visits_[option].ties + tuning_.pull_of_root * heights_[option] +
             tuning_.pull_of_activity * activity_[option] / activity_step_;
    });
    write_key(pieces_[place], {quotas_.data() + quota_ends_[place - first],
                               quotas_.data() + quota_ends_[place - first + 1]});
  }
  std::ranges::sort(std::span(pieces_).subspan(first), {},
                    [](const Piece& each) { return std::pair(each.size, each.pivot); });
  return std::exchange(work_, 0) + 5 * pieces_[piece].size + 60 * (pieces_.size() - first);
}

inline Pieces::Visit& Pieces::reach(Variable option) {
  Visit& visit = visits_[option];
  if (visit.time == time_) return visit;
  reached_.push_back(option);
  return visit = {time_, static_cast<std::uint32_t>(pieces_.size())};
}

void Pieces::spread_from(Variable start) {
  reached_.clear();
  reach(start);
  for (std::size_t next = 0; next < reached_.size();) {
    const Variable option = reached_[next++];
    work_ += 10 + 2 * (rivals_[option].size() + rows_[option].size());
    for (const Variable rival : rivals_[option]) {
      if (trail_.is_free(rival)) ++reach(rival).ties;
    }
    for (const Trail::Row row : rows_[option]) {
      if (std::exchange(row_times_[row], time_) != time_) spread_through(row);
    }
  }
}

inline void Pieces::spread_through(Trail::Row row) {
  const auto columns = incidence_.columns(row);
  work_ += 8 + 2 * columns.size();
  members_.clear();
  std::uint32_t color = 0;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (!trail_.is_free(columns[place])) continue;
    color = members_.empty() || color == incidence_.color(row, place) ? incidence_.color(row, place)
                                                                      : 0;
    members_.push_back(columns[place]);
  }
  const bool is_quota = incidence_.demand(row).most > 1;
  const bool is_needy = trail_.need(row) > 0;
  if (color != 0 || (!is_needy && std::ssize(members_) <= (is_quota ? trail_.room(row) : 1)))
    return;
  if (is_quota) quotas_.push_back(row);
  const float tie =
      1 + (is_needy ? tuning_.pull_of_need / static_cast<float>(trail_.spare(row)) : 0);
  for (const Variable member : members_) reach(member).ties += tie;
}

// The free options tell the state of every item but a quota.
void Pieces::write_key(Piece& piece, std::span<Trail::Row> quotas) {
  piece.key_begin = keys_.size();
  keys_.push_back(quotas.size());
  std::ranges::sort(quotas);
  for (const Trail::Row row : quotas) {
    keys_.push_back(row);
    keys_.push_back(static_cast<Word>(std::max(trail_.need(row), 0)) << 32 |
                    std::min<Word>(static_cast<Word>(trail_.room(row)), piece.size));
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
