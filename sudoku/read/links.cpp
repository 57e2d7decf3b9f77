#include "read/links.hpp"

#include "read/variants.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace dlx::sudoku::detail {
namespace {

/// The words of pages and the keys of queries that are known to change no rule.
constexpr std::string_view plain_words =
    " sudoku sudokus classic standard normal plain play player solve solver solution puzzle "
    "puzzles "
    "game games grid board app print share view show load edit editor online daily index main htm "
    "html "
    "php asp aspx cgi 9x9 easy medium hard expert evil level difficulty rating id lang language hl "
    "title name author source ref date theme utm campaign content term fbclid gclid d p s "
    "en de es fr it ja nl pl pt ru zh us gb ";
constexpr std::string_view hosts_of_puzzles =
    " tinyurl.com bit.ly git.io goo.gl t.co is.gd f-puzzles.com sudokupad.app sudokumaker.app "
    "app.crackingthecryptic.com ";

struct Address {
  explicit Address(std::string_view link) {
    if (const std::size_t scheme = link.find("://"); scheme != nowhere)
      link.remove_prefix(scheme + 3);
    if (link.starts_with("www.")) link.remove_prefix(4);
    host = link.substr(0, link.find_first_of("/?#"));
    link.remove_prefix(host.size());
    path = link.substr(0, link.find_first_of("?#"));
    query = link.substr(path.size());
  }

  std::string_view host;
  std::string_view path;
  std::string_view query;
};

/// The first word of the path or key of the query that could be a rule.
std::string find_unknown(const Address& address, std::string_view cells,
                         std::span<const Mention> understood) {
  std::string known;
  for (const Mention& mention : understood) known += ' ' + mention.words + ' ';
  const auto unknown_in = [&](std::string_view text) {
    for (std::string& word : words_of(text)) {
      if (!parse_integer(word) && !is_listed(plain_words, word) && !is_listed(known, word))
        return word;
    }
    return std::string();
  };
  for (const std::string& part : split_fields(address.path, "/")) {
    if (std::string word = part == cells ? "" : unknown_in(part); !word.empty()) return word;
  }
  for (const std::string& part : split_fields(address.query, "?#&/")) {
    const std::string_view key = std::string_view(part).substr(0, part.find('='));
    if (part.find(cells) == nowhere && !unknown_in(key).empty()) return std::string(key);
  }
  return "";
}

}  // namespace

std::string_view find_link(std::string_view line) {
  if (line.find('/') == nowhere) return {};
  constexpr std::string_view around = " \t\"'<>()[]";
  for (auto field = take_field(line, around); !field.empty(); field = take_field(line, around)) {
    const std::size_t slash = field.find('/');
    if (slash == nowhere) continue;
    field.remove_prefix(field.find_last_of(",;", slash) + 1);
    const std::string_view host = field.substr(0, field.find('/'));
    const std::string_view domain = host.substr(host.rfind('.') + 1);
    const bool has_domain =
        domain.size() >= 2 && domain.size() + 1 < host.size() &&
        std::ranges::all_of(domain, [](char c) { return c >= 'a' && c <= 'z'; });
    if (has_domain || field.find("://") != nowhere)
      return field.substr(0, field.find_first_of(",;"));
  }
  return {};
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    unsigned char code = text.front();
    if (code == '%' && text.size() > 2 &&
        std::from_chars(&text[1], &text[1] + 2, code, 16).ptr == &text[1] + 2)
      text.remove_prefix(2);
    plain += static_cast<char>(code);
  }
  return plain;
}

std::optional<std::string> packed_puzzle(std::string_view line) {
  // Each starts with {" and so with N4.
  for (const std::string_view lead : {"load=N4", "fpuzzlesN4", "fpuzN4", "N4Ig"}) {
    const std::size_t at = line.find(lead);
    if (at == nowhere || (lead.starts_with('N') && at > 1)) continue;
    const std::string_view rest = line.substr(at + lead.find("N4"));
    std::string packed = unescaped(rest.substr(0, rest.find_first_of("&?#,;\t\"<>)")));
    std::ranges::replace(packed, ' ', '+');  // As a browser may have decoded it.
    return packed;
  }
  return std::nullopt;
}

Record with_rules_of_link(Record record, std::string_view link, std::string_view cells,
                          const Remarks& remarks) {
  if (!record.grid || remarks.are_idle()) return record;
  const Address address(link);
  std::vector<Mention> mentions = find_mentions(address.path);
  try {
    for (const Mention& mention : mentions) {
      if (mention.rule == "diagonal" || mention.rule == "windoku")
        add_rules(*record.grid, mention.rule);
    }
  } catch (const Error& error) {
    return faulty(error.what());
  }
  std::ranges::move(find_mentions(address.host), std::back_inserter(mentions));
  if (auto fault = remarks.find_lost_rule(mentions, *record.grid)) return faulty(std::move(*fault));
  const std::string unknown = find_unknown(address, cells, mentions);
  if (unknown.empty()) return record;
  return faulty(
      fmt::format("{} in this link may name a variant; give the grid alone, or pass --rules "
                  "standard if it does not",
                  quote(unknown)));
}

bool points_to_puzzle(std::string_view line) {
  const std::string_view link = find_link(line);
  if (link.empty()) return false;
  const Address address(link);
  const auto letters = [](std::string_view text) {
    return std::ranges::count_if(as_cells(text), is_letter);
  };
  return letters(line) == letters(link) || !address.query.empty() ||
         is_listed(hosts_of_puzzles, lower_case(address.host));
}

}  // namespace dlx::sudoku::detail
