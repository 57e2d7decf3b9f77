#include "engines/branch_and_price/diagram.hpp"

#include "core/key_table.hpp"

#include <map>

namespace dlx::detail::branch_and_price {
namespace {

/// What a partial path has done to each item, as fields in a few words.
class States {
 public:
  States(const Shape& shape, const Lists<Index>& layers) : shape_(shape), heaviest_(layers.size()) {
    std::size_t used = 0;
    for (const Multiplicity item : shape.items) {
      const auto bits = static_cast<std::size_t>(std::bit_width(item.most));
      if (used % word_bits + bits > word_bits) used = words_for(used) * word_bits;
      fields_.push_back({used / word_bits, used % word_bits, bit(bits) - 1});
      used += bits;
    }
    words_ = std::max<std::size_t>(words_for(used), 1);
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
      for (const Index option : layers[layer]) {
        for (const auto [item, color, weight] : uses_of(option))
          heaviest_[layer][item] = std::max(heaviest_[layer][item], weight);
      }
      for (const auto& [item, weight] : heaviest_[layer]) fields_[item].to_come += weight;
    }
  }

  [[nodiscard]] std::size_t words() const { return words_; }

  /// Layers come in order.
  void enter(std::size_t layer) {
    touched_.clear();
    for (const auto& [item, weight] : heaviest_[layer]) {
      fields_[item].to_come -= weight;
      touched_.push_back(item);
    }
  }

  /// False if the move leaves some item overfilled, or short for good. Sums that can do no harm any
  /// more all become the least, so that their states are one.
  bool make_move(Index option, Word* state) const {
    for (const auto [item, color, weight] : uses_of(option)) {
      const Field& field = fields_[item];
      if (field.of(state) + weight > shape_.items[item].most) return false;
      state[field.word] += weight << field.shift;
    }
    return std::ranges::all_of(touched_, [&](ItemId item) {
      const Field& field = fields_[item];
      const auto [least, most] = shape_.items[item];
      const Weight held = field.of(state);
      if (held > least && held + field.to_come <= most)
        state[field.word] -= (held - least) << field.shift;
      return held + field.to_come >= least;
    });
  }

  [[nodiscard]] std::size_t work_a_move() const { return 20 + 4 * words_ + 2 * touched_.size(); }

 private:
  struct Field {
    std::size_t word = 0;
    std::size_t shift = 0;
    Word mask = 0;
    /// The most that the layers ahead can add.
    Weight to_come = 0;

    [[nodiscard]] Weight of(const Word* state) const { return state[word] >> shift & mask; }
  };

  [[nodiscard]] std::span<const WeightedUse> uses_of(Index option) const {
    return option == Diagram::no_option ? std::span<const WeightedUse>() : shape_.uses[option];
  }

  const Shape& shape_;
  std::vector<Field> fields_;
  std::size_t words_ = 0;
  /// By layer.
  std::vector<std::map<ItemId, Weight>> heaviest_;
  std::vector<ItemId> touched_;
};

}  // namespace

// Until it is reduced, an arc is 1 more than the place of a node in the next layer.
std::optional<Diagram> Diagram::compile(Context& context, const Shape& shape,
                                        std::size_t& most_nodes, Work& work) {
  Diagram diagram;
  diagram.moves_ = layers_of(shape, work);
  States states(shape, diagram.moves_);
  const std::size_t words = states.words();
  KeyTable next(context, words);
  auto keys = budgeted<Word>(context);
  keys.resize(words);
  std::vector<Word> state(words);

  Ticker tick(context);
  std::vector<std::vector<Index>> arcs(diagram.moves_.size());
  std::size_t nodes = 1;
  for (std::size_t layer = 0; layer < arcs.size(); ++layer) {
    if (nodes > most_nodes) return std::nullopt;
    most_nodes -= nodes;
    states.enter(layer);
    next.reset(nodes);
    for (std::size_t node = 0; node < nodes; ++node) {
      for (const Index option : diagram.moves_[layer]) {
        tick(words);
        std::copy_n(&keys[node * words], words, state.begin());
        const bool is_alive = states.make_move(option, state.data());
        arcs[layer].push_back(
            is_alive ? 1 + next.insert<0>(state.data(), KeyTable::hash(state.data(), words))
                     : dead);
      }
    }
    work += arcs[layer].size() * states.work_a_move();
    nodes = next.size();
    next.swap_keys(keys);
  }
  diagram.reduce(context, std::move(arcs), nodes > 0);
  return diagram;
}

/// From the last layer up, it drops the nodes that lead nowhere, and merges those that lead alike.
void Diagram::reduce(Context& context, std::vector<std::vector<Index>> arcs, bool has_end) {
  Ticker tick(context);
  std::vector<Index> renamed{dead};
  if (has_end) renamed.push_back(1);
  for (std::size_t layer = arcs.size(); layer-- > 0;) {
    const std::size_t moves = moves_[layer].size();
    std::vector<Word> key(moves);
    KeyTable distinct(context, moves);
    distinct.reset(arcs[layer].size() / moves);
    std::vector<Index> names{dead};
    std::vector<Index> kept;
    for (std::size_t first = 0; first < arcs[layer].size(); first += moves) {
      tick(moves);
      for (std::size_t move = 0; move < moves; ++move)
        key[move] = renamed[arcs[layer][first + move]];
      const bool is_dead = std::ranges::max(key) == dead;
      names.push_back(
          is_dead ? dead : 1 + distinct.insert<0>(key.data(), KeyTable::hash(key.data(), moves)));
      if (distinct.size() * moves > kept.size()) kept.insert(kept.end(), key.begin(), key.end());
    }
    arcs[layer] = std::move(kept);
    renamed = std::move(names);
  }

  first_nodes_ = {1};
  for (std::size_t layer = 0; layer < arcs.size(); ++layer) {
    first_nodes_.push_back(first_nodes_.back() +
                           static_cast<Index>(arcs[layer].size() / moves_[layer].size()));
    for (const Index arc : arcs[layer])
      arcs_.push_back(arc == dead ? dead : first_nodes_.back() + arc - 1);
  }
}

std::vector<std::size_t> Diagram::cheapest_path(std::span<const double> costs,
                                                std::span<const double> to_end) const {
  std::vector<std::size_t> path;
  const Index* arcs = arcs_.data();
  Index node = first_nodes_[0];
  for (std::size_t layer = 0; layer < moves_.size(); ++layer) {
    const std::size_t first = moves_.starts[layer];
    const std::size_t moves = moves_[layer].size();
    const Index* const next = arcs + (node - first_nodes_[layer]) * moves;
    std::size_t best = 0;
    for (std::size_t move = 1; move < moves; ++move) {
      if (costs[first + move] + to_end[next[move]] < costs[first + best] + to_end[next[best]])
        best = move;
    }
    path.push_back(first + best);
    node = next[best];
    arcs += (first_nodes_[layer + 1] - first_nodes_[layer]) * moves;
  }
  return path;
}

}  // namespace dlx::detail::branch_and_price
