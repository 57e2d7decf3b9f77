#include "cli/grid_batch.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "draw/rule_marks.hpp"

#include <dlx/sudoku/solve.hpp>
#include <dlx/sudoku/writer.hpp>

#include <fmt/format.h>

#include <memory>
#include <utility>

namespace dlx::cli {
namespace {

/// Cuts the files into jobs. It waits for input only when it has nothing in hand.
class JobCutter {
 public:
  JobCutter(const Arguments& arguments, const GridBatch& batch)
      : arguments_(arguments), batch_(batch), files_(or_standard_input(arguments.files)) {}

  std::optional<Job> next() {
    if (!peek(true) && !trouble_) return std::nullopt;
    Job job;
    if (trouble_) {
      job.run = [report = *std::exchange(trouble_, std::nullopt)](const Settings& /*unused*/) {
        return report;
      };
    } else {
      job.run = [puzzles = take_puzzles(), this](const Settings& settings) {
        Report report;
        batch_.answer(puzzles, settings, report);
        return report;
      };
    }
    job.is_last = !peek(false) && !trouble_ && opened_ == files_.size();
    job.fraction = (static_cast<double>(opened_) - (input_ ? 1 - input_->fraction() : 0)) /
                   static_cast<double>(files_.size());
    return job;
  }

 private:
  Puzzles take_puzzles() {
    Puzzles puzzles{input_->name(), {}, {}, {}};
    do {
      if (record_->heading) puzzles.headings[puzzles.grids.size()] = std::move(*record_->heading);
      puzzles.grids.push_back(std::move(*record_->grid));
      puzzles.symbols.push_back(record_->symbols);
      puzzles.lines.push_back(record_->line);
      record_.reset();
    } while (puzzles.grids.size() < batch_.grids_a_job(puzzles.grids.back(), arguments_) &&
             peek(false));
    return puzzles;
  }

  /// Whether `record_` holds the next puzzle. Without `may_wait` it stays within the current file.
  bool peek(bool may_wait) {
    try {
      while (!record_ && !trouble_ && (reader_ || (may_wait && open_next()))) {
        record_ = may_wait ? reader_->next() : reader_->next_if_ready();
        if (!may_wait) break;
        if (!record_) reader_.reset();
      }
      if (record_ && !record_->grid) note_invalid(*std::exchange(record_, std::nullopt));
    } catch (const Error& error) {
      trouble_ = Report{"", complaint(error.what()), Exit::bad_input, 0, {}};
      reader_.reset();
    } catch (const Interrupted&) {
      trouble_ = Report{"", "", Exit::stopped, 0, {}};
      reader_.reset();
    }
    return record_.has_value();
  }

  bool open_next() {
    if (opened_ == files_.size()) return false;
    input_ = std::make_unique<Input>(files_[opened_++]);
    reader_.emplace(input_->stream(), input_->name(), arguments_.box, print_warning,
                    arguments_.rules);
    return true;
  }

  void note_invalid(const sudoku::Record& record) {
    trouble_ = invalid_record(arguments_, Error(input_->name(), record.line, record.fault).what());
  }

  const Arguments& arguments_;
  const GridBatch& batch_;
  std::vector<std::string> files_;
  std::size_t opened_ = 0;
  std::unique_ptr<Input> input_;
  std::optional<sudoku::Reader> reader_;
  /// At most one of these is set: what comes next.
  std::optional<sudoku::Record> record_;
  std::optional<Report> trouble_;
};

}  // namespace

std::string Puzzles::place(std::size_t index) const {
  return fmt::format("{}:{}", printable(file), lines[index]);
}

void Puzzles::explain_no_solution(std::size_t index, Report& report) const {
  const sudoku::Grid& grid = grids[index];
  if (const auto clash = find_clash(grid)) {
    report.errors += complaint(fmt::format("{}: {} and {} are both {}, so there is no solution",
                                           place(index), grid.shape().cell_name(clash->first_cell),
                                           grid.shape().cell_name(clash->second_cell),
                                           cell_text(grid, clash->first_cell, symbols[index])));
  }
}

std::string Puzzles::clue(std::size_t index, sudoku::Candidate candidate,
                          std::string_view sign) const {
  return grids[index].shape().cell_name(candidate.cell).append(sign) +
         sudoku::digit_text(candidate.digit, symbols[index]);
}

std::vector<std::string> Puzzles::marks(std::size_t index,
                                        std::span<const std::size_t> places) const {
  std::vector<std::string> words;
  for (const std::size_t place : places)
    words.push_back(draw::mark_text(grids[index].rules()[place], grids[index].shape()));
  return words;
}

std::string puzzle_text(const Arguments& arguments, const sudoku::Grid& puzzle,
                        const sudoku::Heading& heading) {
  return arguments.puzzle_format == PuzzleFormat::link ? to_link(puzzle, heading)
                                                       : to_fpuzzles(puzzle, heading);
}

std::size_t one_grid(const sudoku::Grid& /*grid*/, const Arguments& /*arguments*/) { return 1; }

std::size_t as_many_as_pay(const sudoku::Grid& grid, const Arguments& arguments) {
  // Puzzles with rules of their own share no model.
  return grid.is_plain() || !arguments.rules.empty() ? batch_size(grid, arguments.settings) : 1;
}

Report invalid_record(const Arguments& arguments, const std::string& message) {
  return {arguments.json ? json_with_status("invalid").add("error", message).line() : "invalid\n",
          complaint(message),
          Exit::bad_input,
          0,
          {}};
}

void add_pictures(const Arguments& arguments, const draw::GridPicture& picture, Report& report) {
  if (arguments.show && !arguments.json) report.output += draw::to_text(picture, wants_color());
  if (!arguments.svg.empty() && report.pictures.size() <= draw::most_pictures)
    report.pictures.push_back(draw::to_svg(picture));
}

Exit run_grid_batch(const Arguments& arguments, const GridBatch& batch) {
  JobCutter cutter(arguments, batch);
  const Report total = run_in_order(arguments, [&] { return cutter.next(); });
  if (total.pictures.size() > draw::most_pictures)
    print_error(complaint(fmt::format(
        "only the first {} grids are drawn; split the file for the rest", draw::most_pictures)));
  if (!total.pictures.empty()) write_file(arguments.svg, draw::svg_sheet(total.pictures));
  return total.exit;
}

}  // namespace dlx::cli
