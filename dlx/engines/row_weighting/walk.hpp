#pragma once

#include "engines/row_weighting/covering.hpp"
#include "engines/row_weighting/tuning.hpp"

#include <dlx/random.hpp>

namespace dlx::detail::row_weighting {

/// One thread's search. A row is *short* while it lacks columns. A step picks a short row,
/// and the column that helps most for its cost. If that is within the limit, it is added, and the
/// rows that are still short grow more urgent. If not, the column that helps least is dropped.
class Walk {
 public:
  Walk(const Covering& covering, const RowWeightingTuning& tuning, std::uint64_t seed);

  /// Looks for a choice with a total of at most `limit`. Returns the best that it finds, if any.
  const std::vector<bool>* advance(Total limit, Work budget);

  Work work = 0;
  std::uint64_t steps = 0;

 private:
  using Urgency = std::int64_t;
  /// A set with constant-time changes, in no order.
  struct Pool {
    explicit Pool(std::size_t universe) : places(universe, no_index) {}
    [[nodiscard]] bool has(Index member) const { return places[member] != no_index; }
    void add(Index member);
    void remove(Index member);

    std::vector<Index> members;
    std::vector<Index> places;
  };
  struct Row {
    Urgency urgency = 1;
    /// Its chosen columns beyond its need, and the exclusive or of them all.
    std::int32_t surplus = 0;
    Index chosen = 0;
  };
  struct Column {
    /// If it is chosen: the urgency of the rows that have none to spare. Otherwise that of its
    /// short rows.
    Urgency score = 0;
    std::uint64_t last_change = 0;
    float cheapness = 0;
    /// It is not added again until some row of it has changed, which would only undo a step.
    bool may_be_added = true;
  };

  struct Pick {
    Index column = no_index;
    float value = -1e30F;
    std::uint64_t last_change = ~std::uint64_t{0};
  };

  void flip(Index column);
  void add_to_scores(Index row, Urgency amount, bool of_chosen, bool of_others);
  void consider(std::span<const Index> columns, bool to_add, Pick& best);
  void drop_one();
  void repair();
  void keep_as_best();

  const Covering& covering_;
  const RowWeightingTuning& tuning_;
  Random random_;
  std::vector<Row> rows_;
  std::vector<Column> columns_;
  Pool short_;
  Pool chosen_;
  Total total_;
  /// By column; and those that may have changed since.
  std::vector<bool> best_;
  Pool changed_;
  std::vector<Index> relieved_;
  /// One below the total of its own best choice.
  std::optional<Total> own_limit_;
};

}  // namespace dlx::detail::row_weighting
