#pragma once

#include "core/incidence.hpp"
#include "core/propagation/clauses.hpp"
#include "model/lists.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

namespace dlx::detail {

/// The literals that are true, in order and each with its reason. An item is a pair of counters and
/// needs no clauses: what it implies is explained only when a conflict asks.
///
/// Variable n is column n. The rest are colors, each true if one of its options is.
class Trail {
 public:
  using Row = Incidence::Index;

  struct Reason {
    enum class Kind : std::uint8_t { decision, literal, clause, row, sum };
    Kind kind = Kind::decision;
    /// The one false literal that implies it, or the clause or row.
    std::uint32_t source = 0;
  };

  Trail(Context& context, const Incidence& incidence);

  /// Draws all conclusions. False at a conflict.
  bool propagate();
  /// Literals that are all false, and of which one must be true.
  [[nodiscard]] std::span<const Literal> conflict() const { return conflict_; }

  /// Returns its number.
  std::size_t open_level() {
    level_starts_.push_back(size_);
    return level();
  }
  /// The literal must be free. Clauses can be learnt only if each level has one, at its start.
  void assume(Literal literal) { set(literal, {}); }
  void decide(Literal literal) {
    open_level();
    assume(literal);
  }
  void undo_to(std::size_t level);
  /// Adds a clause of which all but the first literal are false, the second from this level.
  void assert_clause(std::span<const Literal> clause, std::uint32_t glue);
  /// On level 0: adds a clause that the problem implies.
  void adopt_clause(std::vector<Literal> clause, std::uint32_t glue);
  /// On level 0, whose reasons are never asked for.
  void forget_clauses(double share_kept);

  [[nodiscard]] bool is_true(Literal literal) const { return values_[literal] == Value::yes; }
  [[nodiscard]] bool is_false(Literal literal) const { return values_[literal] == Value::no; }
  [[nodiscard]] bool is_free(Variable variable) const {
    return values_[affirmed(variable)] == Value::free;
  }
  [[nodiscard]] std::size_t variable_count() const { return origins_.size(); }
  [[nodiscard]] std::span<const Literal> literals() const { return {literals_.data(), size_}; }
  [[nodiscard]] std::span<const Literal> last_level() const {
    return literals().subspan(level_starts_.empty() ? 0 : level_starts_.back());
  }
  [[nodiscard]] bool is_complete() const { return size_ == variable_count(); }
  [[nodiscard]] std::size_t level() const { return level_starts_.size(); }
  /// The place among the literals of the decision that opened a level, from 1.
  [[nodiscard]] std::size_t start_of(std::size_t level) const { return level_starts_[level - 1]; }
  [[nodiscard]] std::uint32_t level_of(Variable variable) const { return origins_[variable].level; }
  [[nodiscard]] Reason reason_of(Variable variable) const { return origins_[variable].reason; }

  /// Calls `visit` with the false literals that imply the value of `variable`, while it returns
  /// true.
  template <class Visit>
  bool all_causes(Variable variable, Visit visit);
  void mark_used(Variable variable) {
    if (reason_of(variable).kind == Reason::Kind::clause)
      clauses_.mark_used(reason_of(variable).source);
  }

  /// The rows that need more options. On level 0 the caller may put them in any order.
  [[nodiscard]] std::span<const Row> open_rows() const { return {open_.data(), open_count_}; }
  template <class Key>
  void sort_open_rows(Key key);
  /// How many more times a row must be used, which may be below 0; how many it may be; and how many
  /// it can do without. The room of a row that nothing can overfill stays as it was.
  [[nodiscard]] std::int64_t need(Row row) const {
    return is_sum(row) ? sums_[row].need : counters_[row].need;
  }
  [[nodiscard]] std::int64_t room(Row row) const {
    return is_sum(row) ? sums_[row].room : counters_[row].room;
  }
  [[nodiscard]] std::int64_t spare(Row row) const {
    return is_sum(row) ? sums_[row].spare : counters_[row].spare;
  }
  /// Whether its options have weights. It is then none of the `needy_rows`.
  [[nodiscard]] bool is_sum(Row row) const { return incidence_.is_weighted(row); }
  [[nodiscard]] std::int64_t weight(Row row, std::size_t place_among_members) const {
    return is_sum(row) ? weights_[member_starts_[row] + place_among_members] : 1;
  }
  /// The rows of a variable that need any options at all.
  [[nodiscard]] std::span<const Row> needy_rows(Variable variable) const {
    return {rows_.data() + row_starts_[variable].all, rows_.data() + row_starts_[variable].others};
  }

  /// The uncolored options and the colors of a row, and the options that have a color.
  [[nodiscard]] std::span<const Variable> members(Row row) const {
    return {members_.data() + member_starts_[row], members_.data() + member_starts_[row + 1]};
  }
  [[nodiscard]] std::span<const Variable> options_of(Variable color) const {
    return options_of_colors_[color - incidence_.column_count()];
  }
  [[nodiscard]] const Incidence& incidence() const { return incidence_; }

  /// The options that are true, and those that were taken before.
  [[nodiscard]] Cover taken() const;
  /// Some free options that are tied to no others, with what their items want. Nothing is taken.
  [[nodiscard]] Subproblem subproblem(std::span<const Variable> options) const;
  [[nodiscard]] Work work() const { return work_; }

 private:
  /// Not a character type, whose stores the compiler must take to change anything.
  enum class Value : std::int8_t { free, yes, no };
  struct Origin {
    std::uint32_t level = 0;
    std::uint32_t place = 0;
    Reason reason;
  };
  /// They count the literals before `propagated_`.
  struct Counters {
    std::int32_t need = 0;
    std::int32_t room = 0;
    std::int32_t spare = 0;
    std::uint32_t place_among_open = 0;
  };
  /// The same for a row with weights.
  struct Sum {
    std::int64_t need = 0;
    std::int64_t room = 0;
    std::int64_t spare = 0;
    std::int64_t first_spare = 0;
  };
  struct SumTerm {
    Row row = 0;
    std::int64_t weight = 0;
  };
  struct RowStarts {
    std::uint32_t all = 0;
    std::uint32_t others = 0;
  };

  [[nodiscard]] std::span<const Row> rows(Variable variable) const {
    return {rows_.data() + row_starts_[variable].all, rows_.data() + row_starts_[variable + 1].all};
  }
  void add_members(Row row);
  void add_clauses_of(Variable color);
  void index_rows(Ticker& tick);
  void set(Literal literal, Reason reason) {
    assert(is_free(variable_of(literal)));
    values_[literal] = Value::yes;
    values_[opposite(literal)] = Value::no;
    origins_[variable_of(literal)] = {static_cast<std::uint32_t>(level()),
                                      static_cast<std::uint32_t>(size_), reason};
    literals_[size_++] = literal;
  }
  bool count_in(Variable variable);
  bool count_out(Variable variable);
  bool fill(Row row);
  bool close(Row row, Variable last);
  bool visit_watches(Literal falsified);
  void leave_open_rows(Row row) {
    std::uint32_t& place = counters_[row].place_among_open;
    const Row last = open_[--open_count_];
    std::swap(open_[place], open_[open_count_]);
    std::swap(place, counters_[last].place_among_open);
  }

  // These are in sums.cpp.
  void add_sum(Row row);
  void index_sums();
  bool count_in_sums(Literal literal, bool is_sound);
  void uncount_in_sums(Literal literal);
  bool enforce(Row row, bool is_of_room);
  void list_causes(Row row, bool is_of_room, std::int64_t wanted, std::size_t before,
                   std::vector<Literal>& causes);
  std::vector<Literal> causes_in_sum(Variable variable);

  const Incidence& incidence_;
  Clauses clauses_;
  std::vector<Variable> members_;
  std::vector<std::uint32_t> member_starts_{0};
  Lists<Variable> options_of_colors_;
  /// By variable, the needy ones first.
  std::vector<Row> rows_;
  std::vector<RowStarts> row_starts_;
  std::vector<Counters> counters_;
  /// By row, beside `members_`, and by variable. They are empty unless some row has weights.
  std::vector<Sum> sums_;
  std::vector<std::int64_t> weights_;
  Lists<SumTerm> terms_;
  /// A sparse set: those past `open_count_` are in the order in which they will open again.
  std::vector<Row> open_;
  std::size_t open_count_ = 0;

  std::vector<Value> values_;
  std::vector<Origin> origins_;
  std::vector<Literal> literals_;
  std::size_t size_ = 0;
  std::size_t propagated_ = 0;
  std::vector<std::size_t> level_starts_;
  std::vector<Literal> conflict_;
  bool is_contradictory_ = false;
  Work work_ = 0;
};

template <class Visit>
bool Trail::all_causes(Variable variable, Visit visit) {
  const auto [level, place, reason] = origins_[variable];
  if (reason.kind == Reason::Kind::literal) return visit(reason.source);
  if (reason.kind == Reason::Kind::clause) {
    work_ += 15;
    return std::ranges::all_of(clauses_.literals(reason.source).subspan(1), visit);
  }
  if (reason.kind == Reason::Kind::sum) return std::ranges::all_of(causes_in_sum(variable), visit);
  // A row takes a member because others were out, and puts one out because others were in.
  const bool is_in = is_true(affirmed(variable));
  work_ += members(reason.source).size();
  for (const Variable member : members(reason.source)) {
    const Literal cause = is_in ? affirmed(member) : denied(member);
    if (is_false(cause) && origins_[member].place < place && !visit(cause)) return false;
  }
  return true;
}

template <class Key>
void Trail::sort_open_rows(Key key) {
  std::ranges::stable_sort(std::span(open_).first(open_count_), {}, key);
  for (std::uint32_t place = 0; place < open_count_; ++place)
    counters_[open_[place]].place_among_open = place;
  work_ += 60 * open_count_;
}

}  // namespace dlx::detail
