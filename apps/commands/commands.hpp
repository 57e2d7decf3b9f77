#pragma once

#include "cli/arguments.hpp"

namespace dlx::cli {

Exit run_score(const Arguments& arguments);
Exit run_compare(const Arguments& arguments);

Exit run_solve(const Arguments& arguments);
Exit run_count(const Arguments& arguments);
Exit run_best(const Arguments& arguments);
Exit run_sample(const Arguments& arguments);
Exit run_symmetry(const Arguments& arguments);
Exit run_verify(const Arguments& arguments);
Exit run_convert(const Arguments& arguments);
Exit run_merge(const Arguments& arguments);

Exit run_sudoku_solve(const Arguments& arguments);
Exit run_sudoku_count(const Arguments& arguments);
Exit run_sudoku_candidates(const Arguments& arguments);
Exit run_sudoku_spare(const Arguments& arguments);
Exit run_sudoku_rate(const Arguments& arguments);
Exit run_sudoku_generate(const Arguments& arguments);
Exit run_sudoku_print(const Arguments& arguments);
Exit run_sudoku_emit(const Arguments& arguments);

Exit run_plan(const Arguments& arguments);
Exit run_tile(const Arguments& arguments);
Exit run_queens(const Arguments& arguments);
Exit run_graph_color(const Arguments& arguments);
Exit run_graph_match(const Arguments& arguments);

}  // namespace dlx::cli
