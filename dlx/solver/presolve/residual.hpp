#pragma once

#include "core/incidence.hpp"

#include <vector>

namespace dlx::detail {

/// A matrix from which options are struck for good, with all the moves that this forces.
class Residual {
 public:
  using Index = Incidence::Index;
  enum class Fate : std::uint8_t { live, taken, dead };

  explicit Residual(const Incidence& incidence);

  void strike(Index column);
  /// False if that leaves some row without enough options.
  bool propagate();
  /// A row that has lost options since it was last returned. At first all have.
  std::optional<Index> next_changed();

  [[nodiscard]] const Incidence& incidence() const { return incidence_; }
  [[nodiscard]] Fate fate(Index column) const { return fates_[column]; }
  [[nodiscard]] bool is_live(Index column) const { return fates_[column] == Fate::live; }
  /// How many live options a row has, needs and has room for.
  [[nodiscard]] std::uint32_t size(Index row) const { return rows_[row].size; }
  [[nodiscard]] std::uint32_t need(Index row) const { return rows_[row].need; }
  [[nodiscard]] std::uint32_t room(Index row) const { return rows_[row].room; }
  void list_live(Index row, std::vector<Index>& columns);

  Work work = 0;

 private:
  struct Row {
    std::uint32_t size = 0;
    std::uint32_t need = 0;
    std::uint32_t room = 0;
    bool is_changed = true;
  };

  void remove(Index column, Fate fate);
  void take(Index column);

  const Incidence& incidence_;
  std::vector<Row> rows_;
  std::vector<Fate> fates_;
  /// Rows that may have no option to spare.
  std::vector<Index> tight_;
  std::vector<Index> changed_;
  std::size_t next_changed_ = 0;
};

}  // namespace dlx::detail
