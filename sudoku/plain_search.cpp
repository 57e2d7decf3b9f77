#include <dlx/sudoku/plain_search.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <array>

namespace dlx::sudoku {
namespace {

/// Without a popcount instruction in the baseline x86-64, a table is the quickest way.
constexpr auto digit_counts = [] {
  std::array<std::uint8_t, 512> counts{};
  for (unsigned mask = 0; mask < counts.size(); ++mask)
    counts[mask] = static_cast<std::uint8_t>(std::popcount(mask));
  return counts;
}();

int count_digits(Digits digits) {
  return digits < digit_counts.size() ? digit_counts[digits] : std::popcount(digits);
}

class PlainSearch {
 public:
  PlainSearch(const Grid& grid, const CompletionVisitor& visit, const Settings& settings)
      : visit_(visit),
        on_step_(settings.on_step),
        size_(grid.shape().size()),
        watchdog_(settings),
        digits_(grid.shape().cells()),
        clashes_(find_clash(grid).has_value()) {
    for (auto* units : {&rows_, &columns_, &boxes_}) units->fill(grid.all_digits());
    const Shape shape = grid.shape();
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const Blank blank{grid.candidates(cell), static_cast<std::uint16_t>(cell),
                        static_cast<std::uint8_t>(shape.row(cell)),
                        static_cast<std::uint8_t>(shape.column(cell)),
                        static_cast<std::uint8_t>(shape.box(cell))};
      digits_[cell] = static_cast<std::uint8_t>(grid.digit(cell));
      if (digits_[cell] == 0) {
        blanks_.push_back(blank);
      } else {
        toggle(blank, blank.allowed);
      }
    }
    next_check_ = watchdog_.allowance(0, nodes_between_checks);
  }

  Result<std::uint64_t> run(CellOrder order) {
    if (order == CellOrder::fullest_rows) put_fullest_rows_first();
    Blank* const first = blanks_.data();
    end_ = first + blanks_.size();
    if (!clashes_) on_step_ ? fill_in<true>(order, first) : fill_in<false>(order, first);
    return {completions_, status_, {nodes_, watchdog_.seconds(), false, stop_reason_}};
  }

 private:
  static constexpr std::uint64_t nodes_between_checks = 1 << 14;

  struct Blank {
    Digits allowed;
    std::uint16_t cell;
    std::uint8_t row;
    std::uint8_t column;
    std::uint8_t box;
  };

  [[nodiscard]] Digits candidates(const Blank& blank) const {
    return rows_[blank.row] & columns_[blank.column] & boxes_[blank.box] & blank.allowed;
  }

  void toggle(const Blank& blank, Digits digit) {
    rows_[blank.row] ^= digit;
    columns_[blank.column] ^= digit;
    boxes_[blank.box] ^= digit;
  }

  void put_fullest_rows_first() {
    std::array<int, max_size> blanks_in_row{};
    for (const Blank& blank : blanks_) ++blanks_in_row[blank.row];
    std::ranges::stable_sort(blanks_, {},
                             [&](const Blank& blank) { return blanks_in_row[blank.row]; });
  }

  Blank* with_fewest_candidates(Blank* first) const {
    Blank* best = first;
    int fewest = max_size + 1;
    for (Blank* blank = first; blank != end_; ++blank) {
      const int count = count_digits(candidates(*blank));
      if (count <= 1) return blank;
      if (count < fewest) {
        fewest = count;
        best = blank;
      }
    }
    return best;
  }

  template <bool IsWatched>
  void fill_in(CellOrder order, Blank* first) {
    order == CellOrder::fullest_rows ? fill<CellOrder::fullest_rows, IsWatched>(first)
                                     : fill<CellOrder::fewest_candidates, IsWatched>(first);
  }

  /// A cell is the item of its number, and a digit in it is an option, as in `Model`.
  void show(const Blank* next, Digits digit = 0) const {
    using Kind = SearchStep::Kind;
    const auto depth = static_cast<std::size_t>(next - blanks_.data());
    if (next == end_) return on_step_({Kind::cover, depth});
    const auto ways = static_cast<std::size_t>(count_digits(candidates(*next)));
    if (digit == 0)
      return on_step_({ways == 0 ? Kind::dead_end : Kind::choice, depth, next->cell, ways});
    on_step_({ways == 1 ? Kind::forced_move : Kind::guess, depth, next->cell, ways,
              static_cast<OptionId>(next->cell * size_ + std::countr_zero(digit))});
  }

  /// Fills the blanks from `next` on in every way. False if it ended early.
  template <CellOrder Order, bool IsWatched>
  bool fill(Blank* next) {
    if (next == end_) {
      if constexpr (IsWatched) show(next);
      ++completions_;
      if (visit_(digits_)) return true;
      status_ = Status::limit_reached;
      return false;
    }
    if (++nodes_ >= next_check_ && should_stop()) return false;
    if constexpr (Order == CellOrder::fewest_candidates)
      std::swap(*next, *with_fewest_candidates(next));
    if constexpr (IsWatched) show(next);
    const Blank blank = *next;
    for (Digits untried = candidates(blank); untried != 0; untried &= untried - 1) {
      const Digits digit = untried & (0 - untried);
      if constexpr (IsWatched) show(next, digit);
      digits_[blank.cell] = static_cast<std::uint8_t>(std::countr_zero(digit) + 1);
      toggle(blank, digit);
      if (!fill<Order, IsWatched>(next + 1)) return false;
      toggle(blank, digit);
    }
    return true;
  }

  [[gnu::noinline]] bool should_stop() {
    watchdog_.report(0, nodes_);
    next_check_ = nodes_ + watchdog_.allowance(nodes_, nodes_between_checks);
    stop_reason_ = watchdog_.stop_reason(nodes_);
    if (stop_reason_ != StopReason::none) status_ = Status::stopped;
    return status_ == Status::stopped;
  }

  const CompletionVisitor& visit_;
  const std::function<void(const SearchStep&)>& on_step_;
  int size_;
  Watchdog watchdog_;
  StopReason stop_reason_ = StopReason::none;
  /// The digits that each unit still lacks.
  std::array<Digits, max_size> rows_{};
  std::array<Digits, max_size> columns_{};
  std::array<Digits, max_size> boxes_{};
  std::vector<Blank> blanks_;
  Blank* end_ = nullptr;
  std::vector<std::uint8_t> digits_;
  bool clashes_;
  Status status_ = Status::complete;
  std::uint64_t completions_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
};

}  // namespace

Result<std::uint64_t> for_each_completion(const Grid& grid, CellOrder order,
                                          const CompletionVisitor& visit,
                                          const Settings& settings) {
  if (!settings.force.empty() || !settings.forbid.empty())
    throw Error("a plain search has no options to force or forbid; set the grid's candidates");
  if (!grid.is_plain())
    throw Error("a plain search knows only rows, columns and boxes; use exact cover for a variant");
  return PlainSearch(grid, visit, settings).run(order);
}

}  // namespace dlx::sudoku
