// Restates a problem within what Knuth's programs read, and leaves the writing to `write_dlx`.
#include "model/features.hpp"

#include <dlx/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace dlx {
namespace {

constexpr std::size_t longest_name = 8;
/// Characters that mean nothing to his readers or to ours.
constexpr std::string_view plain_characters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+,-.=?@^_`{}~";

bool is_plain(std::string_view text, std::size_t longest) {
  return text.size() <= longest && text.find_first_not_of(plain_characters) == std::string::npos;
}

/// Keeps the names that fit, and numbers the rest.
class ShortNames {
 public:
  explicit ShortNames(const Problem& problem) : problem_(problem) {}

  /// `write_dlx` may put a letter before a name that is a number.
  std::string of(ItemId item) {
    const std::string& name = problem_.name(item);
    const bool may_grow = name.find_first_not_of("0123456789+-.eE,") == std::string::npos;
    return is_plain(name, longest_name - (may_grow ? 3 : 0)) ? name : fresh();
  }

  std::string fresh() {
    std::string name;
    do {
      name = fmt::format("#{:x}", ++last_);
    } while (problem_.find_item(name));
    return name;
  }

 private:
  const Problem& problem_;
  std::size_t last_ = 0;
};

/// What the options do with one item.
struct Usage {
  Weight options = 0;
  std::uint32_t colors = 0;
  bool has_plain_colors = true;
  /// The items that stand for it. Too many colors become the digits of a number, an item each.
  std::vector<ItemId> digits;
};

class Restatement {
 public:
  explicit Restatement(const Problem& given)
      : given_(given), names_(given), usage_(given.item_count()), places_(given.color_count() + 1) {
    for (OptionId option = 0; option < given.option_count(); ++option) {
      if (is_possible(option))
        std::ranges::for_each(given.uses(option), [this](Use use) { note(use); });
    }
    for (ItemId item = 0; item < given.item_count(); ++item) add_item(item);
  }

  /// DLX5 takes no multiplicities and no negative costs.
  [[nodiscard]] bool can_keep_costs() const {
    for (ItemId item = 0; item < short_.item_count(); ++item) {
      if (short_.is_primary(item) && short_.multiplicity(item) != Multiplicity{}) return false;
    }
    for (OptionId option = 0; option < given_.option_count(); ++option) {
      if (given_.cost(option) < 0) return false;
    }
    return true;
  }

  void write(bool with_costs, std::ostream& output) {
    // An option that is in no cover keeps its number, and holds only this secondary item.
    std::optional<ItemId> unused;
    for (OptionId option = 0; option < given_.option_count(); ++option) {
      std::vector<Use> uses;
      if (is_possible(option)) {
        for (const Use use : given_.uses(option)) append(use, uses);
      } else {
        if (!unused) unused = short_.add_secondary(names_.fresh());
        uses.emplace_back(*unused);
      }
      short_.add_option(uses, with_costs ? given_.cost(option) : 0);
    }
    if (!has_primary_) short_.add_option({Use(short_.add_primary(names_.fresh()))});
    output << legend_;
    write_dlx(short_, output);
  }

 private:
  [[nodiscard]] bool is_possible(OptionId option) const {
    return given_.has_primary(option) && std::ranges::none_of(given_.uses(option), [this](Use use) {
             return given_.multiplicity(use.item).most == 0;
           });
  }

  void note(Use use) {
    Usage& usage = usage_[use.item];
    ++usage.options;
    if (use.color == 0 || places_[use.color] != 0) return;
    places_[use.color] = ++usage.colors;
    usage.has_plain_colors = usage.has_plain_colors && is_plain(given_.color_name(use), 1);
  }

  void add_item(ItemId item) {
    Usage& usage = usage_[item];
    const std::string name = names_.of(item);
    if (name != given_.name(item))
      legend_ += fmt::format("| {} is {}\n", name, quote(given_.name(item)));
    const auto [least, most] = given_.multiplicity(item);
    // His bounds have at most seven digits, and the upper one is not 0.
    if (given_.is_primary(item) && most > 0) {
      const Weight low = std::min(least, usage.options + 1);
      usage.digits = {short_.add_primary(
          name, {low, std::max({std::min(most, usage.options), low, Weight{1}})})};
      has_primary_ = true;
      return;
    }
    usage.digits = {short_.add_secondary(name)};
    for (std::uint64_t room = plain_characters.size(); room < usage.colors;
         room *= plain_characters.size())
      usage.digits.push_back(short_.add_secondary(names_.fresh()));
  }

  void append(Use use, std::vector<Use>& uses) {
    const Usage& usage = usage_[use.item];
    if (use.color == 0) {
      uses.emplace_back(usage.digits.front());
      return;
    }
    if (usage.has_plain_colors)
      return uses.push_back(short_.colored(usage.digits.front(), given_.color_name(use)));
    std::size_t number = places_[use.color] - 1;
    for (const ItemId digit : usage.digits) {
      uses.push_back(
          short_.colored(digit, plain_characters.substr(number % plain_characters.size(), 1)));
      number /= plain_characters.size();
    }
  }

  const Problem& given_;
  ShortNames names_;
  std::vector<Usage> usage_;
  /// By color, its place among those of its item, from 1.
  std::vector<std::uint32_t> places_;
  Problem short_;
  bool has_primary_ = false;
  std::string legend_;
};

bool has_costs(const Problem& problem) {
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    if (problem.cost(option) != 0) return true;
  }
  return false;
}

}  // namespace

void write_knuth(const Problem& problem, std::ostream& output, const Warn& warn) {
  detail::require_support(problem, {detail::Feature::colors, detail::Feature::multiplicities},
                          "Knuth's format");
  Restatement restatement(problem);
  const bool with_costs = restatement.can_keep_costs();
  if (warn && !with_costs && has_costs(problem))
    warn(
        "the costs are left out: only DLX5 reads them, and it takes no multiplicities or negative "
        "costs");
  restatement.write(with_costs, output);
}

}  // namespace dlx
