#include "engines/tree_dp/plan/scopes.hpp"

namespace dlx::detail::tree_dp {
namespace {

/// Fields in ascending order, each with the most that can have been added to it.
using Scope = std::vector<std::pair<std::uint32_t, std::uint64_t>>;

void find_scope_of_layer(const Outline& outline, std::size_t step, Scope& scope) {
  scope.clear();
  for (std::size_t move = outline.moves.starts[step]; move < outline.moves.starts[step + 1];
       ++move) {
    for (const Touch touch : outline.touches[move])
      scope.emplace_back(touch.field, outline.amount(move, touch));
  }
  std::ranges::sort(scope);
  const auto same =
      std::unique(scope.rbegin(), scope.rend(), [](auto a, auto b) { return a.first == b.first; });
  scope.erase(scope.begin(), same.base());
}

}  // namespace

Scopes::Scopes(Context& context, const Outline& outline) {
  Ticker tick(context);
  Scope upper;
  std::vector<std::uint64_t> totals(outline.fields.size());
  for (std::size_t step = 0; step < outline.kinds.size(); ++step) {
    find_scope_of_layer(outline, step, upper);
    tick(1 + 4 * upper.size());
    for (const auto& [field, most] : upper) totals[field] += most;
  }
  std::vector<Scope> stack;
  Scope merged;
  for (std::size_t step = 0; step < outline.kinds.size(); ++step) {
    const bool is_join = outline.kinds[step] == Outline::Kind::join;
    if (outline.kinds[step] == Outline::Kind::leaf) stack.emplace_back();
    if (is_join) {
      upper.swap(stack.back());
      stack.pop_back();
    } else {
      find_scope_of_layer(outline, step, upper);
    }
    Scope& lower = stack.back();
    tick(1 + lower.size() + 4 * upper.size());
    merged.clear();
    Width before = 0;
    Width after = 0;
    Width pairs = 0;
    for (auto a = lower.begin(), b = upper.begin(); a != lower.end() || b != upper.end();) {
      const bool is_lower = a != lower.end() && (b == upper.end() || a->first <= b->first);
      const bool is_upper = b != upper.end() && (a == lower.end() || b->first <= a->first);
      const std::uint32_t id = is_lower ? a->first : b->first;
      const std::uint64_t added = (is_lower ? a++->second : 0) + (is_upper ? b++->second : 0);
      const Field& field = outline.fields[id];
      const bool stays = added < totals[id];
      if (is_upper && (is_lower || !is_join)) concerned.add({id, totals[id] - added});
      if (!is_lower) new_to_lower.add(id);
      if (!is_upper && is_join) new_to_upper.add(id);
      if (stays) merged.emplace_back(id, added);
      // A join looks its partners up by the fields that must be the same, or opposite.
      const bool is_looked_up = field.colors > 0 || (!stays && field.least == 1 && field.most == 1);
      before += is_lower ? field.width() : 0;
      after += stays ? field.width() : 0;
      pairs += field.width() * (is_lower && is_upper && !is_looked_up ? 2 : 1);
    }
    lower.swap(merged);
    concerned.end_list();
    new_to_lower.end_list();
    new_to_upper.end_list();
    widths.push_back(after);
    bounds.push_back((bounds.empty() ? 0 : bounds.back()) + work_within(std::max(before, after)) +
                     (is_join ? 3 * keys_within(pairs) : 0));
  }
}

}  // namespace dlx::detail::tree_dp
