// The sets of pieces that have names. Each is all the shapes of one size.
#include <dlx/puzzles/shapes.hpp>

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace dlx::puzzles {
namespace {

struct PieceSet {
  std::string_view name;
  int size = 0;
  /// The pieces that go by custom, in the form of a piece file with "/" for a line end. The others
  /// take the first letters that are left.
  std::string_view known{};
  Lattice lattice = Lattice::square;
  bool is_solid = false;
  bool may_flip = true;
};

constexpr std::string_view pentominoes =
    "F/.##/##/.#/I/#####/L/####/#/N/###/..##/P/###/##/T/###/.#/.#/"
    "U/#.#/###/V/###/#/#/W/#/##/.##/X/.#/###/.#/Y/####/.#/Z/##/.#/.##";
constexpr std::string_view tetrominoes = "I/####/L/###/#/O/##/##/S/.##/##/T/###/.#";

/// One without a size has only its known pieces.
constexpr auto piece_sets = std::to_array<PieceSet>({
    {"dominoes", 2, "D any/##"},
    {"trominoes", 3, "I/###/L/##/#"},
    {"tetrominoes", 4, tetrominoes},
    {"pentominoes", 5, pentominoes},
    {"hexominoes", 6},
    {.name = "one-sided-pentominoes", .size = 5, .known = pentominoes, .may_flip = false},
    {"soma", 0, "V/##/#/L/###/#/T/###/.#/Z/##/.##/A/##/#//.#/B/##/#//./#/P/##/#//#"},
    {.name = "tetracubes", .size = 4, .known = tetrominoes, .is_solid = true},
    {.name = "pentacubes", .size = 5, .known = pentominoes, .is_solid = true},
    {.name = "hexiamonds", .size = 6, .lattice = Lattice::triangular},
    {.name = "tetrahexes", .size = 4, .lattice = Lattice::hexagonal},
});

/// The first orientation of each shape.
std::set<Cells> all_shapes(const PieceSet& set, Piece like) {
  std::set<Cells> shapes{{Point{}}};
  for (int size = 1; size < set.size; ++size) {
    std::set<Cells> larger;
    for (const Cells& shape : shapes) {
      for (const Point cell : shape) {
        for (const Point next : neighbors(set.lattice, cell)) {
          like.cells = shape;
          like.cells.push_back(next);
          const Point span = bounds(like.cells).second - bounds(like.cells).first;
          const bool is_flat = set.lattice == Lattice::square
                                   ? std::min({span.layer, span.row, span.column}) == 1 &&
                                         (set.may_flip || span.layer == 1)
                                   : lies_on(set.lattice, like.cells);
          if (std::ranges::count(shape, next) == 0 && (is_flat || set.is_solid))
            larger.insert(orientations(like).front());
        }
      }
    }
    shapes = std::move(larger);
  }
  return set.size == 0 ? std::set<Cells>() : shapes;
}

std::vector<Piece> pieces_of(const PieceSet& set) {
  std::string text(set.known);
  std::ranges::replace(text, '/', '\n');
  std::istringstream input(text);
  std::vector<Piece> pieces = text.empty() ? std::vector<Piece>() : read_pieces(input, "");
  const Piece like{.name = "", .cells = {}, .lattice = set.lattice, .may_flip = set.may_flip};
  std::set<Cells> shapes = all_shapes(set, like);
  std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";
  std::map<Cells, std::string> name_when_flipped;
  for (Piece& piece : pieces) {
    name_when_flipped[orientations(piece).front()] = piece.name;
    piece.may_flip = set.may_flip;
    shapes.erase(orientations(piece).front());
    std::erase(letters, piece.name[0]);
  }
  for (const Cells& shape : shapes) {
    const auto mirrored = name_when_flipped.find(orientations({"", shape}).front());
    Piece& piece = pieces.emplace_back(like);
    piece.cells = shape;
    piece.name =
        mirrored != name_when_flipped.end() ? lower_case(mirrored->second) : letters.substr(0, 1);
    letters.erase(0, 1);
  }
  return pieces;
}

/// A letter that is given twice makes two copies.
std::vector<Piece> subset_of(const std::vector<Piece>& all, std::string_view set,
                             std::string_view letters) {
  std::string names;
  for (const Piece& piece : all) names += piece.name;
  std::map<std::size_t, std::uint32_t> copies;
  for (const char letter : letters) {
    std::size_t place = names.find(letter);
    if (place == std::string::npos) place = lower_case(names).find(letter);
    if (place != std::string::npos) ++copies[place];
    if (place == std::string::npos && letter != ',')
      throw Error(
          fmt::format("the {} have no piece {}; give some of {}", set, quote({&letter, 1}), names));
  }
  if (copies.empty())
    throw Error(fmt::format("no piece follows '{}:'; give some of {}", set, names));
  std::vector<Piece> some;
  for (const auto& [place, count] : copies) {
    some.push_back(all[place]);
    if (count > 1) some.back().copies = Multiplicity{count, count};
  }
  return some;
}

/// Where a name is taken, the same shape gets more copies. Another takes the small letter, or else
/// a prime.
void add_piece(std::vector<Piece>& pieces, Piece piece) {
  const auto named = [&] { return std::ranges::find(pieces, piece.name, &Piece::name); };
  if (!pieces.empty() && pieces.front().lattice != piece.lattice)
    throw Error("these sets have cells of different shapes; give sets of one kind");
  for (auto other = named(); other != pieces.end(); other = named()) {
    if (orientations(*other) == orientations(piece)) {
      other->copies = other->copies && piece.copies
                          ? std::optional(Multiplicity{other->copies->least + piece.copies->least,
                                                       other->copies->most + piece.copies->most})
                          : std::nullopt;
      return;
    }
    piece.name = lower_case(piece.name) + (lower_case(piece.name) == piece.name ? "'" : "");
  }
  pieces.push_back(std::move(piece));
}

}  // namespace

std::optional<std::vector<Piece>> named_pieces(std::string_view name) {
  std::vector<Piece> pieces;
  for (const std::string& term : split_fields(name, "+")) {
    const std::size_t colon = term.find(':');
    const auto set =
        std::ranges::find(piece_sets, lower_case(trim(term.substr(0, colon))), &PieceSet::name);
    if (set == piece_sets.end() && pieces.empty()) return std::nullopt;
    if (set == piece_sets.end())
      throw Error(quote(term) + " is no set of pieces; add only named sets");
    std::vector<Piece> added = pieces_of(*set);
    if (colon != std::string::npos)
      added = subset_of(added, set->name, trim(term.substr(colon + 1)));
    for (Piece& piece : added) add_piece(pieces, std::move(piece));
  }
  return pieces.empty() ? std::nullopt : std::optional(pieces);
}

}  // namespace dlx::puzzles
