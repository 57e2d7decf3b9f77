#include "io/problem_builder.hpp"

#include "io/quotes.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <utility>

namespace dlx::detail {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::optional<Multiplicity> parse_multiplicity(std::string_view text) {
  const std::size_t mark = text.find_first_of(":;");
  const std::string_view least = text.substr(0, mark);
  const std::string_view most = mark == std::string_view::npos ? least : text.substr(mark + 1);
  if (!is_digits(least) || !is_digits(most)) return std::nullopt;
  const auto bound = [&](std::string_view digits) {
    const auto value = parse_integer(digits);
    if (value && std::cmp_less_equal(*value, max_multiplicity)) return static_cast<Weight>(*value);
    throw Error(fmt::format("the multiplicity {} is past the limit; give at most {}", quote(text),
                            max_multiplicity));
  };
  return Multiplicity{bound(least), bound(most)};
}

void ProblemBuilder::add_item_field(std::string_view field) {
  while (!field.empty()) {
    std::size_t bar = find_unquoted(field, "|");
    std::optional<Multiplicity> multiplicity;
    if (bar < field.size() - 1 && field[bar + 1] != '|')
      multiplicity = parse_multiplicity(field.substr(0, bar));
    if (multiplicity) {
      field.remove_prefix(bar + 1);
      bar = find_unquoted(field, "|");
    }
    if (bar != 0) add_item(field.substr(0, bar), multiplicity);
    if (bar == std::string_view::npos) return;
    begin_secondary();
    field.remove_prefix(bar + 1);
  }
}

void ProblemBuilder::add_item(std::string_view name, std::optional<Multiplicity> multiplicity) {
  const std::size_t bracket = name.rfind('[');
  if (!multiplicity && name.ends_with(']') && name.find(':', bracket) != std::string_view::npos) {
    multiplicity = parse_multiplicity(name.substr(bracket + 1, name.size() - bracket - 2));
    if (multiplicity) name = name.substr(0, bracket);
  }
  if (!secondary_) {
    problem_.add_primary(name, multiplicity.value_or(Multiplicity{}));
  } else if (multiplicity) {
    throw Error(
        fmt::format("secondary item {} has a multiplicity; move it before the '|'", quote(name)));
  } else {
    problem_.add_secondary(name);
  }
}

void ProblemBuilder::begin_secondary() {
  if (std::exchange(secondary_, true))
    throw Error("a second '|' among the items; put all secondary items after the first");
}

WeightedUse ProblemBuilder::use(std::string_view text) {
  const std::size_t quoted = unit_length(text, 0);
  if (quoted > 1 && text.substr(quoted).starts_with(':') && !has_item(text)) {
    if (const auto item = problem_.find_item(text.substr(0, quoted)))
      return problem_.colored(*item, text.substr(quoted + 1));
  }
  return problem_.weighted_use(text);
}

void ProblemBuilder::add_use_field(std::string_view field) {
  const std::size_t bar = field.find('|') == std::string_view::npos ? std::string_view::npos
                                                                    : find_unquoted(field, "|");
  if (bar != 0) uses_.push_back(use(field.substr(0, bar)));
  if (bar != std::string_view::npos) add_cost(field.substr(bar));
}

void ProblemBuilder::add_cost(std::string_view field) {
  const auto cost = parse_integer(field.substr(1));
  if (!cost) {
    throw Error(fmt::format("{} is not a cost; write a 64-bit integer, as in {}7", quote(field),
                            field.front()));
  }
  Cost sum = 0;
  if (__builtin_add_overflow(cost_.value_or(0), *cost, &sum))
    throw Error("the costs of this option add up past 64 bits; give smaller ones");
  cost_ = sum;
}

void ProblemBuilder::end_option() {
  problem_.add_weighted_option(uses_, std::exchange(cost_, std::nullopt).value_or(0));
  uses_.clear();
}

}  // namespace dlx::detail
