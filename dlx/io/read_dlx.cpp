#include "io/readers.hpp"

#include <dlx/fields.hpp>

#include <fmt/core.h>

#include <utility>

namespace dlx::detail {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == npos;
}

/// The value of "2" or "2:3", or nothing for text of another shape.
std::optional<Multiplicity> parse_multiplicity(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view least = text.substr(0, colon);
  const std::string_view most = colon == npos ? least : text.substr(colon + 1);
  if (!is_digits(least) || !is_digits(most)) return std::nullopt;
  const auto bound = [&](std::string_view digits) {
    const auto value = parse_integer(digits);
    if (value && *value <= max_multiplicity) return static_cast<std::uint32_t>(*value);
    throw Error(fmt::format("the multiplicity {} is past the limit; give at most {}", quote(text),
                            max_multiplicity));
  };
  return Multiplicity{bound(least), bound(most)};
}

/// Builds a problem from the fields that both spellings share.
class Builder {
 public:
  void begin_secondary() {
    if (std::exchange(secondary_, true)) {
      throw Error("a second '|' among the items; put all secondary items after the first");
    }
  }

  void add_items(std::string_view line) {
    for (auto field = take_field(line); !field.empty(); field = take_field(line))
      add_item_field(field);
  }

  void add_uses(std::string_view line) {
    for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
      const std::size_t bar = field.find('|');
      if (bar != 0) uses_.push_back(problem_.use(field.substr(0, bar)));
      if (bar != npos) set_cost(field.substr(bar));
    }
  }

  void end_option() {
    problem_.add_option(uses_, std::exchange(cost_, std::nullopt).value_or(0));
    uses_.clear();
  }

  [[nodiscard]] bool has_open_option() const { return !uses_.empty() || cost_; }
  Problem finish() { return std::move(problem_); }

 private:
  void add_item_field(std::string_view field) {
    while (!field.empty()) {
      std::size_t bar = field.find('|');
      std::optional<Multiplicity> multiplicity;
      if (bar != npos && bar + 1 < field.size() && field[bar + 1] != '|') {
        multiplicity = parse_multiplicity(field.substr(0, bar));
      }
      if (multiplicity) {
        field.remove_prefix(bar + 1);
        bar = field.find('|');
      }
      if (bar != 0) add_item(field.substr(0, bar), multiplicity);
      if (bar == npos) return;
      begin_secondary();
      field.remove_prefix(bar + 1);
    }
  }

  void add_item(std::string_view name, std::optional<Multiplicity> multiplicity) {
    const std::size_t bracket = name.rfind('[');
    if (!multiplicity && name.ends_with(']') && bracket != npos &&
        name.find(':', bracket) != npos) {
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

  void set_cost(std::string_view field) {
    if (cost_) throw Error("this option has two costs; remove one");
    cost_ = parse_integer(field.substr(1));
    if (!cost_)
      throw Error(fmt::format("{} is not a cost; write a 64-bit integer, as in |7", quote(field)));
  }

  Problem problem_;
  bool secondary_ = false;
  std::vector<Use> uses_;
  std::optional<Cost> cost_;
};

/// `< primary > [ secondary ] option; option;`, with line breaks anywhere.
class BracketedReader {
 public:
  void read(std::string_view line) {
    while (!(line = trim(line)).empty()) {
      if (place_ == Place::start) {
        line.remove_prefix(1);
        place_ = Place::primary;
      } else if (place_ == Place::primary) {
        builder_.add_items(take_until(line, '>', Place::between));
      } else if (place_ == Place::between) {
        place_ = line.starts_with('[') ? Place::secondary : Place::options;
        if (place_ == Place::options) continue;
        builder_.begin_secondary();
        line.remove_prefix(1);
      } else if (place_ == Place::secondary) {
        builder_.add_items(take_until(line, ']', Place::options));
      } else {
        const bool ends = line.find(';') != npos;
        builder_.add_uses(take_until(line, ';', Place::options));
        if (ends) builder_.end_option();
      }
    }
  }

  Problem finish() {
    if (place_ == Place::primary || place_ == Place::secondary) {
      throw Error(fmt::format("the list of items never ends; close it with '{}'",
                              place_ == Place::primary ? '>' : ']'));
    }
    if (builder_.has_open_option()) builder_.end_option();
    return builder_.finish();
  }

 private:
  enum class Place { start, primary, between, secondary, options };

  std::string_view take_until(std::string_view& line, char closer, Place after) {
    const std::size_t end = line.find(closer);
    const std::string_view taken = line.substr(0, end);
    line = end == npos ? std::string_view() : line.substr(end + 1);
    if (end != npos) place_ = after;
    return taken;
  }

  Builder builder_;
  Place place_ = Place::start;
};

/// Whether the first line is "ITEMS OPTIONS", two sizes, rather than two items.
bool opens_with_sizes(const ProblemText& text) {
  std::string_view first = text[0];
  const auto items = parse_integer(take_field(first));
  const auto options = parse_integer(take_field(first));
  if (!items || !options || !first.empty() || text.size() < 2) return false;
  try {
    Builder builder;
    builder.add_items(text[1]);
    return std::cmp_equal(builder.finish().item_count(), *items);
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Problem read_dlx(const ProblemText& text) {
  if (text[0].starts_with('<')) {
    BracketedReader reader;
    Problem problem;
    text.read_lines(0, text.size(), [&](std::string_view line) { reader.read(line); });
    text.read_lines(text.size() - 1, text.size(),
                    [&](std::string_view /*last*/) { problem = reader.finish(); });
    return problem;
  }
  Builder builder;
  const std::size_t item_line = opens_with_sizes(text) ? 1 : 0;
  text.read_lines(item_line, item_line + 1,
                  [&](std::string_view line) { builder.add_items(line); });
  text.read_lines(item_line + 1, text.size(), [&](std::string_view line) {
    builder.add_uses(line);
    builder.end_option();
  });
  return builder.finish();
}

}  // namespace dlx::detail
