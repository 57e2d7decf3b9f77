#include "cli/answer_file.hpp"

#include "cli/problem_file.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>
#include <dlx/verify.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <unordered_map>
#include <utility>

namespace dlx::cli {
namespace {

/// Line n is entry n - 1, trimmed.
using Lines = std::vector<std::string>;

/// As in "18", or "at most 18" from a search that was stopped.
std::optional<Cost> parse_cost(std::string_view text) {
  for (const std::string_view hedge : {"at most ", "at least "}) {
    if (text.starts_with(hedge)) text.remove_prefix(hedge.size());
  }
  return parse_integer(trim(text));
}

/// "1 2 3", or "18: 1 2 3" with a cost.
std::optional<Claim> parse_numbers(std::string_view line) {
  Claim claim;
  if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
    claim.cost = parse_cost(line.substr(0, colon));
    if (!claim.cost) return std::nullopt;
    line.remove_prefix(colon + 1);
  }
  for (const std::string& field : split_fields(line, " \t,")) {
    const auto number = parse_integer(field);
    if (!number) return std::nullopt;
    if (!std::in_range<OptionId>(*number)) claim.fault = "there is no option " + field;
    claim.options.push_back(static_cast<OptionId>(*number));
  }
  return claim;
}

/// An empty line is the empty cover if the problem has that, and otherwise only spacing.
std::vector<Claim> read_numbers(const Lines& lines, const std::string& name, bool has_empty_cover) {
  std::vector<Claim> claims;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].empty() && !has_empty_cover) continue;
    auto claim = parse_numbers(lines[index]);
    if (!claim)
      throw Error(name, index + 1,
                  "this is not a line of option numbers; write a cover as in '0 3 7'");
    claim->line = index + 1;
    claims.push_back(std::move(*claim));
  }
  return claims;
}

std::vector<Claim> read_json(const Lines& lines, const std::string& name) {
  std::vector<Claim> claims;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].empty()) continue;
    const auto object = nlohmann::json::parse(lines[index], nullptr, false);
    const auto cover =
        object.is_object() ? object.value("cover", nlohmann::json()) : nlohmann::json(false);
    if (cover.is_null()) continue;
    const auto is_option = [](const nlohmann::json& number) {
      return number.is_number_unsigned() && number <= max_options;
    };
    if (!cover.is_array() || !std::all_of(cover.begin(), cover.end(), is_option))
      throw Error(
          name, index + 1,
          "this is no JSON object with a list of option numbers in 'cover'; keep each on one line");
    claims.push_back({.options = cover.get<Cover>(), .line = index + 1});
    const auto cost = object.value("cost_exact", object.value("cost", nlohmann::json()));
    claims.back().cost = parse_integer(cost.is_string() ? cost.get<std::string>() : cost.dump());
  }
  return claims;
}

/// Finds options by their uses, in any order.
class OptionIndex {
 public:
  explicit OptionIndex(const Problem& problem) : problem_(problem) {
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      const std::string text = printable(option_text(problem, option));
      by_text_[text].push_back(option);
      by_words_.try_emplace(words_of(text), &by_text_[text]);
    }
  }

  /// An option a line, perhaps under a cost. The claim's line is counted from the first, as 0.
  [[nodiscard]] Claim read(std::span<const std::string> lines, bool has_cost) const {
    Claim claim;
    if (has_cost) claim.cost = parse_cost(lines.front());
    std::unordered_map<const Cover*, std::size_t> times;
    for (const std::string& line : lines.subspan(claim.cost ? 1 : 0)) {
      const Cover* const twins = find(line);
      if (twins == nullptr)
        return {.options = {},
                .fault = "there is no option " + quote(line),
                .line = static_cast<std::size_t>(&line - lines.data())};
      claim.options.push_back((*twins)[std::min(times[twins]++, twins->size() - 1)]);
      const auto costs_otherwise = [&](OptionId twin) {
        return problem_.cost(twin) != problem_.cost(twins->front());
      };
      if (std::ranges::any_of(*twins, costs_otherwise)) claim.cost.reset();
    }
    return claim;
  }

  /// The options that read so, or null.
  [[nodiscard]] const Cover* find(const std::string& line) const {
    if (const auto found = by_text_.find(line); found != by_text_.end()) return &found->second;
    const auto found = by_words_.find(words_of(line));
    return found != by_words_.end() ? found->second : nullptr;
  }

 private:
  static std::string words_of(std::string_view text) {
    std::vector<std::string> words = split_fields(text);
    std::ranges::sort(words);
    return fmt::format("{}", fmt::join(words, " "));
  }

  const Problem& problem_;
  std::unordered_map<std::string, Cover> by_text_;
  std::unordered_map<std::string, const Cover*> by_words_;
};

/// Covers stand between empty lines. A first line that is an integer and no option is a cost.
std::vector<Claim> read_texts(const Lines& lines, const Problem& problem) {
  const OptionIndex index(problem);
  std::vector<Claim> claims;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto last = std::find(first, lines.end(), "");
    if (first != last) {
      Claim claim = index.read({first, last}, index.find(*first) == nullptr);
      // Where an option reads like a number, the line is a cost if only that makes a cover.
      if (parse_cost(*first) && verify(problem, claim.options)) {
        Claim costed = index.read({first, last}, true);
        if (costed.fault.empty() && !verify(problem, costed.options)) claim = std::move(costed);
      }
      claim.line += static_cast<std::size_t>(first - lines.begin()) + 1;
      claims.push_back(std::move(claim));
    }
    first = last == lines.end() ? last : last + 1;
  }
  return claims;
}

std::vector<Claim> read_lines(const Lines& lines, const std::string& name, const Problem& problem,
                              bool as_numbers) {
  const auto first = std::ranges::find_if_not(lines, &std::string::empty);
  const auto is_json = [](const std::string& line) {
    return line.find("\"cover\":") != std::string::npos || line.starts_with("{\"status\":");
  };
  if (std::ranges::any_of(lines, is_json) && !problem.find_item("\"cover\""))
    return read_json(lines, name);
  const bool has_empty_cover = !verify(problem, {});
  if (as_numbers || first == lines.end()) return read_numbers(lines, name, has_empty_cover);
  if (!std::ranges::all_of(lines,
                           [](const std::string& line) { return parse_numbers(line).has_value(); }))
    return read_texts(lines, problem);
  const auto is_item = [&](const std::string& word) { return problem.find_item(word).has_value(); };
  if (std::ranges::any_of(lines, [&](const std::string& line) {
        return std::ranges::any_of(split_fields(line, " \t:"), is_item);
      })) {
    std::vector<Claim> claims = read_texts(lines, problem);
    const auto is_read = [](const Claim& claim) { return claim.fault.empty(); };
    const auto is_cover = [&](const Claim& claim) {
      return is_read(claim) && !verify(problem, claim.options);
    };
    if (std::ranges::all_of(claims, is_read)) {
      if (std::ranges::all_of(claims, is_cover) ||
          std::ranges::none_of(read_numbers(lines, name, has_empty_cover), is_cover))
        return claims;
      throw Error(name, static_cast<std::size_t>(first - lines.begin()) + 1,
                  "as the names of items these numbers are no cover, but as those of options they "
                  "are; pass --numbers if that is meant");
    }
  }
  return read_numbers(lines, name, has_empty_cover);
}

}  // namespace

std::vector<Claim> read_claims(Input& input, const Problem& problem, bool as_numbers) {
  // A line reader refuses input that is blank, which is how the empty cover is printed.
  const std::string text{std::istreambuf_iterator<char>(input.stream()), {}};
  Lines lines;
  if (text.find_first_not_of("\r\n") == std::string::npos) {
    lines.resize(static_cast<std::size_t>(std::ranges::count(text, '\n')));
  } else {
    std::istringstream stream(text);
    LineReader reader(stream, input.name());
    while (const auto line = reader.next()) lines.emplace_back(trim(*line));
  }
  const bool is_unknown = lines == Lines{"unknown"} && !problem.find_item("unknown");
  std::vector<Claim> claims =
      is_unknown ? std::vector<Claim>() : read_lines(lines, input.name(), problem, as_numbers);
  if (claims.empty())
    throw Error(input.name(), 0,
                "there is no cover to check; give the output of solve, best or sample");
  return claims;
}

}  // namespace dlx::cli
