// Knuth's format: a line of items, then an option a line. Some programs put the sizes above.
#include "io/problem_builder.hpp"
#include "io/quotes.hpp"
#include "io/readers.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <utility>

namespace dlx::detail {
namespace {

/// The items of line `first`, and the options below it up to line `last`.
Problem read_items_and_options(const ProblemText& text, std::size_t first, std::size_t last) {
  ProblemBuilder builder;
  text.read_lines(first, first + 1, [&](std::string_view line) {
    while (!(line = trim(line)).empty()) builder.add_item_field(take_name(line));
  });
  text.read_lines(first + 1, last, [&](std::string_view line) {
    for (auto field = take_name(line); !field.empty(); field = take_name(line))
      builder.add_use_field(field);
    builder.end_option();
  });
  return builder.finish();
}

/// The number of options announced, if the first line is "ITEMS OPTIONS" and the next declares that
/// many items.
std::optional<long long> announced_options(const ProblemText& text) {
  std::string_view first = text[0];
  const auto items = parse_integer(take_field(first));
  const auto options = parse_integer(take_field(first));
  if (!items || !options || !trim(first).empty() || text.size() < 2) return std::nullopt;
  const auto declared = attempt([&] { return read_items_and_options(text, 1, 2).item_count(); });
  return declared && std::cmp_equal(*declared, *items) ? options : std::nullopt;
}

}  // namespace

Reading read_dlx(const ProblemText& text, const ReadOptions& options) {
  const auto announced = options.header == false ? std::nullopt : announced_options(text);
  if (!announced && options.header == true) {
    throw text.error(0,
                     "this header is not the number of items on the next line and the number of "
                     "options; correct it, or drop --header");
  }
  if (!announced) return {read_items_and_options(text, 0, text.size())};

  const bool sizes_are_right = std::cmp_equal(*announced, text.size() - 2);
  auto as_items = options.header
                      ? std::nullopt
                      : attempt([&] { return read_items_and_options(text, 0, text.size()); });
  auto as_sizes = as_items ? attempt([&] { return read_items_and_options(text, 1, text.size()); })
                           : read_items_and_options(text, 1, text.size());
  if (as_items && (!as_sizes || !sizes_are_right || options.format == Format::dlx))
    return {std::move(*as_items)};
  Reading reading{std::move(*as_sizes)};
  if (as_items) {
    reading.doubt =
        text.error(0, "this line may give sizes, or name two items; pass --header or --no-header");
  } else if (!sizes_are_right) {
    reading.doubt = text.error(0, fmt::format("{} options are announced, but {} follow; check that "
                                              "the file is whole, or correct this line",
                                              *announced, text.size() - 2));
  }
  return reading;
}

}  // namespace dlx::detail
