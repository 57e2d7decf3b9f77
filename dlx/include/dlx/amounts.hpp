#pragma once

#include <dlx/problem.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Numbers as spreadsheets and people write them, and how they become exact costs.
namespace dlx {

/// Exactly `units` over ten to the power of `places`.
struct Decimal {
  Cost units = 0;
  int places = 0;

  /// Rounded if that is fewer places than it has. It must fit: see `places_to_add_up`.
  [[nodiscard]] Cost in_units_of(int other_places) const;
  [[nodiscard]] double approximate() const;
  /// With a point, and no zeros at its end.
  [[nodiscard]] std::string text() const;

  friend bool operator==(Decimal, Decimal) = default;
};

/// The decimal places at which all the `terms`, and `more`, add up in 64 bits. That is all that
/// they have, unless they are doubles printed in full, which may lose what is below a billionth of
/// the median term. Nothing if neither fits.
std::optional<int> places_to_add_up(std::span<const Decimal> terms, double more = 0);

/// What a cell says.
struct Amount {
  /// 1 or -1 if it is infinite.
  Decimal value{};
  /// Also true of the largest double or integer, which programs write in place of infinity.
  bool is_infinite = false;
};

/// Whether `text` is a number in some notation: "-2.5", "2,5", "$1,234.50", "($5.00)" or "1e-05".
bool is_amount(std::string_view text);

/// How one column writes its numbers. "1,200" can be read in two ways, so show it every cell first.
class Notation {
 public:
  /// `separator` is that of the cells. A `decimal_mark`, '.' or ',', settles every doubt.
  explicit Notation(char separator, std::optional<char> decimal_mark = std::nullopt)
      : separator_(separator), given_mark_(decimal_mark) {}

  void learn(std::string_view cell);
  /// Throws `Error`, with the cause alone, if it is no number or is in doubt.
  [[nodiscard]] Amount read(std::string_view cell) const;
  /// The same for a number that goes with the column, but was typed elsewhere.
  [[nodiscard]] Amount read_typed(std::string_view text) const;

 private:
  /// What the cells say of '.' or of ','.
  struct Evidence {
    bool is_decimal = false;
    /// The cells that have it once, before three digits; and those of them that end in 0.
    std::size_t unclear = 0;
    std::size_t unclear_and_round = 0;
  };

  [[nodiscard]] std::optional<char> decimal_mark_beside(char unclear_mark) const;

  char separator_;
  std::optional<char> given_mark_;
  std::array<Evidence, 2> marks_{};
  bool has_unmarked_ = false;
  std::string currency_;
  /// The decimal mark that goes with the currency, where it stands.
  std::optional<char> currency_mark_;
};

}  // namespace dlx
