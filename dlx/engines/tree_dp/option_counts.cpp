// One pass backwards finds, for every entry, the ways to complete one of its partial covers.
#include "engines/tree_dp/option_counts.hpp"

#include "engines/tree_dp/values/counts.hpp"

#include <map>

namespace dlx::detail::tree_dp {
namespace {

class Completions {
 public:
  Completions(Context& context, const Entry& root) : context_(context) {
    of(root.node).add(root.entry, 1);
  }

  void cross(const Record& record) {
    std::uint32_t last_to = 0;
    for (const Edge& edge : record.edges) last_to = std::max(last_to, edge.to);
    of(record.to).add(last_to, 0);
    if (record.to.id == record.from.id) {
      // An entry hands on its completions only when it has them all, so the two ends take turns.
      for (auto edge = record.edges.rbegin(); edge != record.edges.rend(); ++edge) {
        edges_.push_back({edge->from, edge->to, edge->with});
        edges_.push_back({edge->with, edge->to, edge->from});
        if (edges_.size() >= 1 << 16) follow(record.to, record.to, record.to);
      }
      return follow(record.to, record.to, record.to);
    }
    for (const auto [to, from, with] : record.edges) edges_.push_back({from, to, with});
    follow(record.from, record.to, record.with);
    for (const auto [to, from, with] : record.edges) {
      if (with >= record.with.choices.size() || record.with.choices[with].times > 0)
        edges_.push_back({with, to, from});
    }
    follow(record.with, record.to, record.from);
    if (record.is_first) nodes_.erase(record.to.id);
  }

  void add_to(std::span<Bin> bins) {
    Ticker tick(context_);
    for (; !nodes_.empty(); nodes_.erase(nodes_.begin())) {
      const auto& [leaves, completions] = nodes_.begin()->second;
      for (std::size_t entry = 0; entry < std::min(leaves.choices.size(), completions->size());
           ++entry) {
        const auto [options, times] = leaves.choices[entry];
        if (times == 0) continue;
        BigCount each = (*completions)[entry] * as<Counts>(*leaves.values)[entry] * times;
        each /= options.size();
        for (const OptionId option : options) {
          tick(1 + each.words().size() / 8);
          bins[option].count += each;
        }
      }
    }
  }

 private:
  struct Known {
    /// The node itself, if it has choices.
    Node leaves;
    std::unique_ptr<Counts> completions;
  };

  Counts& of(const Node& node) {
    Known& known = nodes_[node.id];
    if (!known.completions)
      known = {node.choices.empty() ? Node{} : node, std::make_unique<Counts>(context_)};
    return *known.completions;
  }

  void follow(const Node& earlier, const Node& later, const Node& other) {
    if (edges_.empty()) return;
    std::uint32_t last = 0;
    for (const Edge& edge : edges_) last = std::max(last, edge.to);
    of(earlier).follow(std::size_t{last} + 1, edges_, of(later), *other.values);
    edges_.clear();
  }

  Context& context_;
  std::map<std::size_t, Known> nodes_;
  std::vector<Edge> edges_;
};

}  // namespace

void count_by_option(Context& context, Circuit& circuit, std::span<Bin> bins) {
  Completions completions(context, circuit.result().value());
  circuit.rewind([&](const Record& record) { completions.cross(record); });
  completions.add_to(bins);
}

}  // namespace dlx::detail::tree_dp
