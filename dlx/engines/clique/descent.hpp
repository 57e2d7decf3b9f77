#pragma once

#include "engines/clique/conflict_graph.hpp"

#include <span>

namespace dlx::detail::clique {

/// A vertex to branch on. No clique of it and the candidates that are left by then gains more than
/// `bound`.
struct Choice {
  std::uint32_t vertex = 0;
  Cost bound = 0;
};

/// One thread's depth-first search for cliques that gain more than some amount.
class Descent {
 public:
  explicit Descent(const ConflictGraph& graph)
      : graph_(graph), rest_(graph.size()), scratch_(2 * graph.words) {}

  /// The candidates that must be tried for a gain above `enough`, the last first. Their bounds
  /// ascend.
  void color(const Word* candidates, Cost enough, std::vector<Choice>& choices);

  /// Takes the last of `root`, which is the start of a coloring of all the vertices.
  void begin(std::span<const Choice> root);
  /// Until it is done, has used up `end_of_work`, or has a clique above `to_beat`; true in that
  /// case.
  bool advance(Cost to_beat, Work end_of_work);
  [[nodiscard]] bool is_done() const { return depth_ == 0; }
  [[nodiscard]] std::span<const OptionId> clique() const { return clique_; }

  Work work = 0;
  std::uint64_t nodes = 0;

 private:
  struct Level {
    std::vector<Word> candidates;
    std::vector<Choice> choices{};
    /// Of the vertices taken above.
    Cost gain = 0;
  };

  template <std::size_t FixedWords>
  void color_in(const Word* candidates, Cost enough, std::vector<Choice>& choices);

  const ConflictGraph& graph_;
  std::vector<Level> levels_;
  std::size_t depth_ = 0;
  std::vector<OptionId> clique_;
  /// By vertex: the gain that no color has accounted for yet.
  std::vector<Cost> rest_;
  std::vector<std::uint32_t> members_ = std::vector<std::uint32_t>(graph_.size());
  std::vector<Word> scratch_;
};

}  // namespace dlx::detail::clique
