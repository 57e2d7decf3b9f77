#pragma once

#include <dlx/problem.hpp>

#include <iosfwd>
#include <optional>
#include <string>

namespace dlx {

enum class Format {
  automatic,  ///< Told from the content.
  dlx,        ///< Knuth's text and its dialects.
  matrix,     ///< Rows of 0s and 1s.
  orlib,      ///< OR-Library set partitioning, or set covering if only that fits.
  covering,   ///< OR-Library set covering, by rows or by columns.
};

struct ReadOptions {
  Format format = Format::automatic;
  /// Whether the first line is a header: of sizes above DLX items, or of sizes or names above a
  /// matrix. By default that is told from the content.
  std::optional<bool> header{};
  /// Is told of what is legal but seldom meant, such as an option that no cover can have.
  Warn warn{};
};

/// Throws `Error`, naming `name`, the line and the cause, if the input is not a problem. If two
/// readings fit, the cause names the program's flags for the `options` that choose.
Problem read_problem(std::istream& input, const std::string& name,
                     Format format = Format::automatic);
Problem read_problem(std::istream& input, const std::string& name, const ReadOptions& options);

/// Each writer keeps the numbers of the options. The caller checks `output` for failure.

/// Names that the format cannot hold are replaced by ones that it can.
void write_dlx(const Problem& problem, std::ostream& output);
/// The same within what Knuth's programs read: names of 8 bytes and colors of one character. Only
/// DLX5 reads costs, so `warn` is told that they are left out if it could not read the problem.
void write_knuth(const Problem& problem, std::ostream& output, const Warn& warn = {});
/// CPLEX LP: minimize the cost, where the 0/1 variable `xN` says that option N is taken.
void write_lp(const Problem& problem, std::ostream& output);
/// DIMACS CNF with exactly one model for each cover. Variable N + 1 says that option N is taken.
void write_cnf(const Problem& problem, std::ostream& output);

}  // namespace dlx
