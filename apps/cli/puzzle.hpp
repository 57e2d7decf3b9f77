#pragma once

#include <dlx/puzzles/symmetry.hpp>
#include "cli/listing.hpp"

#include <dlx/json.hpp>

namespace dlx::cli {

/// What `tile`, `queens` and `graph` each build, so that one function answers for them all.
struct Puzzle {
  const Problem& problem;
  std::function<std::string(const Cover&, bool in_color)> draw;
  std::function<puzzles::Symmetries()> symmetries = [] { return puzzles::Symmetries(); };
  std::function<void(JsonObject&, const Cover&)> add_to_json = [](JsonObject&, const Cover&) {};
};

Exit answer(const Arguments& arguments, const Puzzle& puzzle);
/// It refers to both.
Listing listing_of(const Arguments& arguments, const Puzzle& puzzle);
std::vector<std::string> lines_of(const std::string& text);

}  // namespace dlx::cli
