#pragma once

#include <dlx/big_count.hpp>
#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/search.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace dlx {

/// The image of each option.
using Permutation = std::vector<OptionId>;

/// Maps a problem onto itself, with its multiplicities and its forced and forbidden options. It
/// need not keep costs.
struct Symmetry {
  /// The image of each item, and of each color by its number.
  std::vector<ItemId> items;
  std::vector<std::uint32_t> colors;
  Permutation options;
};

struct Group {
  BigCount order = 1;
  /// Every symmetry is a product of these.
  std::vector<Symmetry> generators{};
};

/// All the symmetries, or none if it was stopped. Throws `Error` if dlx was built without nauty.
Result<Group> symmetry_group(const Problem& problem, const Settings& settings = {});

/// Two covers are of one *class* if a symmetry maps the one onto the other.
struct ClassQuery {
  /// Only the products of these count as symmetries. Each must map covers onto covers.
  std::optional<std::vector<Permutation>> generators{};
  /// As for `count`.
  std::optional<std::uint64_t> memory_limit{};
};

/// The number of classes. Throws `Error` if the given generators are not of this problem and these
/// settings, or have more than 50,000 products or ten million entries in them.
Result<BigCount> count_classes(const Problem& problem, const Settings& settings = {},
                               const ClassQuery& query = {});

/// Shows one cover of each class to `visit`, in ascending order, and returns how many it showed.
Result<std::uint64_t> for_each_class(const Problem& problem, const Visitor& visit,
                                     const Settings& settings = {}, const ClassQuery& query = {});

}  // namespace dlx
