#include "plan/sentences.hpp"

#include "plan/text.hpp"
#include "plan/words.hpp"

#include <dlx/line_reader.hpp>

#include <fmt/format.h>

namespace dlx::plan {
namespace {

class Sentence {
  using Kind = Rule::Kind;
  using Ends = std::initializer_list<std::string_view>;

 public:
  Sentence(Words& words, const Table& table, Rule& rule)
      : words_(words), table_(table), rule_(rule) {}

  void read() {
    const bool has_keys = words_.take("each") || words_.take("for each") || words_.take("every");
    if (has_keys) read_keys();
    read_scope();
    const bool has_scope = has_keys || !rule_.filter.empty() || rule_.window;
    if (!words_.take(":") && has_scope) throw words_.error({":", "where", "in any"});
    read_demand();
    if (words_.take("or pay")) rule_.price = take_figure();
    if (!words_.is_empty()) throw words_.error({"or pay"});
  }

 private:
  void read_keys() {
    const Ends ends{"where", "in any", "split", "to", "count", "sum"};
    do {
      const std::size_t first = words_.take_column(table_, ends);
      if (words_.take("to")) {
        read_span(first);
        continue;
      }
      Key& key = rule_.keys.emplace_back(Key{{first}});
      while (words_.take("+")) key.columns.push_back(words_.take_column(table_, ends));
      if (!words_.take("split")) continue;
      key.separator = words_.take_phrase("a separator in quotes, as in \";\"", ends);
      if (key.separator.empty()) throw Error("the separator is empty; give one, as in \";\"");
    } while (words_.take(","));
  }

  void read_span(std::size_t start) {
    const Ends ends{"on", "where", "in any", "or pay"};
    if (rule_.span) throw Error("a rule can have only one span");
    rule_.span = {start, words_.take_column(table_, ends)};
    if (words_.take("on")) rule_.span->day = words_.take_column(table_, ends);
  }

  void read_scope() {
    while (true) {
      if (words_.take("where") || (!rule_.filter.empty() && words_.take("and"))) {
        rule_.filter.push_back(take_condition({"and", "or", "in any"}));
      } else if (!rule_.window && words_.take("in any")) {
        Length length{words_.take_word("a number")};
        auto column = words_.take_known_column(table_, {"where"});
        if (!column && (length.unit = take_unit())) words_.expect("of");
        rule_.window = {column ? *column : words_.take_column(table_, {"where"}), length};
      } else {
        return;
      }
    }
  }

  Condition take_condition(Ends ends) {
    Condition condition{words_.take_column(table_, {"is"})};
    condition.is_negated = words_.take("!=") || words_.take("is not");
    if (!condition.is_negated && !words_.take("=") && !words_.take("is"))
      throw words_.error({"=", "!="});
    do {
      condition.values.push_back(words_.take_phrase("a value", ends));
    } while (!words_.has("or pay") &&
             (words_.take(", or") || words_.take("or") || words_.take(",")));
    return condition;
  }

  std::optional<Moment> take_unit() {
    for (const auto& [word, seconds] :
         {std::pair<std::string, Moment>{"minute", 60}, {"hour", 3600}, {"day", seconds_a_day}}) {
      if (words_.take(word) || words_.take(word + 's')) return seconds;
    }
    return std::nullopt;
  }

  void read_demand() {
    if (words_.take("count distinct")) {
      rule_.kind = Kind::distinct;
      rule_.subject = words_.take_column(table_, {"between", "at most", "at least"});
      read_bounds();
    } else if (take_total()) {
      read_bounds();
    } else if (words_.take("even")) {
      rule_.kind = Kind::even;
      if (!take_total()) throw words_.error({"count", "sum"});
      if (rule_.keys.empty() && !rule_.span && !rule_.window)
        throw Error("even out among what? Start with 'each' and a column");
      rule_.most = {words_.take("within") ? words_.take_phrase("a number", {"or pay"}) : "0"};
    } else if (words_.take("rest")) {
      read_rest();
    } else if (words_.take("runs of") || words_.take("run of")) {
      rule_.subject = words_.take_column(table_, {"on", "off"});
      rule_.kind = words_.take("off") ? Kind::runs_off : Kind::runs_on;
      if (rule_.kind == Kind::runs_on && !words_.take("on")) throw words_.error({"on", "off"});
      read_bounds();
    } else if (words_.take("no")) {
      rule_.kind = Kind::never_after;
      rule_.pair.push_back(take_condition({"or", "the"}));
      words_.expect("the");
      rule_.subject = words_.take_column(table_, {"after"});
      words_.expect("after");
      rule_.pair.push_back(take_condition({"or"}));
    } else if (const auto column = words_.take_known_column(table_, {})) {
      read_pair(*column);
    } else {
      throw words_.error({"count", "sum", "even", "rest", "runs of", "no"});
    }
    const bool has_steps = rule_.subject && rule_.kind != Kind::distinct;
    if (has_steps && rule_.window)
      throw Error("this rule goes along its own column; leave out 'in any'");
  }

  bool take_total() {
    if (!words_.take("sum of") && !words_.take("sum")) return words_.take("count");
    rule_.summed =
        words_.take_column(table_, {"between", "within", "at most", "at least", "or pay"});
    return true;
  }

  void read_rest() {
    if (!words_.take(">=")) words_.take("at least");
    rule_.rest = {words_.take_word("a number"), take_unit()};
    words_.expect("after");
    const std::size_t start = words_.take_column(table_, {"to"});
    words_.expect("to");
    read_span(start);
    rule_.most = {"1"};
  }

  void read_pair(std::size_t column) {
    words_.expect("=");
    rule_.pair.push_back({column, {words_.take_phrase("a value", {"and"})}});
    words_.expect("and");
    rule_.pair.push_back({column, {words_.take_phrase("a value", {"together", "apart"})}});
    rule_.kind = words_.take("apart") ? Kind::apart : Kind::together;
    if (rule_.kind == Kind::together && !words_.take("together"))
      throw words_.error({"together", "apart"});
  }

  void read_bounds() {
    if (words_.take("between")) {
      rule_.least = take_figure();
      words_.expect("and");
      rule_.most = take_figure();
    } else if (words_.take("=")) {
      rule_.least = rule_.most = take_figure();
    } else if (words_.take("<=") || words_.take("at most")) {
      rule_.most = take_figure();
    } else if (words_.take(">=") || words_.take("at least")) {
      rule_.least = take_figure();
    } else {
      throw words_.error({"=", "<=", ">=", "between"});
    }
  }

  Figure take_figure() {
    const Ends ends{"and", "or"};
    const bool is_number =
        !words_.has_quoted() && is_amount(Words(words_).take_phrase("a number or a column", ends));
    return is_number ? Figure{words_.take_phrase("a number", ends)}
                     : Figure{{}, words_.take_column(table_, ends)};
  }

  Words& words_;
  const Table& table_;
  Rule& rule_;
};

}  // namespace

std::vector<Rule> read_sentences(std::istream& input, const std::string& name, const Table& table) {
  LineReader reader(input, name);
  std::vector<Rule> rules;
  while (const auto line = reader.next()) {
    if (line->size() > max_rule_bytes)
      throw reader.error(fmt::format("this line is past the limit of {} bytes", max_rule_bytes));
    try {
      Words words(normalized(*line));
      if (words.is_empty()) continue;
      if (rules.size() == max_rules)
        throw Error(fmt::format("there are over {} rules, the limit", max_rules));
      Sentence(words, table, rules.emplace_back(Rule{words.text(), name, reader.line_number()}))
          .read();
    } catch (const Error& cause) {
      throw reader.error(cause.what());
    }
  }
  if (rules.empty())
    throw Error(name, 0, "there is no rule here; write one, as in 'each shift: count = 2'");
  return rules;
}

}  // namespace dlx::plan
