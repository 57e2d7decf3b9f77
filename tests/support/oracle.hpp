#pragma once

#include "support/brute_force.hpp"

#include <dlx/io.hpp>
#include <dlx/random.hpp>
#include <dlx/search.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace dlx::test {

struct Recipe {
  std::size_t primary = 6;
  std::size_t secondary = 2;
  std::size_t options = 16;
  std::size_t longest = 3;
  bool colors = false;
  bool multiplicities = false;
  /// Costs are `base_cost` plus or minus up to this.
  Cost spread = 0;
  Cost base_cost = 0;
  std::size_t shortest = 1;
  /// If it is above 0, some items have weights: about this times a number up to 6.
  Weight unit = 0;
};
Problem random_problem(Random& random, const Recipe& recipe);
/// A small problem with a random mix of features, and sometimes forced and forbidden options.
std::pair<Problem, Settings> random_case(std::uint64_t seed, Cost spread = 0, Cost base_cost = 0);

/// `base` with each engine, each kernel that this processor has, and one or more threads.
std::vector<Settings> every_way(const Settings& base = {});
std::string describe(const Settings& settings);

/// Pearson's statistic against a uniform choice among `covers`, which are sorted. It is infinite if
/// a draw is none of them.
double chi_squared(const std::vector<Cover>& covers, const std::vector<Cover>& draws);

/// Adds each cover, sorted.
Visitor keeping_in(std::vector<Cover>& covers);
/// What `for_each` shows, sorted.
std::vector<Cover> all_covers(const Problem& problem, const Settings& settings = {});

Problem parse(const std::string& text, Format format = Format::automatic);
std::string to_text(const Problem& problem);
/// One problem of parts that share no item.
Problem side_by_side(const std::vector<Problem>& parts);
Problem dominoes(int rows, int columns);
/// Dominoes cannot tile a square board that lacks two opposite corners.
Problem mutilated_board(int side);
/// The Latin squares of an order, with a fixed first row.
Problem latin_squares(int order);

/// A folder that lasts as long as the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(const std::string& name) const {
    return (folder_ / name).string();
  }
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& content) const;

 private:
  std::filesystem::path folder_;
};

std::string read_file(const std::string& path);

}  // namespace dlx::test
