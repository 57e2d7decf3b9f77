#pragma once

#include "core/propagation/trail.hpp"

#include <deque>
#include <optional>

namespace dlx::detail {

/// A trail from which options are struck for good, with a count of what each item has left.
class LiveOptions {
 public:
  using Index = Incidence::Index;

  LiveOptions(Context& context, const Incidence& incidence) : trail_(context, incidence) {
    for (Index row = 0; row < incidence.row_count(); ++row) {
      rows_.push_back({static_cast<std::uint32_t>(incidence.columns(row).size())});
      changed_.push_back(row);
    }
  }

  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] bool is_live(Index column) const { return trail_.is_free(column); }
  /// How many live options a row has, and how many more uses it needs and has room for.
  [[nodiscard]] std::uint32_t size(Index row) const { return rows_[row].size; }
  [[nodiscard]] Weight need(Index row) const { return std::max<std::int64_t>(trail_.need(row), 0); }
  [[nodiscard]] Weight room(Index row) const { return trail_.room(row); }
  void list_live(Index row, std::vector<Index>& columns) {
    columns.clear();
    work += 10 + trail_.incidence().columns(row).size();
    for (const Index column : trail_.incidence().columns(row)) {
      if (is_live(column)) columns.push_back(column);
    }
  }

  void strike(Index column) {
    if (is_live(column)) trail_.assume(denied(column));
  }
  /// False if there is no cover.
  bool propagate() {
    if (!trail_.propagate()) return false;
    for (; counted_ < trail_.literals().size(); ++counted_) {
      const Variable variable = variable_of(trail_.literals()[counted_]);
      if (variable >= trail_.incidence().column_count()) continue;
      for (const Incidence::Entry entry : trail_.incidence().entries(variable)) {
        work += 5;
        --rows_[entry.row].size;
        if (!std::exchange(rows_[entry.row].is_changed, true)) changed_.push_back(entry.row);
      }
    }
    return true;
  }
  /// A row that has lost options since it was last returned. At first all have.
  std::optional<Index> next_changed() {
    if (changed_.empty()) return std::nullopt;
    const Index row = changed_.front();
    changed_.pop_front();
    rows_[row].is_changed = false;
    return row;
  }

  Work work = 0;

 private:
  struct Row {
    std::uint32_t size = 0;
    bool is_changed = true;
  };

  Trail trail_;
  std::size_t counted_ = 0;
  std::vector<Row> rows_;
  std::deque<Index> changed_;
};

}  // namespace dlx::detail
