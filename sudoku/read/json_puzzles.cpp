#include "read/json_puzzles.hpp"

#include "read/cells.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

constexpr std::string_view grid_keys =
    " puzzle puzzles givens grid grids board boards cells sudoku quiz quizzes question mission "
    "problem "
    "value clues candidates ";
constexpr std::string_view answer_keys = " solution solutions solved answer ";
constexpr std::string_view note_keys =
    " id name title author source url date created comment description note notes level difficulty "
    "rating seed size number index status message results clues ";

/// Throws `Error` unless it is whole. The parser itself keeps only the last of two equal keys.
Json parse_strictly(std::string_view text) {
  constexpr int deepest = 20;
  // With a callback, the parser is quadratic in the objects of a list and in the keys of one.
  constexpr std::size_t most_parts = 40'000;
  std::size_t parts = 0;
  std::vector<std::set<std::string>> keys;
  const auto check = [&](int depth, Json::parse_event_t event, const Json& value) {
    using Event = Json::parse_event_t;
    if (event == Event::object_start) keys.emplace_back();
    if (event == Event::object_end) keys.pop_back();
    parts += event == Event::object_start || event == Event::key ? 1 : 0;
    if (depth > deepest || parts > most_parts || text.size() > most_json_bytes)
      throw Error("this JSON is too long or too deeply nested; give each puzzle a line of its own");
    if (event == Event::key && !keys.back().insert(value.get<std::string>()).second)
      throw Error(
          fmt::format("the key {} stands twice; join the two", quote(value.get<std::string>())));
    return true;
  };
  try {
    return Json::parse(text, check);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(fmt::format("this puzzle is not whole JSON: {}",
                            printable(cause.substr(cause.find("] ") + 2, 200))));
  }
}

/// Its grid is a list of lists of objects, unlike any other JSON's.
bool is_fpuzzles(const Json& object) {
  const auto grid = object.find("grid");
  const auto has_object = [](const Json& row) {
    return row.is_array() && std::any_of(row.begin(), row.end(), std::mem_fn(&Json::is_object));
  };
  return grid != object.end() && grid->is_array() &&
         std::any_of(grid->begin(), grid->end(), has_object);
}

bool holds_objects(const Json& value) {
  return value.is_object() ||
         (value.is_array() && !value.empty() &&
          std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_object)));
}

bool could_be_grid(const Json& value) {
  return value.is_array() ? !value.empty()
                          : value.is_string() && value.get_ref<const std::string&>().size() >= 16;
}

/// A row or a whole grid to a line.
std::string as_lines(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.is_null() ? "0" : value.dump();
  std::string text;
  for (const Json& element : value) {
    const std::string part = as_lines(element);
    text += (part.empty() ? "." : part) + (part.size() < min_size ? ' ' : '\n');
  }
  return text;
}

class ObjectReader {
 public:
  ObjectReader(std::optional<Shape> shape, const Remarks& remarks)
      : shape_(shape), remarks_(remarks) {}

  /// What the objects around a puzzle say of it.
  struct Notes {
    std::vector<Mention> mentions{};
    std::vector<std::string> unknown_keys{};
  };

  void read(const Json& value, const Notes& outer) {
    if (value.is_array()) {
      for (const Json& element : value) read(element, outer);
      return;
    }
    try {
      if (!value.is_object()) throw Error("this list has something that is no puzzle; delete it");
      is_fpuzzles(value) ? add(read_fpuzzles(value, shape_, remarks_), outer)
                         : read_plain(value, outer);
    } catch (const Error& error) {
      records_.push_back(faulty(error.what()));
    }
  }

  std::vector<Record> finish() { return std::move(records_); }

 private:
  void read_plain(const Json& object, Notes notes) {
    std::vector<const Json*> grids;
    std::vector<const Json*> inner;
    for (const auto& member : object.items()) {
      const Json& value = member.value();
      const std::string key = lower_case(member.key());
      if (says_nothing(value) || is_listed(answer_keys, key)) continue;
      const bool may_hold_grid = object.size() == 1 || is_listed(grid_keys, key);
      if (may_hold_grid && holds_objects(value)) {
        inner.push_back(&value);
      } else if (may_hold_grid && could_be_grid(value)) {
        grids.push_back(&value);
      } else if (is_listed(note_keys, key) && value.is_primitive()) {
        std::ranges::move(find_mentions(as_lines(value)), std::back_inserter(notes.mentions));
      } else if (value != "classic" && value != "standard") {
        notes.unknown_keys.push_back(member.key());
      }
    }
    if (grids.empty() && inner.empty())
      throw Error("this JSON has no grid that dlx can read; give one under \"puzzle\"");
    if (grids.size() > 1) throw Error("this JSON has two grids for one puzzle; delete one");
    for (const Json* value : inner) read(*value, notes);
    if (grids.empty()) return;
    std::istringstream lines(as_lines(*grids.front()));
    Reader reader(lines, "", shape_, {}, remarks_.rules);
    try {
      while (auto record = reader.next()) add(std::move(*record), notes);
    } catch (const Error& error) {
      throw Error(std::string(error.cause()));
    }
  }

  void add(Record record, const Notes& notes) {
    if (!notes.unknown_keys.empty()) throw Error(unknown_rules_text(notes.unknown_keys));
    const auto lost =
        record.grid ? remarks_.find_lost_rule(notes.mentions, *record.grid) : std::nullopt;
    records_.push_back(lost ? faulty(*lost) : std::move(record));
  }

  std::optional<Shape> shape_;
  const Remarks& remarks_;
  std::vector<Record> records_;
};

}  // namespace

bool opens_json(std::string_view line) {
  line = trim(line);
  if (line.starts_with('[')) line = trim(line.substr(1));
  if (!line.starts_with('{')) return false;
  line = trim(line.substr(1));
  return line.empty() || line.starts_with('"') || line.starts_with('\'');
}

void JsonNesting::add(std::string_view text) {
  for (const char c : text) {
    if (std::exchange(is_escaped, false)) continue;
    is_escaped = c == '\\';
    if (c == '"') is_in_string = !is_in_string;
    if (is_in_string) continue;
    if (c == '{' || c == '[') ++depth;
    if (c == '}' || c == ']') --depth;
  }
}

std::vector<Record> read_json(std::string_view text, std::optional<Shape> shape,
                              const Remarks& remarks) {
  // An object may be one of a list that opened on an earlier line.
  const bool is_list = trim(text).starts_with('[');
  text = text.substr(0, text.find_last_not_of(is_list ? ", \t\n" : ",] \t\n") + 1);
  ObjectReader reader(shape, remarks);
  try {
    reader.read(parse_strictly(text), {});
  } catch (const Error& error) {
    return {faulty(error.what())};
  }
  return reader.finish();
}

bool says_nothing(const Json& value) {
  return value.empty() || value == false || value == 0 ||
         (value.is_string() && value.get_ref<const std::string&>().empty());
}

std::string unknown_rules_text(std::span<const std::string> names) {
  std::vector<std::string> quoted;
  for (const std::string& name : names) {
    if (std::ranges::count(quoted, quote(name)) == 0) quoted.push_back(quote(name));
  }
  return fmt::format("{} {} that dlx does not know, so it cannot solve this puzzle",
                     fmt::join(quoted, ", "), quoted.size() == 1 ? "is a rule" : "are rules");
}

}  // namespace dlx::sudoku::detail
