#pragma once

#include "read/remarks.hpp"

#include <dlx/sudoku/reader.hpp>

#include <nlohmann/json_fwd.hpp>

// Puzzles in JSON: that of f-puzzles, or any object with a grid and notes on it.
namespace dlx::sudoku::detail {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t most_json_bytes = 1 << 20;

/// Whether a line starts an object, or a list of them.
bool opens_json(std::string_view line);

/// Follows the brackets of JSON that comes in pieces.
struct JsonNesting {
  void add(std::string_view text);

  int depth = 0;
  bool is_in_string = false;
  bool is_escaped = false;
};

/// At least one record.
std::vector<Record> read_json(std::string_view text, std::optional<Shape> shape,
                              const Remarks& remarks);

/// Throws `Error`, with the cause alone.
Record read_fpuzzles(const Json& json, std::optional<Shape> shape, const Remarks& remarks);

/// Null, false, 0, or an empty string, list or object.
bool says_nothing(const Json& value);
/// The fault of a puzzle with these keys.
std::string unknown_rules_text(std::span<const std::string> names);

}  // namespace dlx::sudoku::detail
