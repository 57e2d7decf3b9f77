#include "core/propagation/trail.hpp"

#include <array>
#include <cassert>
#include <map>
#include <utility>

namespace dlx::detail {

Trail::Trail(Context& context, const Incidence& incidence)
    : incidence_(incidence), clauses_(context.memory()) {
  Ticker tick(context);
  if (incidence.has_weights()) sums_.resize(incidence.row_count());
  members_.reserve(incidence.entry_count());
  for (Row row = 0; row < incidence.row_count(); ++row) {
    tick(incidence.columns(row).size());
    add_members(row);
  }
  const std::size_t variables = incidence.column_count() + options_of_colors_.size();
  values_.resize(2 * variables);
  origins_.resize(variables);
  literals_.resize(variables);
  clauses_.set_variables(variables);
  for (Variable color = incidence.column_count(); color < variables; ++color) {
    tick(options_of(color).size());
    add_clauses_of(color);
  }
  index_rows(tick);
  open_count_ = open_.size();
  for (const Row row : open_) is_contradictory_ |= !is_sum(row) && spare(row) <= 0 && !fill(row);
  if (!sums_.empty()) index_sums();
  work_ = 15 * incidence.entry_count() + 40 * variables;
}

/// A color is true exactly if one of its options is.
void Trail::add_clauses_of(Variable color) {
  std::vector<Literal> clause{denied(color)};
  for (const Variable option : options_of(color)) clause.push_back(affirmed(option));
  clauses_.add(clause, 0);
  for (const Variable option : options_of(color))
    clauses_.add(std::array{denied(option), affirmed(color)}, 0);
}

void Trail::add_members(Row row) {
  const auto columns = incidence_.columns(row);
  std::map<std::uint32_t, std::vector<Variable>> by_color;
  if (is_sum(row)) add_sum(row);
  for (std::size_t place = 0; !is_sum(row) && place < columns.size(); ++place) {
    const std::uint32_t color = incidence_.color(row, place);
    (color == 0 ? members_ : by_color[color]).push_back(columns[place]);
  }
  for (const auto& [color, options] : by_color) {
    const auto variable =
        static_cast<Variable>(incidence_.column_count() + options_of_colors_.size());
    members_.push_back(options.size() == 1 ? options[0] : variable);
    if (options.size() == 1) continue;
    for (const Variable option : options) options_of_colors_.add(option);
    options_of_colors_.end_list();
  }
  member_starts_.push_back(static_cast<std::uint32_t>(members_.size()));

  const auto least = static_cast<std::int32_t>(incidence_.demand(row).as_count().least);
  counters_.push_back({least, static_cast<std::int32_t>(incidence_.demand(row).as_count().most),
                       static_cast<std::int32_t>(members(row).size()) - least,
                       static_cast<std::uint32_t>(open_.size())});
  if (least > 0) open_.push_back(row);
}

void Trail::index_rows(Ticker& tick) {
  std::vector<Row> limits;
  for (Row row = 0; row < incidence_.row_count(); ++row) {
    const auto held = members(row);
    if (is_sum(row) || need(row) > 0 || spare(row) <= room(row)) continue;
    if (held.size() > 2) limits.push_back(row);
    if (held.size() == 2) clauses_.add(std::array{denied(held[0]), denied(held[1])}, 0);
  }
  row_starts_.resize(variable_count() + 1);
  const auto for_each_member = [&](std::span<const Row> some, auto act) {
    for (const Row row : some) {
      if (is_sum(row)) continue;
      tick(members(row).size());
      for (const Variable member : members(row)) act(row_starts_[member], row);
    }
  };
  const auto count = [](RowStarts& starts, Row /*row*/) { ++starts.all; };
  for_each_member(open_, count);
  for_each_member(limits, count);
  std::uint32_t end = 0;
  for (RowStarts& starts : row_starts_) starts.all = end += starts.all;
  rows_.resize(end);
  const auto put_before = [this](RowStarts& starts, Row row) { rows_[--starts.all] = row; };
  for_each_member(limits, put_before);
  for (RowStarts& starts : row_starts_) starts.others = starts.all;
  for_each_member(open_, put_before);
}

Cover Trail::taken() const {
  std::vector<Variable> columns;
  for (Variable option = 0; option < incidence_.column_count(); ++option) {
    if (is_true(affirmed(option))) columns.push_back(option);
  }
  return incidence_.cover(columns);
}

// An item that it shares with other options cannot be overfilled, so it may have all the room.
Subproblem Trail::subproblem(std::span<const Variable> options) const {
  Subproblem part;
  std::vector<Row> rows;
  for (const Variable option : options) {
    part.options.push_back(incidence_.option(option));
    for (const Incidence::Entry entry : incidence_.entries(option)) {
      if (incidence_.is_primary(entry.row)) rows.push_back(entry.row);
    }
  }
  keep_distinct(rows, incidence_.row_count());
  for (const Row row : rows) {
    part.demands.push_back({incidence_.demand(row).item,
                            static_cast<Weight>(std::max<std::int64_t>(need(row), 0)),
                            static_cast<Weight>(room(row))});
  }
  return part;
}

void Trail::assert_clause(std::span<const Literal> clause, std::uint32_t glue) {
  if (clause.size() == 1) return set(clause[0], {});
  const Clauses::Id id = clauses_.add(clause, glue);
  clauses_.charge();
  set(clause[0], id == Clauses::pair ? Reason{Reason::Kind::literal, clause[1]}
                                     : Reason{Reason::Kind::clause, id});
}

void Trail::adopt_clause(std::vector<Literal> clause, std::uint32_t glue) {
  assert(level() == 0);
  work_ += 50 + 3 * clause.size();
  if (std::ranges::any_of(clause, [this](Literal literal) { return is_true(literal); })) return;
  std::erase_if(clause, [this](Literal literal) { return is_false(literal); });
  if (clause.empty()) is_contradictory_ = true;
  if (clause.size() == 1) assume(clause[0]);
  if (clause.size() > 1) clauses_.add(clause, glue);
}

void Trail::forget_clauses(double share_kept) {
  assert(level() == 0);
  work_ += 3 * clauses_.words();
  clauses_.forget(share_kept);
}

bool Trail::propagate() {
  if (is_contradictory_) return false;
  while (propagated_ < size_) {
    const Literal literal = literals_[propagated_++];
    const Variable variable = variable_of(literal);
    bool is_sound = is_affirmed(literal) ? count_in(variable) : count_out(variable);
    if (!sums_.empty()) is_sound = count_in_sums(literal, is_sound);
    if (!is_sound || !visit_watches(opposite(literal))) return false;
  }
  return true;
}

// Both counts go through all the rows even after a conflict, since `undo_to` will.
inline bool Trail::count_in(Variable variable) {
  bool is_sound = true;
  for (const Row row : rows(variable)) {
    Counters& counters = counters_[row];
    if (--counters.need == 0) leave_open_rows(row);
    if (--counters.room == 0 && is_sound) is_sound = close(row, variable);
  }
  return is_sound;
}

inline bool Trail::count_out(Variable variable) {
  bool is_sound = true;
  work_ += 12 + 3 * needy_rows(variable).size();
  for (const Row row : needy_rows(variable)) {
    if (--counters_[row].spare == 0 && counters_[row].need > 0 && is_sound) is_sound = fill(row);
  }
  return is_sound;
}

/// Takes all the members that are left.
bool Trail::fill(Row row) {
  const auto held = members(row);
  work_ += 20 + 2 * held.size();
  const auto is_out = [this](Variable member) { return is_false(affirmed(member)); };
  if (std::cmp_less(std::ssize(held) - std::ranges::count_if(held, is_out),
                    incidence_.demand(row).least)) {
    conflict_.clear();
    for (const Variable member : held) {
      if (is_out(member)) conflict_.push_back(affirmed(member));
    }
    return false;
  }
  for (const Variable member : held) {
    if (is_free(member)) set(affirmed(member), {Reason::Kind::row, row});
  }
  return true;
}

/// Puts out all the members that are left, now that `last` has filled the row.
bool Trail::close(Row row, Variable last) {
  const Weight most = incidence_.demand(row).most;
  const Reason reason =
      most == 1 ? Reason{Reason::Kind::literal, denied(last)} : Reason{Reason::Kind::row, row};
  work_ += 20 + 2 * members(row).size();
  conflict_.clear();
  for (const Variable member : members(row)) {
    if (is_free(member)) {
      set(denied(member), reason);
    } else if (is_true(affirmed(member))) {
      conflict_.push_back(denied(member));
    }
  }
  return conflict_.size() <= most;
}

inline bool Trail::visit_watches(Literal falsified) {
  std::vector<Clauses::Watch>& watches = clauses_.watches(falsified);
  work_ += 3 * watches.size();
  auto kept = watches.begin();
  for (auto next = kept, end = watches.end(); next != end;) {
    const auto [blocker, id] = *kept++ = *next++;
    if (is_true(blocker)) continue;
    if (id == Clauses::pair && !is_false(blocker)) {
      set(blocker, {Reason::Kind::literal, falsified});
      continue;
    }
    if (id == Clauses::pair) {
      conflict_ = {falsified, blocker};
      watches.erase(kept, next);
      return false;
    }
    work_ += 25;
    const std::span<Literal> clause = clauses_.literals(id);
    const Literal other = kept[-1].blocker = clause[0] ^ clause[1] ^ falsified;
    if (is_true(other)) continue;
    clause[0] = other;
    clause[1] = falsified;

    // Going on from the last place keeps long clauses linear (Gent, JAIR 2013).
    std::uint32_t& cursor = clauses_.cursor(id);
    std::uint32_t place = cursor;
    while (place < clause.size() && is_false(clause[place])) ++place;
    if (place == clause.size()) {
      for (place = 2; place < cursor && is_false(clause[place]);) ++place;
    }
    if (!is_false(clause[place])) {
      cursor = place;
      if (is_true(clause[place])) {
        kept[-1].blocker = clause[place];
        continue;
      }
      std::swap(clause[1], clause[place]);
      clauses_.watches(clause[1]).push_back(*--kept);
    } else if (is_false(other)) {
      conflict_.assign(clause.begin(), clause.end());
      clauses_.mark_used(id);
      watches.erase(kept, next);
      return false;
    } else {
      set(other, {Reason::Kind::clause, id});
    }
  }
  watches.erase(kept, watches.end());
  return true;
}

void Trail::undo_to(std::size_t level) {
  if (level >= this->level()) return;
  const std::size_t start = level_starts_[level];
  for (; propagated_ > start; --propagated_) {
    const Literal literal = literals_[propagated_ - 1];
    if (!sums_.empty()) uncount_in_sums(literal);
    if (!is_affirmed(literal)) {
      for (const Row row : needy_rows(variable_of(literal))) ++counters_[row].spare;
      continue;
    }
    for (const Row row : rows(variable_of(literal))) {
      ++counters_[row].room;
      if (counters_[row].need++ == 0) ++open_count_;
    }
  }
  work_ += 4 * (size_ - start);
  for (; size_ > start; --size_)
    values_[literals_[size_ - 1]] = values_[opposite(literals_[size_ - 1])] = Value::free;
  level_starts_.resize(level);
}

}  // namespace dlx::detail
