#pragma once

#include "cli/arguments.hpp"
#include "draw/svg.hpp"

#include <dlx/json.hpp>

#include <functional>
#include <string>
#include <vector>

// The table that sets methods side by side.
namespace dlx::cli {

/// What a watched search did. These mean the same for every method.
struct StepCounts {
  void see(const SearchStep& step);
  StepCounts& operator+=(const StepCounts& other);
  [[nodiscard]] std::uint64_t nodes() const { return guesses + forced_moves; }

  std::uint64_t covers = 0;
  std::uint64_t guesses = 0;
  std::uint64_t forced_moves = 0;
  std::uint64_t dead_ends = 0;
  /// The first is of the nodes at depth 1.
  std::vector<std::uint64_t> nodes_by_depth;
};

/// One run of a method.
struct Trial {
  Status status = Status::complete;
  Statistics statistics{};
  std::string answer{};
  /// The answer, for --json.
  JsonObject json{};
};

struct Contestant {
  std::string name;
  std::string_view about;
  std::function<Trial(const Settings&)> run;
};

struct ComparisonRow {
  std::string name;
  std::string_view about;
  Trial trial;
  double seconds = 0;
  /// Nothing if it was stopped, or did not go through a tree.
  std::optional<StepCounts> steps{};
};

/// Times the quickest of several batches of runs, unless one is long. Then counts the steps in a
/// watched run.
ComparisonRow measure(const Contestant& contestant, const Settings& settings);

class Comparison {
 public:
  /// `covers` names that column, and times are given as ratios to that of `baseline`.
  Comparison(std::string_view covers, std::string_view baseline)
      : covers_(covers), baseline_(baseline) {}

  /// Adds the rows to the totals, and gives their table or their lines of JSON.
  std::string add(const std::string& place, const std::vector<ComparisonRow>& rows, bool as_json);
  /// Empty unless there were several.
  [[nodiscard]] std::string totals() const;
  /// Of the totals.
  [[nodiscard]] std::vector<draw::Figure> charts() const;

 private:
  [[nodiscard]] std::optional<double> ratio(const ComparisonRow& row,
                                            const std::vector<ComparisonRow>& rows) const;
  [[nodiscard]] std::string table(const std::string& heading,
                                  const std::vector<ComparisonRow>& rows) const;
  [[nodiscard]] std::string json(const std::string& place,
                                 const std::vector<ComparisonRow>& rows) const;

  std::string_view covers_;
  std::string_view baseline_;
  std::vector<ComparisonRow> totals_;
  std::size_t added_ = 0;
};

}  // namespace dlx::cli
