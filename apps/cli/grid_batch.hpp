#pragma once

#include "cli/pipeline.hpp"
#include "draw/grid_picture.hpp"

#include <dlx/sudoku/reader.hpp>

#include <map>
#include <span>

namespace dlx::cli {

/// Some puzzles that came one after another in a file, all of which could be read. They have the
/// rules of the command line.
struct Puzzles {
  /// "FILE:LINE"
  [[nodiscard]] std::string place(std::size_t index) const;
  /// Says so if the givens of a puzzle clash.
  void explain_no_solution(std::size_t index, Report& report) const;
  /// As in "r1c4=7".
  [[nodiscard]] std::string clue(std::size_t index, sudoku::Candidate candidate,
                                 std::string_view sign) const;
  [[nodiscard]] std::vector<std::string> marks(std::size_t index,
                                               std::span<const std::size_t> places) const;

  std::string file;
  std::vector<sudoku::Grid> grids;
  std::vector<std::string_view> symbols;
  std::vector<std::size_t> lines;
  /// By index, of those that have one.
  std::map<std::size_t, sudoku::Heading> headings{};
};

/// As --to asks, which must not be the usual way.
std::string puzzle_text(const Arguments& arguments, const sudoku::Grid& puzzle,
                        const sudoku::Heading& heading);

/// What a batch says of a record that it cannot answer.
Report invalid_record(const Arguments& arguments, const std::string& message);
/// Draws a grid as --show and --svg ask.
void add_pictures(const Arguments& arguments, const draw::GridPicture& picture, Report& report);

/// What stands in place of an answer that takes a solution.
inline std::string_view failure_of(Status status) {
  return status == Status::stopped ? "stopped" : "no solution";
}

std::size_t one_grid(const sudoku::Grid& grid, const Arguments& arguments);
std::size_t as_many_as_pay(const sudoku::Grid& grid, const Arguments& arguments);

struct GridBatch {
  /// How many grids like this one make one job.
  std::size_t (*grids_a_job)(const sudoku::Grid&, const Arguments&);
  std::function<void(const Puzzles&, const Settings&, Report&)> answer;
};

/// Answers every puzzle of the files, in order, and writes --svg. A record that cannot be read
/// gets "invalid", and neither that nor a file that cannot be read ends the batch.
Exit run_grid_batch(const Arguments& arguments, const GridBatch& batch);

}  // namespace dlx::cli
