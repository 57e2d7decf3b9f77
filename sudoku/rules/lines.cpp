// The rules that are drawn as lines.
#include "rules/parts.hpp"

#include <dlx/sudoku/rules.hpp>

#include <algorithm>
#include <cstdlib>

namespace dlx::sudoku::rules {
namespace {

using detail::relate;
using Line = std::span<const int>;

Rule line_rule(std::string name, std::vector<int> cells, std::function<void(Encoder&, Line)> encode,
               int value = 0) {
  constexpr std::size_t longest = 100;
  if (cells.empty() || cells.size() > longest) throw Error("a line must have 1 to 100 cells");
  const auto on_line = [cells, encode = std::move(encode)](Encoder& encoder) {
    encode(encoder, cells);
  };
  return {std::move(name), on_line, std::move(cells), value};
}

/// Of the cells that are so many steps apart.
void relate_steps(Encoder& encoder, Line line, std::size_t steps,
                  const std::function<bool(int, int)>& allows) {
  for (std::size_t i = steps; i < line.size(); ++i)
    relate(encoder, line[i - steps], line[i], allows);
}

std::vector<int> each_once(Line line) {
  std::vector<int> cells;
  for (const int cell : line) {
    if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
  return cells;
}

Line without_ends(Line line) { return line.subspan(1, line.size() - 2); }

/// The three classes of digits take turns.
void require_turns(Encoder& encoder, Line line, const std::function<int(int)>& class_of) {
  for (const std::size_t steps : {1U, 2U, 3U})
    relate_steps(encoder, line, steps,
                 [&](int a, int b) { return (class_of(a) == class_of(b)) == (steps == 3); });
}

/// With a few stretches, each two are said to be equal, which prunes more than a chain does.
void require_equal_stretches(Encoder& encoder, const std::vector<std::vector<int>>& stretches) {
  constexpr std::size_t furthest = 6;
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    for (std::size_t j = i + 1; j < std::min(stretches.size(), i + furthest); ++j)
      detail::require_equal_sums(encoder, stretches[i], stretches[j]);
  }
}

/// The least and the greatest digit so far.
struct Range {
  int low = max_size;
  int high = 0;

  [[nodiscard]] Range with(int digit) const {
    return {std::min(low, digit), std::max(high, digit)};
  }
  friend auto operator<=>(Range, Range) = default;
};

}  // namespace

Rule thermometer(std::vector<int> cells) {
  return line_rule("thermometer", std::move(cells), [](Encoder& encoder, Line line) {
    const int leeway = encoder.shape().size() - static_cast<int>(line.size()) + 1;
    for (std::size_t i = 0; i < line.size(); ++i)
      encoder.require_digits(line[i], leeway <= 0 ? 0 : (only(leeway + 1) - 1) << i);
    relate_steps(encoder, line, 1, std::less{});
  });
}

Rule slow_thermometer(std::vector<int> cells) {
  return line_rule("slow-thermometer", std::move(cells), [](Encoder& encoder, Line line) {
    // Of two cells that are further apart, other rules may say that they differ.
    for (const std::size_t steps : {1U, 2U, 3U})
      relate_steps(encoder, line, steps, std::less_equal{});
  });
}

Rule arrow(const std::vector<int>& circle, const std::vector<int>& shaft) {
  constexpr std::size_t longest_circle = 3;
  if (circle.empty() || circle.size() > longest_circle || shaft.empty())
    throw Error("an arrow needs a circle of 1 to 3 cells, and a shaft");
  std::vector<Encoder::Term> terms;
  terms.reserve(shaft.size() + circle.size());
  for (const int cell : shaft) terms.push_back({cell});
  int place = 1;
  for (auto cell = circle.rbegin(); cell != circle.rend(); ++cell, place *= 10)
    terms.push_back({*cell, -place});
  const auto encode = [terms, is_number = circle.size() > 1](Encoder& encoder) {
    if (is_number && encoder.shape().size() > 9)
      throw Error("an arrow's circle must be one cell in a grid with digits above 9");
    detail::require_total(encoder, terms, 0);
  };
  Rule rule{"arrow", encode, circle, static_cast<int>(circle.size())};
  rule.cells.insert(rule.cells.end(), shaft.begin(), shaft.end());
  return rule;
}

Rule double_arrow(std::vector<int> cells) {
  return line_rule("double-arrow", std::move(cells), [](Encoder& encoder, Line line) {
    if (line.size() > 2)
      detail::require_equal_sums(encoder, without_ends(line),
                                 std::vector{line.front(), line.back()});
  });
}

// It reads the two ends first.
Rule between_line(std::vector<int> cells) {
  return line_rule("between-line", std::move(cells), [](Encoder& encoder, Line line) {
    if (line.size() <= 2) return;
    std::vector<int> order = each_once(without_ends(line));
    order.insert(order.begin(), {line.front(), line.back()});
    using Ends = std::pair<Range, int>;
    const auto next = [](Ends ends, int digit) -> std::optional<Ends> {
      const auto [range, read] = ends;
      if (read < 2) return Ends(range.with(digit), read + 1);
      return range.low < digit && digit < range.high ? std::optional(ends) : std::nullopt;
    };
    encoder.require_automaton(order, Ends{}, next, [](Ends /*ends*/) { return true; });
  });
}

Rule palindrome(std::vector<int> cells) {
  return line_rule("palindrome", std::move(cells), [](Encoder& encoder, Line line) {
    for (; line.size() > 1; line = without_ends(line))
      relate(encoder, line.front(), line.back(), std::equal_to{});
  });
}

Rule zipper(std::vector<int> cells) {
  return line_rule("zipper", std::move(cells), [](Encoder& encoder, Line line) {
    std::vector<std::vector<int>> pairs;
    for (; line.size() > 1; line = without_ends(line)) pairs.push_back({line.front(), line.back()});
    if (line.empty()) return require_equal_stretches(encoder, pairs);
    for (const auto& pair : pairs) detail::require_equal_sums(encoder, pair, line);
  });
}

Rule region_sum_line(std::vector<int> cells) {
  return line_rule("region-sum-line", std::move(cells), [](Encoder& encoder, Line line) {
    const bool is_loop = line.size() > 1 && line.front() == line.back();
    const auto region = [&](int cell) { return encoder.grid().region(cell); };
    std::vector<std::vector<int>> stretches;
    for (const int cell : line.subspan(is_loop ? 1 : 0)) {
      if (region(cell) == no_region) throw Error("a region sum line must stay within the regions");
      if (stretches.empty() || region(stretches.back().back()) != region(cell))
        stretches.emplace_back();
      stretches.back().push_back(cell);
    }
    if (is_loop && stretches.size() > 1 && region(line[0]) == region(line[1])) {
      stretches.front().insert(stretches.front().end(), stretches.back().begin(),
                               stretches.back().end());
      stretches.pop_back();
    }
    require_equal_stretches(encoder, stretches);
  });
}

Rule whispers(std::vector<int> cells, int difference) {
  const auto encode = [difference](Encoder& encoder, Line line) {
    relate_steps(encoder, line, 1, [=](int a, int b) { return std::abs(a - b) >= difference; });
  };
  return line_rule("whispers", std::move(cells), encode, difference);
}

Rule renban(std::vector<int> cells) {
  return line_rule("renban", std::move(cells), [](Encoder& encoder, Line line) {
    const std::vector<int> run = each_once(line);
    const auto next = [&](Range range, int digit) {
      range = range.with(digit);
      return range.high - range.low < std::ssize(run) ? std::optional(range) : std::nullopt;
    };
    encoder.require_distinct(run);
    encoder.require_automaton(run, Range{}, next, [](Range /*range*/) { return true; });
  });
}

Rule nabner(std::vector<int> cells) {
  return line_rule("nabner", std::move(cells), [](Encoder& encoder, Line line) {
    const std::vector<int> all = each_once(line);
    encoder.require_distinct(all);
    for (std::size_t steps = 1; steps < all.size(); ++steps)
      relate_steps(encoder, all, steps, [](int a, int b) { return std::abs(a - b) > 1; });
  });
}

Rule entropic_line(std::vector<int> cells) {
  return line_rule("entropic-line", std::move(cells), [](Encoder& encoder, Line line) {
    const int size = encoder.shape().size();
    const int outer = (size + 1) / 3;
    require_turns(encoder, line, [=](int digit) {
      return digit <= outer ? 0 : digit > size - outer ? 2 : 1;
    });
  });
}

Rule modular_line(std::vector<int> cells) {
  return line_rule("modular-line", std::move(cells), [](Encoder& encoder, Line line) {
    require_turns(encoder, line, [](int digit) { return digit % 3; });
  });
}

}  // namespace dlx::sudoku::rules
