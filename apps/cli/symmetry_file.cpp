#include "cli/symmetry_file.hpp"

#include "cli/input.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace dlx::cli {
namespace {

using KnownNames = std::set<std::string, std::less<>>;
/// What stays in place is left out.
using Images = std::map<std::string, std::string>;

/// The longest that the text starts with, since a name may have brackets and commas itself.
std::string take_name(std::string_view& text, const KnownNames& names) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  for (std::size_t end = word.size(); end != 0 && end != std::string_view::npos;
       end = word.find_last_of(",)", end - 1)) {
    if (const auto name = names.find(word.substr(0, end)); name != names.end()) {
      text.remove_prefix(end);
      return *name;
    }
  }
  throw Error(quote(word.substr(0, word.find(')'))) +
              " is not in the problem; name its items, or colors as ITEM:COLOR");
}

/// As in "(a b c)(d e)".
Images read_cycles(std::string_view text, const KnownNames& names) {
  Images images;
  for (text = trim(text); !text.empty(); text = trim(text.substr(1))) {
    if (!text.starts_with('('))
      throw Error(quote(text) + " is no cycle; write a symmetry as in (a b c)(d e)");
    std::vector<std::string> cycle;
    for (text = trim(text.substr(1)); !text.starts_with(')');
         text = trim(text.substr(text.starts_with(',') ? 1 : 0))) {
      if (text.empty()) throw Error("a cycle has no closing bracket");
      cycle.push_back(take_name(text, names));
      text = trim(text);
    }
    for (std::size_t i = 0; i < cycle.size(); ++i) {
      if (!images.emplace(cycle[i], cycle[(i + 1) % cycle.size()]).second)
        throw Error(quote(cycle[i]) + " stands twice; give each symmetry a line of its own");
    }
  }
  return images;
}

class GeneratorReader {
 public:
  explicit GeneratorReader(const Problem& problem) : problem_(problem) {
    for (ItemId item = 0; item < problem.item_count(); ++item) names_.insert(problem.name(item));
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      for (const Use use : problem.uses(option)) {
        if (use.color != 0)
          names_.insert(fmt::format("{}:{}", problem.name(use.item), problem.color_name(use)));
      }
      options_[words_of(option, {})].push_back(option);
      numbers_.insert(std::to_string(option));
    }
    Permutation unmoved(problem.option_count());
    std::iota(unmoved.begin(), unmoved.end(), 0);
    demands_ = demands_after(unmoved);
  }

  [[nodiscard]] Permutation read(std::string_view line) const {
    constexpr std::string_view of_options = "options";
    Permutation image = line.starts_with(of_options)
                            ? by_numbers(read_cycles(line.substr(of_options.size()), numbers_))
                            : by_names(read_cycles(line, names_));
    if (demands_after(image) != demands_)
      throw Error(
          "this is no symmetry: what it makes of some item is not among the problem's items");
    return image;
  }

 private:
  using Words = std::vector<std::pair<std::string, Weight>>;
  /// An item without its name: its bounds if it is primary, and its options by color, with those of
  /// no color first.
  using Uses = std::vector<std::pair<OptionId, Weight>>;
  using Demand = std::tuple<std::optional<std::pair<Weight, Weight>>, Uses, std::set<Uses>>;

  /// A color that is not named goes with its item.
  [[nodiscard]] Words words_of(OptionId option, const Images& images) const {
    const auto image_of = [&](const std::string& name, const std::string& otherwise) {
      const auto found = images.find(name);
      return found == images.end() ? otherwise : found->second;
    };
    Words words;
    for (const Use use : problem_.uses(option)) {
      const std::string item(problem_.name(use.item));
      const std::string color = use.color == 0 ? "" : fmt::format(":{}", problem_.color_name(use));
      words.emplace_back(image_of(item + color, image_of(item, item) + color),
                         problem_.has_weights() ? problem_.weights(option)[words.size()] : 1);
    }
    std::ranges::sort(words);
    return words;
  }

  /// Options that are the same keep their order.
  [[nodiscard]] Permutation by_names(const Images& images) const {
    Permutation image(problem_.option_count());
    std::vector<bool> is_hit(image.size());
    for (const auto& [words, alike] : options_) {
      const auto found = options_.find(words_of(alike.front(), images));
      if (found == options_.end() || found->second.size() != alike.size() ||
          is_hit[found->second.front()])
        throw Error(fmt::format(
            "this is no symmetry: what it makes of option {} is not among the problem's options",
            alike.front()));
      is_hit[found->second.front()] = true;
      for (std::size_t i = 0; i < alike.size(); ++i) image[alike[i]] = found->second[i];
    }
    return image;
  }

  [[nodiscard]] Permutation by_numbers(const Images& images) const {
    Permutation image(problem_.option_count());
    std::iota(image.begin(), image.end(), 0);
    for (const auto& [from, to] : images)
      image[std::stoul(from)] = static_cast<OptionId>(std::stoul(to));
    return image;
  }

  [[nodiscard]] std::set<Demand> demands_after(const Permutation& image) const {
    std::vector<std::map<std::uint32_t, Uses>> by_color(problem_.item_count());
    for (OptionId option = 0; option < image.size(); ++option) {
      for (const WeightedUse& use : problem_.weighted_uses(option))
        by_color[use.item][use.color].emplace_back(image[option], use.weight);
    }
    std::set<Demand> demands;
    for (ItemId item = 0; item < by_color.size(); ++item) {
      Demand demand;
      auto& [bounds, plain, colored] = demand;
      if (problem_.is_primary(item))
        bounds = {problem_.multiplicity(item).least, problem_.multiplicity(item).most};
      for (auto& [color, uses] : by_color[item]) {
        std::ranges::sort(uses);
        color == 0 ? void(plain = uses) : void(colored.insert(uses));
      }
      demands.insert(std::move(demand));
    }
    return demands;
  }

  const Problem& problem_;
  KnownNames names_;
  KnownNames numbers_;
  std::map<Words, std::vector<OptionId>> options_;
  std::set<Demand> demands_;
};

}  // namespace

std::optional<std::vector<Permutation>> read_symmetries(const Arguments& arguments,
                                                        const Problem& problem) {
  if (arguments.symmetries.empty()) return std::nullopt;
  if (arguments.symmetries == "-" && or_standard_input(arguments.files).front() == "-")
    throw Error("the problem and --symmetries cannot both be standard input; name a file for one");
  Input input(arguments.symmetries);
  LineReader lines(input.stream(), input.name());
  const GeneratorReader reader(problem);
  std::vector<Permutation> generators;
  while (const auto line = lines.next()) {
    const std::string_view text = trim(*line);
    const bool is_order =
        generators.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
    if (text.empty() || is_order || text.starts_with('#') || text.starts_with('|')) continue;
    try {
      generators.push_back(reader.read(text));
    } catch (const Error& error) {
      throw lines.error(error.what());
    }
  }
  return generators;
}

}  // namespace dlx::cli
