#pragma once

#include "state/objective.hpp"

#include <optional>
#include <vector>

namespace dlx::detail {

/// How the floor that one engine has proved has risen with its work.
class Climb {
 public:
  void record(Work spent, Total floor);

  [[nodiscard]] std::optional<Total> floor() const {
    return marks_.empty() ? std::nullopt : std::optional(marks_.back().floor);
  }
  /// The work at which it first got above `floor`.
  [[nodiscard]] std::optional<Work> work_to_pass(Total floor) const;
  /// How many more times its work must double to pass `limit`, if each doubling gains as the last
  /// two have. A search tree keeps to that fairly well. Nothing if it is too soon to tell.
  [[nodiscard]] std::optional<double> doublings_to_pass(Total limit, Work spent) const;

 private:
  struct Mark {
    Work spent = 0;
    Total floor = 0;
  };

  std::vector<Mark> marks_;
};

}  // namespace dlx::detail
