#include "model/diagram.hpp"

#include <dlx/sudoku/encoder.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::sudoku::detail {

/// `next(state, add)` calls `add(digit, later_state)` for each edge.
template <class NextState, class Accepts>
std::optional<Diagram> Diagram::build(int size, std::size_t cells, NextState next,
                                      Accepts accepts) {
  Diagram diagram(size);
  diagram.layers_ = {0, 1};
  std::vector<int> states{0};
  // By state: its latest node.
  std::vector<Node> nodes;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::size_t end = states.size();
    diagram.edges_.resize(end);
    diagram.targets_.resize(end * size);
    for (std::size_t node = diagram.layers_[cell]; node < end; ++node) {
      next(states[node], [&](int digit, int state) {
        if (state >= std::ssize(nodes)) nodes.resize(2 * static_cast<std::size_t>(state) + 1);
        if (nodes[state] < end) {
          nodes[state] = static_cast<Node>(states.size());
          states.push_back(state);
        }
        diagram.edges_[node] |= only(digit);
        diagram.targets_[node * size + digit - 1] = nodes[state];
      });
      if (states.size() > Encoder::most_states) return std::nullopt;
    }
    diagram.layers_.push_back(static_cast<Node>(states.size()));
  }
  std::vector<bool> is_end(states.size());
  for (std::size_t node = diagram.layers_[cells]; node < states.size(); ++node)
    is_end[node] = accepts(states[node]);
  diagram.keep_paths_to(std::move(is_end));
  return diagram;
}

void Diagram::keep_paths_to(std::vector<bool> is_kept) {
  for (std::size_t node = edges_.size(); node-- > 0;) {
    for_each_digit(edges_[node], [&](int digit) {
      if (!is_kept[target(static_cast<Node>(node), digit)]) edges_[node] ^= only(digit);
    });
    is_kept[node] = edges_[node] != 0 || node == 0;
  }
  edges_.resize(is_kept.size());
  std::vector<Node> numbers(is_kept.size() + 1);
  for (std::size_t node = 0; node < is_kept.size(); ++node)
    numbers[node + 1] = static_cast<Node>(numbers[node] + (is_kept[node] ? 1 : 0));
  for (std::size_t node = 0; node < is_kept.size(); ++node) {
    if (!is_kept[node]) continue;
    const std::size_t moved = numbers[node];
    for_each_digit(edges_[moved] = edges_[node], [&](int digit) {
      targets_[moved * size_ + digit - 1] = numbers[target(static_cast<Node>(node), digit)];
    });
  }
  for (Node& first : layers_) first = numbers[first];
  edges_.resize(numbers.back());
  targets_.resize(edges_.size() * size_);
}

std::optional<Diagram> Diagram::unroll(int size, std::size_t cells, const Next& next,
                                       const std::function<bool(int)>& accepts) {
  // Most states come up before several cells.
  constexpr int unasked = -2;
  std::vector<int> answers;
  const auto edges_of = [&](int state, auto add) {
    const std::size_t first = static_cast<std::size_t>(state) * size;
    if (first >= answers.size()) answers.resize(2 * first + size, unasked);
    for (int digit = 1; digit <= size; ++digit) {
      int& answer = answers[first + digit - 1];
      if (answer == unasked) answer = next(state, digit);
      if (answer >= 0) add(digit, answer);
    }
  };
  return build(size, cells, edges_of, accepts);
}

// A state is the digits so far and a node, by its place in the layer that those digits tell.
std::optional<Diagram> Diagram::without_repeats() const {
  if (size_ > 9) return std::nullopt;
  const auto edges_of = [this](int state, auto add) {
    const Digits used = static_cast<Digits>(state) & digits_up_to(size_);
    const auto cell = static_cast<std::size_t>(std::popcount(used));
    const auto node = static_cast<Node>(layers_[cell] + (state >> size_));
    for_each_digit(edges_[node] & ~used, [&](int digit) {
      add(digit, (target(node, digit) - layers_[cell + 1]) << size_ |
                     static_cast<int>(used | only(digit)));
    });
  };
  return build(size_, cells(), edges_of, [](int /*state*/) { return true; });
}

std::vector<Digits> Diagram::certain_digits() const {
  std::vector<Digits> certain(node_count(), ~Digits{0});
  certain.front() = 0;
  for (Node node = 0; node < layers_.back(); ++node) {
    for_each_digit(edges_[node],
                   [&](int digit) { certain[target(node, digit)] &= certain[node] | only(digit); });
  }
  return {certain.begin() + layers_[cells()], certain.end()};
}

double Diagram::path_count() const {
  std::vector<double> paths(node_count());
  paths.front() = 1;
  for (Node node = 0; node < layers_.back(); ++node)
    for_each_digit(edges_[node], [&](int digit) { paths[target(node, digit)] += paths[node]; });
  return std::accumulate(paths.begin() + layers_[cells()], paths.end(), 0.0);
}

}  // namespace dlx::sudoku::detail
