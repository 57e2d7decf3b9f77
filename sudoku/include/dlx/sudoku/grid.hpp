#pragma once

#include <dlx/error.hpp>

#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dlx::sudoku {

inline constexpr int min_size = 4;
inline constexpr int max_size = 25;

/// The layout of a grid. Cells, rows, columns and boxes are numbered from 0, row by row.
class Shape {
 public:
  Shape() = default;
  /// Throws `Error` unless a box has `min_size` to `max_size` cells.
  Shape(int box_rows, int box_columns);
  /// With boxes as near square as can be, and wider than high.
  static Shape of_size(int size);

  [[nodiscard]] int box_rows() const { return box_rows_; }
  [[nodiscard]] int box_columns() const { return box_columns_; }
  [[nodiscard]] int size() const { return box_rows_ * box_columns_; }
  [[nodiscard]] int cells() const { return size() * size(); }

  [[nodiscard]] int row(int cell) const { return cell / size(); }
  [[nodiscard]] int column(int cell) const { return cell % size(); }
  [[nodiscard]] int box(int cell) const {
    return row(cell) / box_rows_ * box_rows_ + column(cell) / box_columns_;
  }
  /// As in "r1c4", counting from 1.
  [[nodiscard]] std::string cell_name(int cell) const;

  friend bool operator==(Shape, Shape) = default;

 private:
  int box_rows_ = 3;
  int box_columns_ = 3;
};

/// A set of digits: digit `d` is bit `d - 1`.
using Digits = std::uint32_t;

constexpr Digits only(int digit) { return Digits{1} << (digit - 1); }

class Encoder;

/// One rule of a variant. `rules.hpp` has the usual ones.
struct Rule {
  std::string name;
  /// Says what the rule asks. It may be called many times, and from several threads at once.
  std::function<void(Encoder&)> encode;
  /// For pictures and messages: where it is marked, if anywhere, and the number that it shows.
  std::vector<int> cells{};
  int value = 0;
  /// Whatever else its mark shows, such as the digits of a quadruple.
  std::vector<int> more{};
};

inline constexpr int no_region = -1;
inline constexpr std::size_t max_rules = 5000;

/// A puzzle or a solution, as the candidates of each cell. A given has one, and a blank has all.
/// A puzzle may have regions and rules of its own, which its copies share and every search obeys.
class Grid {
 public:
  /// All blank.
  explicit Grid(Shape shape = {}) : shape_(shape), cells_(shape.cells(), all_digits()) {}

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] Digits all_digits() const { return (Digits{1} << shape_.size()) - 1; }

  [[nodiscard]] Digits candidates(int cell) const { return cells_[cell]; }
  void set_candidates(int cell, Digits digits) { cells_[cell] = digits & all_digits(); }

  /// 0 unless the cell has exactly one candidate.
  [[nodiscard]] int digit(int cell) const {
    const Digits digits = cells_[cell];
    return digits != 0 && (digits & (digits - 1)) == 0 ? std::countr_zero(digits) + 1 : 0;
  }
  /// `digit` runs from 1 to the size; 0 makes the cell blank.
  void set_digit(int cell, int digit) {
    set_candidates(cell, digit == 0 ? all_digits() : only(digit));
  }

  /// Whether it has the boxes of its shape, and no rules.
  [[nodiscard]] bool is_plain() const { return !variant_; }
  /// The box, unless there are regions in place of the boxes.
  [[nodiscard]] int region(int cell) const {
    return variant_ && !variant_->regions.empty() ? variant_->regions[cell] : shape_.box(cell);
  }
  /// A number from 0 for each cell, or `no_region`. Throws `Error` if there are more regions than
  /// digits, or a region has more cells.
  void set_regions(std::vector<int> regions);
  [[nodiscard]] std::span<const Rule> rules() const {
    return variant_ ? std::span(variant_->rules) : std::span<const Rule>();
  }
  /// Whether some rule has cells, as a cage or a line does.
  [[nodiscard]] bool has_marks() const;
  /// Throws `Error` if it does not suit the shape, or is past `max_rules`.
  void add_rule(Rule rule);
  /// By its place in `rules()`.
  void remove_rule(std::size_t index);
  /// Takes the regions and rules of another grid of its shape. Grids that share them are searched
  /// with one model.
  void share_rules_of(const Grid& other);
  [[nodiscard]] bool shares_rules_of(const Grid& other) const {
    return shape_ == other.shape_ && variant_ == other.variant_;
  }

  /// Regions and rules are not compared.
  friend bool operator==(const Grid& a, const Grid& b) {
    return a.shape_ == b.shape_ && a.cells_ == b.cells_;
  }

 private:
  struct Variant {
    std::vector<int> regions;
    std::vector<Rule> rules;
  };

  Variant& own_variant();

  Shape shape_;
  std::vector<Digits> cells_;
  std::shared_ptr<Variant> variant_;
};

struct Candidate {
  int cell = 0;
  int digit = 0;

  friend bool operator==(Candidate, Candidate) = default;
};

/// Two givens that are equal and must differ.
struct Clash {
  int first_cell = 0;
  int second_cell = 0;
};
std::optional<Clash> find_clash(const Grid& grid);

/// The characters for digits 1, 2, 3 and on, unless the input used others.
inline constexpr std::string_view usual_symbols = "123456789ABCDEFGHIJKLMNOP";

/// With no `symbols`, a digit is written as a number.
std::string digit_text(int digit, std::string_view symbols = usual_symbols);
/// The same for a cell, or "." for a blank.
std::string cell_text(const Grid& grid, int cell, std::string_view symbols = usual_symbols);
/// All the cells on one line, with spaces between them if they are numbers.
std::string to_line(const Grid& grid, std::string_view symbols = usual_symbols);

}  // namespace dlx::sudoku
