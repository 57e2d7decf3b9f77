#include "model/constraints.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dlx::sudoku {
namespace {

void check_size(long long size) {
  if (size < min_size || size > max_size) {
    throw Error(fmt::format("a grid cannot have size {}; give {} to {}", size, min_size, max_size));
  }
}

bool share_unit(Shape shape, int a, int b) {
  return shape.row(a) == shape.row(b) || shape.column(a) == shape.column(b) ||
         shape.box(a) == shape.box(b);
}

}  // namespace

Shape::Shape(int box_rows, int box_columns) : box_rows_(box_rows), box_columns_(box_columns) {
  check_size(box_rows < 0 ? box_rows : 1LL * box_rows * box_columns);
}

Shape Shape::of_size(int size) {
  check_size(size);
  int rows = 1;
  for (int factor = 2; factor * factor <= size; ++factor) {
    if (size % factor == 0) rows = factor;
  }
  return {rows, size / rows};
}

std::string Shape::cell_name(int cell) const {
  return fmt::format("r{}c{}", row(cell) + 1, column(cell) + 1);
}

Grid::Variant& Grid::own_variant() {
  if (variant_.use_count() != 1)
    variant_ = std::make_shared<Variant>(variant_ ? *variant_ : Variant{});
  return *variant_;
}

void Grid::set_regions(std::vector<int> regions) {
  const int size = shape_.size();
  const auto fits = [&](int region) {
    return region == no_region ||
           (region >= 0 && region < size && std::ranges::count(regions, region) <= size);
  };
  if (std::ssize(regions) != shape_.cells() || !std::ranges::all_of(regions, fits)) {
    throw Error(
        fmt::format("these regions do not suit a grid of size {0}; give each cell one of "
                    "{0} regions, and none more than {0} cells",
                    size));
  }
  own_variant().regions = std::move(regions);
}

bool Grid::has_marks() const {
  return std::ranges::any_of(rules(), [](const Rule& rule) { return !rule.cells.empty(); });
}

void Grid::add_rule(Rule rule) {
  const auto is_cell = [this](int cell) { return cell >= 0 && cell < shape_.cells(); };
  if (!rule.encode || !std::ranges::all_of(rule.cells, is_cell))
    throw Error(
        fmt::format("the rule {} says nothing, or lies outside the grid", quote(rule.name)));
  if (rules().size() == max_rules)
    throw Error(fmt::format("a grid can have at most {} rules", max_rules));
  detail::Constraints::check(*this, rule);
  own_variant().rules.push_back(std::move(rule));
}

void Grid::remove_rule(std::size_t index) {
  if (index >= rules().size()) throw Error(fmt::format("this grid has no rule {}", index));
  std::vector<Rule>& own = own_variant().rules;
  own.erase(own.begin() + static_cast<std::ptrdiff_t>(index));
  if (own.empty() && variant_->regions.empty()) variant_.reset();
}

void Grid::share_rules_of(const Grid& other) {
  if (other.shape_ != shape_) throw Error("grids of different shapes cannot share their rules");
  variant_ = other.variant_;
}

std::optional<Clash> find_clash(const Grid& grid) {
  const Shape shape = grid.shape();
  std::vector<detail::CellSet> peers;
  if (!grid.is_plain()) peers = detail::Constraints::peers_of(grid);
  for (int second = 0; second < shape.cells(); ++second) {
    if (grid.digit(second) == 0) continue;
    for (int first = 0; first < second; ++first) {
      if (grid.candidates(first) == grid.candidates(second) &&
          (peers.empty() ? share_unit(shape, first, second) : peers[first][second])) {
        return Clash{first, second};
      }
    }
  }
  return std::nullopt;
}

std::string digit_text(int digit, std::string_view symbols) {
  return symbols.empty() ? std::to_string(digit) : std::string(1, symbols.at(digit - 1));
}

std::string cell_text(const Grid& grid, int cell, std::string_view symbols) {
  return grid.digit(cell) == 0 ? "." : digit_text(grid.digit(cell), symbols);
}

std::string to_line(const Grid& grid, std::string_view symbols) {
  const int cells = grid.shape().cells();
  if (symbols.empty()) {
    std::string line = cell_text(grid, 0, symbols);
    for (int cell = 1; cell < cells; ++cell) line += ' ' + cell_text(grid, cell, symbols);
    return line;
  }
  std::string line(cells, '.');
  for (int cell = 0; cell < cells; ++cell) {
    if (const int digit = grid.digit(cell); digit != 0) line[cell] = symbols.at(digit - 1);
  }
  return line;
}

}  // namespace dlx::sudoku
