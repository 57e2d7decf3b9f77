#include <dlx/puzzles/queens.hpp>
#include <dlx/scoring/scorer.hpp>
#include <dlx/solver.hpp>
#include <dlx/sudoku/solve.hpp>

bool answers_are_right() {
  const dlx::sudoku::Grid small(dlx::sudoku::Shape(2, 2));
  return dlx::sudoku::count(small, {.threads = 2}).value == 288 &&
         dlx::Solver(dlx::puzzles::queens(6)).count().value == 4 &&
         dlx::scoring::Scorer().best(dlx::sudoku::Grid()).value.best.at(0).score == 2906;
}
