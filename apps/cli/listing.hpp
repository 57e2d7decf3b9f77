#pragma once

#include "cli/arguments.hpp"

#include <dlx/symmetry.hpp>

#include <functional>
#include <string>

namespace dlx::cli {

struct Listing {
  /// A cover's text, with its line end.
  std::function<std::string(const Cover& sorted, std::string_view status)> text_of;
  /// What --up-to-symmetry goes by.
  ClassQuery classes{};
  /// Whether an empty line stands between covers.
  bool spaced = true;
};

/// Prints one cover, or as many as --all and --limit ask for.
Exit print_covers(const Arguments& arguments, const Problem& problem, const Listing& listing);

/// Prints what a search for one cover has found.
Exit print_cover(const Arguments& arguments, Result<std::optional<Cover>> found,
                 const Listing& listing);

/// Says what is left to say after `printed` covers, each of which gave the status.
Exit finish_listing(const Arguments& arguments, Status status, std::uint64_t printed,
                    const Statistics& statistics);

}  // namespace dlx::cli
