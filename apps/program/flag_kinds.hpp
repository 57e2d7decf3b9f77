#pragma once

#include "program/values.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <limits>

namespace dlx::cli {

/// Declares a flag by the kind of its value, so that an error names the flag and the cause.
class FlagKinds {
 public:
  explicit FlagKinds(CLI::App& app) : app_(app) {}

 protected:
  static constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();
  using Store = std::function<void(std::string_view)>;

  CLI::Option* value(const std::string& name, const std::string& shown, const std::string& help,
                     const Store& store) {
    const auto store_each = [name, store](const CLI::results_t& texts) {
      try {
        for (const std::string& text : texts) store(text);
      } catch (const Error& cause) {
        throw Error(fmt::format("{}: {}", name, cause.what()));
      }
      return true;
    };
    return app_.add_option(name, store_each, help)->type_name(shown)->take_all();
  }

  template <class Number>
  CLI::Option* number(const std::string& name, const std::string& help, Number& target,
                      std::uint64_t least, std::uint64_t most) {
    return value(name, name == "N" ? "" : "N", help, [&target, least, most](auto text) {
      target = static_cast<Number>(parse_in_range(text, least, most));
    });
  }

  template <class Value>
  CLI::Option* choice(const std::string& name, const std::string& help, Value& target,
                      const std::vector<std::pair<std::string, Value>>& choices) {
    std::string names;
    for (const auto& entry : choices) names += (names.empty() ? "" : "|") + entry.first;
    return value(name, names, help, [&target, choices, names](auto text) {
      const auto found = std::ranges::find(choices, text, &std::pair<std::string, Value>::first);
      if (found == choices.end())
        throw Error(fmt::format("{} is not a choice; give one of {}", quote(text), names));
      target = found->second;
    });
  }

  CLI::Option* flag(const std::string& name, const std::string& help, bool& target) {
    return app_.add_flag(name, target, help);
  }

  CLI::Option* file(const std::string& name, const std::string& help, std::string& target) {
    return value(name, "FILE", help, [&target](auto text) {
      if (text.empty()) throw Error("the name is empty; name a file");
      target = text;
    });
  }

  /// For an input, where a second one must not take the place of the first.
  CLI::Option* one_named_file(const std::string& name, const std::string& help,
                              std::string& target) {
    return file(name, help, target)->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  }

  CLI::App& app_;
};

}  // namespace dlx::cli
