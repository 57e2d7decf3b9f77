// The two formats of Max Heisinger's miniexact. In both, a line may break anywhere.
#include "io/problem_builder.hpp"
#include "io/quotes.hpp"
#include "io/readers.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

/// Whether "a:2" among the items is the item a, twice, or a name like any other.
enum class Colons { give_multiplicities, are_in_names };

/// `< primary primary:2 primary:1;3 > [ secondary ] option $cost; option;`
class BracketedReader {
 public:
  explicit BracketedReader(Colons colons) : colons_(colons) {}

  void read(std::string_view line) {
    while (!(line = trim(line)).empty()) {
      if (place_ == Place::start) {
        line.remove_prefix(1);
        place_ = Place::primary;
      } else if (place_ == Place::primary) {
        if (read_until(line, ">")) place_ = Place::between;
      } else if (place_ == Place::between) {
        place_ = line.starts_with('[') ? Place::secondary : Place::options;
        if (place_ == Place::options) continue;
        builder_.begin_secondary();
        line.remove_prefix(1);
      } else if (place_ == Place::secondary) {
        if (read_until(line, "]")) place_ = Place::options;
      } else if (read_until(line, ";")) {
        builder_.end_option();
      }
    }
  }

  Problem finish() {
    if (place_ == Place::primary || place_ == Place::secondary) {
      throw Error(fmt::format("the list of items never ends; close it with '{}'",
                              place_ == Place::primary ? '>' : ']'));
    }
    end_field();
    if (builder_.has_open_option()) builder_.end_option();
    return builder_.finish();
  }

 private:
  enum class Place { start, primary, between, secondary, options };

  /// Takes fields off `line`, and returns whether `closer` ended them.
  bool read_until(std::string_view& line, std::string_view closer) {
    const std::size_t end = find_unquoted(line, closer);
    std::string_view fields = line.substr(0, end);
    for (auto field = take_name(fields); !field.empty(); field = take_name(fields)) {
      if (!goes_on_with(field)) end_field();
      field_ += field;
    }
    const bool is_closed = end != std::string_view::npos;
    line = is_closed ? line.substr(end + 1) : std::string_view();
    if (is_closed) end_field();
    return is_closed;
  }

  /// There may be spaces around a mark, as in "a : 1 ; 2", "x : red" and "$ 3".
  [[nodiscard]] bool goes_on_with(std::string_view next) const {
    if (colons_ == Colons::are_in_names || field_.empty()) return false;
    if (field_.ends_with('$')) return place_ == Place::options && !builder_.has_item(field_);
    return field_.ends_with(':') || field_.ends_with(';') || next.starts_with(':') ||
           next.starts_with(';');
  }

  void end_field() {
    const std::string field = std::exchange(field_, "");
    if (field.empty()) return;
    return place_ == Place::options ? add_use(field) : add_item(field);
  }

  void add_item(std::string_view field) {
    const std::size_t colon = find_unquoted(field, ":");
    const bool has_range = colons_ == Colons::give_multiplicities && place_ == Place::primary &&
                           colon != std::string_view::npos && !field.ends_with(']') &&
                           find_unquoted(field, "|") == std::string_view::npos;
    if (!has_range) return builder_.add_item_field(field);
    const auto multiplicity = parse_multiplicity(field.substr(colon + 1));
    if (!multiplicity)
      throw Error(
          fmt::format("{} has no multiplicity after its ':'; write a:2 or a:1;3", quote(field)));
    builder_.add_item(field.substr(0, colon), multiplicity);
  }

  void add_use(std::string_view field) {
    const std::size_t dollar = field.rfind('$');
    const bool has_cost = dollar != std::string_view::npos && !builder_.has_item(field) &&
                          (dollar == 0 || parse_integer(field.substr(dollar + 1)));
    if (!has_cost) return builder_.add_use_field(field);
    if (dollar > 0) builder_.add_use_field(field.substr(0, dollar));
    builder_.add_cost(field.substr(dollar));
  }

  Colons colons_;
  ProblemBuilder builder_;
  Place place_ = Place::start;
  std::string field_;
};

/// `p xc PRIMARY SECONDARY`, then options of item numbers from 1, each ended by 0. A negative
/// number colors the item before it.
class NumberedReader {
 public:
  NumberedReader(long long primary, long long secondary) {
    for (long long item = 1; item <= primary + secondary; ++item) {
      if (item == primary + 1) builder_.begin_secondary();
      builder_.add_item(std::to_string(item));
    }
  }

  void read(std::string_view line) {
    if (trim(line) == "c" || trim(line).starts_with("c ")) return;
    for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
      if (field.starts_with('$')) {
        builder_.add_cost(field);
        continue;
      }
      const auto number = parse_integer(field);
      if (!number) throw Error(fmt::format("{} is not an item's number; correct it", quote(field)));
      if (*number < 0 && item_.empty())
        throw Error(fmt::format("the color {} follows no item; remove it", quote(field)));
      if (*number < 0) item_ += ":" + std::to_string(*number).substr(1);
      if (!item_.empty()) builder_.add_use_field(item_);
      item_ = *number > 0 ? std::to_string(*number) : "";
      if (*number == 0) builder_.end_option();
    }
  }

  Problem finish() {
    if (!item_.empty() || builder_.has_open_option())
      throw Error("the last option does not end in 0; check that the file is whole");
    return builder_.finish();
  }

 private:
  ProblemBuilder builder_;
  /// Held back until it is known whether a color follows.
  std::string item_;
};

template <class Reader>
Problem read_with(Reader reader, const ProblemText& text, std::size_t first) {
  Problem problem;
  text.read_lines(first, text.size(), [&](std::string_view line) { reader.read(line); });
  text.read_lines(text.size() - 1, text.size(),
                  [&](std::string_view /*last*/) { problem = reader.finish(); });
  return problem;
}

Problem read_bracketed(const ProblemText& text) {
  try {
    return read_with(BracketedReader(Colons::give_multiplicities), text, 0);
  } catch (const Error&) {
    auto literal =
        attempt([&] { return read_with(BracketedReader(Colons::are_in_names), text, 0); });
    if (literal) return std::move(*literal);
    throw;
  }
}

std::optional<Problem> read_numbered(const ProblemText& text) {
  std::size_t first = 0;
  std::string_view line = text[0];
  std::string_view kind = take_field(line);
  while (kind == "c" && first + 1 < text.size()) kind = take_field(line = text[++first]);
  const std::string_view format = take_field(line);
  const long long primary = parse_integer(take_field(line)).value_or(-1);
  const long long secondary = parse_integer(take_field(line)).value_or(-1);
  if (kind != "p" || (format != "xc" && format != "xcc") || primary < 0 || secondary < 0 ||
      !trim(line).empty())
    return std::nullopt;
  const long long most =
      std::min<long long>(max_items, static_cast<long long>(text.bytes()) + most_unnamed_items);
  if (primary > most || secondary > most - primary) {
    throw text.error(first, fmt::format("more items are announced than the limit of {} for a file "
                                        "of this size; correct the line",
                                        most));
  }
  return read_with(NumberedReader(primary, secondary), text, first + 1);
}

}  // namespace

std::optional<Problem> read_miniexact(const ProblemText& text) {
  return trim(text[0]).starts_with('<') ? read_bracketed(text) : read_numbered(text);
}

}  // namespace dlx::detail
