#pragma once

#include "filters/filters.hpp"

#include <span>
#include <vector>

namespace dlx::sudoku::detail {

/// Narrows the candidates of a grid by all its constraints, until none can remove more. A *check*
/// applies one of them. The cheapest check that is due runs next.
class Propagator {
 public:
  /// It refers to the grid's rules.
  explicit Propagator(Constraints constraints);
  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;

  [[nodiscard]] const Constraints& constraints() const { return constraints_; }

  /// Each returns false at a dead end. The first takes any candidates, and the second those that
  /// it has narrowed before, of which one cell keeps only some.
  bool narrow_all(std::span<Digits> cells);
  bool narrow(std::span<Digits> cells, int cell, Digits kept);

  /// The cells of the check that met the last dead end.
  [[nodiscard]] std::span<const int> culprits() const { return culprits_; }
  /// About a nanosecond each.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  using Word = std::uint64_t;
  struct Check {
    enum class Kind { pairs, sets, house, needs, sum, line };
    Kind kind = Kind::house;
    /// In the list of its kind. For pairs it is their first cell.
    std::size_t index = 0;
    std::vector<int> cells;
    Digits needs = 0;
  };
  struct Neighbor {
    int cell = 0;
    /// For each digit here, those that it may have.
    std::array<Digits, max_size> partners{};
  };

  void add_pairs();
  void add_sum(const Constraints::Sum& sum);
  void list_peers();

  bool keep(int cell, Digits kept);
  std::span<const int> cells_with(Digits digits, std::span<const int> cells);
  bool settle();
  bool run(const Check& check);
  bool check_pairs(int cell);
  bool check_house(const Check& check);
  bool place_needs(std::span<const int> cells, Digits needs);

  Constraints constraints_;
  std::vector<Check> checks_;
  std::vector<std::vector<Neighbor>> neighbors_;
  std::vector<SumFilter> sums_;
  std::vector<LineFilter> lines_;
  /// By cell: its peers as a list and as `cell_words_` of bits, and `due_.size()` words with a bit
  /// for each of its checks.
  std::vector<std::vector<int>> peers_;
  std::size_t cell_words_;
  std::vector<Word> peer_bits_;
  std::vector<Word> checks_of_;

  Digits* cells_ = nullptr;
  std::vector<Word> due_;
  /// Cells with one candidate left, which their peers may still have.
  std::vector<int> singles_;
  std::size_t single_count_ = 0;
  std::vector<int> picks_;
  std::vector<Digits> scratch_;
  std::array<int, 2> clash_{};
  std::span<const int> culprits_;
  std::uint64_t work_ = 0;
};

}  // namespace dlx::sudoku::detail
