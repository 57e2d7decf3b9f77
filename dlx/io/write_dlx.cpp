#include "io/quotes.hpp"
#include "model/features.hpp"
#include "model/weighted.hpp"

#include <dlx/io.hpp>

#include <algorithm>
#include <ostream>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace dlx {
namespace {

/// Gives out names that the reader takes literally, and no name twice.
class Namer {
 public:
  std::string name(std::string_view wanted) {
    std::string safe = printable(wanted);
    std::ranges::replace_if(
        safe, [](char c) { return std::string_view(" |:;<>\\").find(c) != std::string_view::npos; },
        '_');
    if (detail::leaves_quote_open(safe))
      std::ranges::replace_if(
          safe, [](char c) { return c == '[' || c == ']'; }, '_');
    if (detail::leaves_quote_open(safe) || safe.starts_with("//") ||
        safe.starts_with("\xef\xbb\xbf"))
      safe.insert(0, "_");
    std::string unique = safe;
    while (!given_.insert(unique).second) unique = safe + "_" + std::to_string(++repeats_);
    return unique;
  }

 private:
  std::unordered_set<std::string> given_;
  std::size_t repeats_ = 0;
};

std::vector<std::string> item_names(const Problem& problem, Namer& namer) {
  // Options of nothing but numbers could be taken for another format.
  const auto is_number = [&](ItemId item) {
    return problem.name(item)[0] <= '9' &&
           problem.name(item).find_first_not_of("0123456789+-.eE,\"") == std::string::npos;
  };
  bool all_numbers = problem.option_count() > 0 || (problem.item_count() > 0 && is_number(0));
  for (OptionId option = 0; all_numbers && option < problem.option_count(); ++option) {
    all_numbers = std::ranges::all_of(problem.uses(option), is_number, &Use::item);
  }
  // Nor may a line of items pass for the header "p xc 2 1".
  const bool has_header_words =
      problem.find_item("p") && (problem.find_item("xc") || problem.find_item("xcc"));
  std::vector<std::string> names;
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    std::string name =
        ((all_numbers || has_header_words) && is_number(item) ? "i" : "") + problem.name(item);
    // Or it might be taken for another item with a weight.
    if (problem.has_weights()) std::ranges::replace(name, '*', '_');
    names.push_back(namer.name(name));
  }
  return names;
}

std::vector<std::string> color_suffixes(const Problem& problem) {
  std::vector<std::string> suffixes(problem.color_count() + 1);
  std::unordered_map<ItemId, Namer> namers;
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    for (const Use use : problem.uses(option)) {
      if (use.color == 0 || !suffixes[use.color].empty()) continue;
      suffixes[use.color].append(":").append(namers[use.item].name(problem.color_name(use)));
    }
  }
  return suffixes;
}

}  // namespace

void write_dlx(const Problem& problem, std::ostream& output) {
  detail::require_support(
      problem, {detail::Feature::colors, detail::Feature::multiplicities, detail::Feature::weights},
      "the DLX format");
  Namer namer;
  const auto names = item_names(problem, namer);
  const auto suffixes = color_suffixes(problem);
  // The format has no empty option and no empty list of primary items, so spare items stand in.
  const std::string no_use = namer.name("unused");
  std::string primary;
  std::string secondary;
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    const auto [least, most] = problem.multiplicity(item);
    std::string& line = problem.is_primary(item) ? primary : secondary;
    line += ' ';
    if (problem.is_primary(item) && (least != 1 || most != 1)) {
      line += (least == most ? "" : std::to_string(least) + ":") + std::to_string(most) + "|";
    }
    line += names[item];
  }
  if (primary.empty()) primary = " 0:1|" + namer.name("nothing");
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    if (!problem.uses(option).empty()) continue;
    secondary += " " + no_use;
    break;
  }
  output << primary.substr(1) << (secondary.empty() ? "" : " |") << secondary << '\n';

  for (OptionId option = 0; option < problem.option_count(); ++option) {
    const char* space = "";
    for (const auto [item, color, weight] : detail::uses_with_weights(problem, option)) {
      output << std::exchange(space, " ") << names[item] << suffixes[color];
      if (weight > 1) output << '*' << std::to_string(weight);
    }
    if (problem.uses(option).empty()) output << no_use;
    if (problem.cost(option) != 0) output << " |" << std::to_string(problem.cost(option));
    output << '\n';
  }
}

}  // namespace dlx
