#pragma once

#include "engines/tree_dp/sweep/crossing.hpp"

namespace dlx::detail::tree_dp {

/// Runs a plan. A table that outgrows the memory goes on in two halves, one after the other, and
/// they are put together where the plan next narrows.
class Sweep : public Circuit {
 public:
  Sweep(Context& context, const Plan& plan, const Request& request);

  Work step() override;
  [[nodiscard]] bool is_done() const override { return at_.step == plan_.size(); }
  [[nodiscard]] double forecast() const override;
  [[nodiscard]] std::optional<Entry> result() const override { return result_; }
  void rewind(const std::function<void(const Record&)>& visit) override;

  /// The most that a table has had.
  [[nodiscard]] std::size_t most_keys() const { return most_keys_; }

 private:
  /// All that the steps from here on depend on.
  struct Position {
    std::size_t step = 0;
    std::size_t next_id = 1;
    std::vector<Table> stack{};
  };
  /// The second half of a table, or once that is on its way, what the first has come to.
  struct Detour {
    std::size_t end = 0;
    std::optional<Position> waiting;
    Table arrived{};
  };

  Work cross();
  void begin_step();
  void end_step();
  void end_detours();
  void split();
  [[nodiscard]] std::size_t next_narrows() const;
  void limit_records();

  Context& context_;
  const Plan& plan_;
  Request request_;
  /// The table of the one partial cover that has no options.
  Table origin_;
  /// The tables of the step at hand stay on the stack until it ends.
  Position at_;
  std::optional<Crossing> crossing_;
  bool is_within_step_ = false;
  std::vector<Detour> detours_;
  std::optional<Entry> result_;

  /// Records are kept for one stretch of steps. The others are run again from their starts.
  std::vector<Position> stretches_;
  std::vector<Record> records_;
  std::size_t recorded_stretch_ = 0;
  std::size_t records_weighed_ = 0;
  std::size_t bytes_recorded_ = 0;
  std::size_t bytes_of_starts_ = 0;

  /// By step, for the forecast.
  std::vector<std::size_t> keys_;
  std::size_t most_keys_ = 0;
  Work spent_ = 0;
};

}  // namespace dlx::detail::tree_dp
