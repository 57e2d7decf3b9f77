#pragma once

#include "cli/grid_batch.hpp"

#include <dlx/json.hpp>

#include <map>
#include <mutex>

// What `score` and `compare` share.
namespace dlx::cli {

/// A scorer for each method and size that is asked for, made once.
class Scorers {
 public:
  explicit Scorers(const Arguments& arguments);

  /// Reports the grid as invalid if the weights are for another size, or if it is a variant and
  /// must be plain.
  bool accept(const Arguments& arguments, const Puzzles& puzzles, bool must_be_plain,
              Report& report) const;
  const scoring::Scorer& get(scoring::Method method, sudoku::Shape shape);

 private:
  scoring::ScoreQuery query_;
  std::string weights_file_;
  std::mutex mutex_;
  std::map<std::pair<scoring::Method, int>, scoring::Scorer> scorers_;
};

std::string score_text(const Arguments& arguments, const Result<scoring::Completions>& result);
JsonObject score_json(const Arguments& arguments, const Result<scoring::Completions>& result,
                      std::string_view symbols);

}  // namespace dlx::cli
