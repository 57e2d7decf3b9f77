#pragma once

#include "core/question/question.hpp"

#include <map>

namespace dlx::detail {

/// The bins of a tally, filled one cover at a time.
class Histogram {
 public:
  explicit Histogram(const Question& question)
      : amounts_(question.amounts),
        by_option_(question.by == By::option ? question.problem.option_count() : 0),
        is_by_option_(question.by == By::option) {}

  void add(std::span<const OptionId> cover) {
    if (is_by_option_) {
      for (const OptionId option : cover) ++by_option_[option];
      return;
    }
    Cost total = 0;
    for (const OptionId option : cover) total += amounts_[option];
    ++by_total_[total];
  }

  [[nodiscard]] std::vector<Bin> bins() const {
    std::vector<Bin> bins;
    for (OptionId option = 0; option < by_option_.size(); ++option)
      bins.push_back({option, by_option_[option]});
    for (const auto& [total, covers] : by_total_) bins.push_back({total, covers});
    return bins;
  }

 private:
  std::span<const Cost> amounts_;
  std::vector<std::uint64_t> by_option_;
  std::map<Cost, std::uint64_t> by_total_;
  bool is_by_option_;
};

}  // namespace dlx::detail
