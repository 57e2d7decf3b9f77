#pragma once

#include "plan/request.hpp"
#include "plan/table.hpp"

// A plan laid out for people to read.
namespace dlx::plan {

/// The header first.
using Layout = std::vector<std::vector<std::string>>;

/// Lays plans out with the values of one column down the side, and those of another across the top.
class Pivot {
 public:
  /// `columns` names those two, and perhaps a third to show in the cells. Throws `Error` if it does
  /// not suit the table.
  Pivot(const Table& table, std::string_view columns, const Request& request);

  [[nodiscard]] Layout of(std::span<const std::size_t> rows) const;

 private:
  struct Axis {
    std::vector<std::string> names;
    /// By row of the table. A blank has the place past the names.
    std::vector<std::size_t> places;
  };
  static Axis axis_of(const Table& table, std::size_t column, const Request& request);

  const Table& table_;
  std::string corner_;
  Axis down_;
  Axis across_;
  std::optional<std::size_t> shown_;
};

/// A whole HTML document that needs no other file, with the notes below the table.
std::string page_of(std::string_view title, const Layout& cells,
                    std::span<const std::string> notes);

}  // namespace dlx::plan
