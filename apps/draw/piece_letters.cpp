#include "draw/piece_letters.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace dlx::draw {
namespace {

using puzzles::Layout;

constexpr std::string_view alphabet =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

bool is_letter_already(const std::string& name) {
  return name.size() == 1 && name[0] > ' ' && name[0] < 0x7f && name != ".";
}

/// For each piece, the earlier ones that it touches.
std::vector<std::set<int>> touching_pieces(const Layout& layout) {
  std::vector<std::set<int>> touching(layout.names.size());
  for (const auto& [point, piece] : layout.pieces) {
    for (const puzzles::Point next : neighbors(layout.lattice, point)) {
      if (const int other = layout.at(next); other >= 0 && other < piece)
        touching[piece].insert(other);
    }
  }
  return touching;
}

}  // namespace

PieceLetters::PieceLetters(const Layout& layout) {
  const std::vector<std::string>& names = layout.names;
  const std::vector<std::set<int>> touching = touching_pieces(layout);
  const auto fits = [&](char letter) {
    return std::ranges::none_of(touching[letters.size()],
                                [&](int other) { return letters[other] == letter; });
  };
  // By name, the letters that stand for it.
  std::map<std::string, std::string> owned;
  std::string in_use;
  for (const std::string& name : names) in_use += owned[name] = is_letter_already(name) ? name : "";
  const bool are_all_alike =
      layout.has_one_kind && names.size() > 1 && is_letter_already(names.front());
  for (std::size_t next = 0; letters.size() < names.size();) {
    std::string& own = owned[names[letters.size()]];
    const char initial = names[letters.size()].empty() ? '?' : names[letters.size()].front();
    std::string wishes = are_all_alike ? "" : own;
    const std::string by_liking =
        std::string{initial, static_cast<char>(initial ^ 0x20)}.append(alphabet);
    for (const char letter : by_liking) {
      if (!are_all_alike && alphabet.find(letter) != std::string_view::npos &&
          in_use.find(letter) == std::string::npos)
        wishes += letter;
    }
    const auto wish = std::ranges::find_if(wishes, fits);
    char letter = wish != wishes.end() ? *wish : alphabet[next++ % alphabet.size()];
    for (std::size_t tries = 1; tries < alphabet.size() && !fits(letter); ++tries)
      letter = alphabet[next++ % alphabet.size()];
    if (own.find(letter) == std::string::npos) own += letter;
    if (in_use.find(letter) == std::string::npos) in_use += letter;
    letters += letter;
  }
  for (const auto& [name, own] : owned) {
    if (are_all_alike || own == name) continue;
    std::string line;
    for (const char letter : own) line += {letter, ' '};
    legend.push_back(line + "= " + printable(name));
  }
}

}  // namespace dlx::draw
