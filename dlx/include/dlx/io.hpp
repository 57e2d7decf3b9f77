#pragma once

#include <dlx/problem.hpp>

#include <iosfwd>
#include <string>

namespace dlx {

enum class Format {
  automatic,  ///< Told from the content.
  dlx,        ///< Knuth's text and its dialects.
  matrix,     ///< Rows of 0s and 1s.
  orlib,      ///< OR-Library set partitioning.
};

/// Throws `Error`, naming `name`, the line and the cause, if the input is not a problem.
Problem read_problem(std::istream& input, const std::string& name,
                     Format format = Format::automatic);

/// Each writer keeps the numbers of the options. The caller checks `output` for failure.

/// Names that the format cannot hold are replaced by ones that it can.
void write_dlx(const Problem& problem, std::ostream& output);
/// CPLEX LP: minimize the cost, where the 0/1 variable `xN` says that option N is taken.
void write_lp(const Problem& problem, std::ostream& output);
/// DIMACS CNF with exactly one model for each cover. Variable N + 1 says that option N is taken.
void write_cnf(const Problem& problem, std::ostream& output);

}  // namespace dlx
