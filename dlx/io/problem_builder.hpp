#pragma once

#include <dlx/problem.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace dlx::detail {

/// The value of "2", "2:3" or "2;3", or nothing for text of another shape.
std::optional<Multiplicity> parse_multiplicity(std::string_view text);

/// Builds a problem from the fields that the spellings of the DLX format share. Each method throws
/// `Error` at a fault, and leaves it to the caller to say where.
class ProblemBuilder {
 public:
  /// A name with any multiplicity, perhaps joined to the '|' before the secondary items.
  void add_item_field(std::string_view field);
  void add_item(std::string_view name, std::optional<Multiplicity> multiplicity = std::nullopt);
  void begin_secondary();

  /// A name with any color or weight, a cost such as "|7", or both.
  void add_use_field(std::string_view field);
  /// `field` is a mark and then an integer. An option's costs add up, as in Knuth's DLX5.
  void add_cost(std::string_view field);
  void end_option();
  [[nodiscard]] bool has_open_option() const { return !uses_.empty() || cost_; }

  [[nodiscard]] bool has_item(std::string_view name) const {
    return problem_.find_item(name).has_value();
  }
  Problem finish() { return std::move(problem_); }

 private:
  WeightedUse use(std::string_view text);

  Problem problem_;
  bool secondary_ = false;
  std::vector<WeightedUse> uses_;
  std::optional<Cost> cost_;
};

}  // namespace dlx::detail
