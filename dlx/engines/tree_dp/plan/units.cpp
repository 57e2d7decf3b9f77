#include "engines/tree_dp/plan/units.hpp"

#include "engines/tree_dp/tuning.hpp"
#include "model/weighted.hpp"

#include <cassert>
#include <compare>

namespace dlx::detail::tree_dp {

Units::Units(Context& context, const Problem& problem, const Subproblem& subproblem,
             const Values& kind, std::span<const OptionId> kept_apart)
    : fields_(problem.item_count()) {
  Ticker tick(context);
  const Lists<Touch> touches = find_touches(tick, problem, subproblem);
  const auto end_unit = [&](OptionId last) {
    tick();
    options_.add(last);
    options_.end_list();
    for (const Touch touch : touches[last]) touches_.add(touch);
    touches_.end_list();
  };
  std::vector<bool> is_apart(problem.option_count());
  for (const OptionId option : kept_apart) {
    is_apart[option] = true;
    end_unit(option);
  }
  std::vector<OptionId> alike;
  for (const OptionId option : subproblem.options) {
    if (is_apart[option]) continue;
    if (is_worth_bundling(touches[option], context.tuning<TreeDpTuning>().quota_to_bundle) &&
        kind.likeness(option)) {
      alike.push_back(option);
    } else {
      end_unit(option);
    }
  }
  const auto precedes = [&](OptionId a, OptionId b) {
    tick();
    return std::ranges::equal(touches[a], touches[b])
               ? kind.likeness(a) < kind.likeness(b)
               : std::ranges::lexicographical_compare(touches[a], touches[b]);
  };
  std::ranges::stable_sort(alike, precedes);
  for (std::size_t place = 0; place < alike.size(); ++place) {
    if (place + 1 < alike.size() && !precedes(alike[place], alike[place + 1])) {
      context.note("bundle");
      options_.add(alike[place]);
    } else {
      end_unit(alike[place]);
    }
  }
}

/// By option.
Lists<Touch> Units::find_touches(Ticker& tick, const Problem& problem,
                                 const Subproblem& subproblem) {
  for (const auto [item, least, most] : subproblem.demands)
    fields_[item] = {.least = least, .most = most};
  std::vector<std::uint32_t> codes(problem.color_count() + 1);
  std::vector<bool> has_plain_use(problem.item_count());
  for (const OptionId option : subproblem.options) {
    tick(problem.uses(option).size());
    for (const auto [item, color, weight] : uses_with_weights(problem, option)) {
      fields_[item].holders += weight;
      if (color == 0) has_plain_use[item] = true;
      if (color != 0 && codes[color] == 0) codes[color] = ++fields_[item].colors;
    }
  }
  assert(std::ranges::all_of(fields_, [](Field each) { return each.holders >= each.least; }));
  auto touches = Lists<Touch>::gather(problem.option_count(), [&](auto add) {
    for (const OptionId option : subproblem.options) {
      tick(problem.uses(option).size());
      for (const auto [item, color, weight] : uses_with_weights(problem, option)) {
        const Field& field = fields_[item];
        if (field.least > 0 || (field.can_overflow() && (has_plain_use[item] || field.colors > 1)))
          add(option, Touch{item, codes[color], weight});
      }
    }
  });
  for (const OptionId option : subproblem.options) {
    tick();
    std::sort(touches.entries.data() + touches.starts[option],
              touches.entries.data() + touches.starts[option + 1]);
  }
  return touches;
}

// Under a small quota the options are quicker taken one by one, and need no long binomials.
bool Units::is_worth_bundling(std::span<const Touch> touches, std::uint32_t quota) const {
  bool has_quota = false;
  for (const auto [field, color, weight] : touches) {
    if (color == 0 && fields_[field].most == 1) return false;
    has_quota |= color == 0 && fields_[field].highest() >= quota;
  }
  return has_quota;
}

void Units::add_moves(Outline& outline, std::span<const std::uint32_t> units) const {
  if (!is_bundle(units.front())) {
    outline.add_move({});
    for (const std::uint32_t unit : units) add_move(outline, unit, 1);
    return;
  }
  const auto copies = static_cast<std::uint32_t>(options(units.front()).size());
  Weight fewest = 0;
  Weight most = copies;
  for (const auto [id, color, weight] : touches(units.front())) {
    if (color != 0) continue;
    const Field& field = fields_[id];
    const Weight lacking = field.least - std::min(field.least, field.holders - copies * weight);
    fewest = std::max(fewest, (lacking + weight - 1) / weight);
    most = std::min(most, field.most / weight);
  }
  // If no number will do, the one move fails like any other that leaves an item short.
  for (Weight times = std::min(fewest, most); times <= most; ++times)
    add_move(outline, units.front(), static_cast<std::uint32_t>(times));
}

void Units::add_move(Outline& outline, std::uint32_t unit, std::uint32_t times) const {
  for (const Touch touch : touches(unit).first(times > 0 ? touches(unit).size() : 0))
    outline.touches.add(touch);
  outline.add_move({options(unit), times});
}

}  // namespace dlx::detail::tree_dp
