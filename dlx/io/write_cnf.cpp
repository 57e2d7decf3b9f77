// Every extra variable is defined as equal to a formula of earlier ones. So the options decide
// them all, and models and covers match one to one.
#include "io/item_constraints.hpp"
#include "model/features.hpp"

#include <dlx/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <limits>
#include <numeric>
#include <ostream>

namespace dlx {
namespace {

using Literal = std::int64_t;
constexpr Literal always = std::numeric_limits<Literal>::max();
constexpr Literal never = -always;

Literal taken(OptionId option) { return Literal{option} + 1; }

class Formula {
 public:
  /// Without an output it only counts, for the header.
  Formula(const Problem& problem, std::ostream* output)
      : output_(output), variables_(static_cast<Literal>(problem.option_count())) {
    for (OptionId option = 0; option < problem.option_count(); ++option) {
      if (!problem.has_primary(option)) add_clause({-taken(option)});
    }
    for (const detail::Constraint& constraint : detail::constraints(problem)) add(constraint);
  }

  [[nodiscard]] std::string header() const {
    return fmt::format("p cnf {} {}\n", variables_, clauses_);
  }

 private:
  void add(const detail::Constraint& constraint) {
    std::vector<Literal> parties;
    for (const OptionId option : constraint.uncolored) parties.push_back(taken(option));
    for (const auto& options : constraint.colors) parties.push_back(define_any(options));
    const auto [least, most] = constraint.bounds;
    const Weight total = std::accumulate(constraint.weights.begin(), constraint.weights.end(),
                                         Weight{constraint.colors.size()});
    if (least > total) {
      const Literal contradiction = ++variables_;  // Not every solver reads an empty clause.
      add_clause({contradiction});
      add_clause({-contradiction});
      return;
    }
    if (total > parties.size()) {
      const std::vector<Literal> sum = add_up(parties, constraint.weights);
      require_beyond(sum, least, 1);
      if (most < total) require_beyond(sum, most, -1);
      return;
    }
    if (least == 1) add_clause(parties);
    const bool has_ceiling = most < parties.size();
    if (has_ceiling || least > 1)
      count_up(parties, static_cast<std::size_t>(least),
               static_cast<std::size_t>(has_ceiling ? most : least), has_ceiling);
  }

  /// A sequential counter (Sinz, CP 2005): `reached[k]` says that k of the parties so far are in.
  void count_up(const std::vector<Literal>& parties, std::size_t least, std::size_t top,
                bool is_ceiling) {
    std::vector<Literal> reached(top + 1, never);
    reached[0] = always;
    for (std::size_t i = 0; i < parties.size(); ++i) {
      if (is_ceiling) add_clause({-parties[i], -reached[top]});
      for (std::size_t k = std::min(top, i + 1); k > 0; --k) {
        const Literal now = ++variables_;  // reached[k] or (party and reached[k - 1])
        add_clause({-reached[k], now});
        add_clause({-parties[i], -reached[k - 1], now});
        add_clause({-now, reached[k], parties[i]});
        add_clause({-now, reached[k], reached[k - 1]});
        reached[k] = now;
      }
    }
    add_clause({reached[least]});
  }

  /// The binary digits of a weighted sum, the lowest first, by a network of adders (Warners, 1998).
  std::vector<Literal> add_up(const std::vector<Literal>& parties,
                              const std::vector<Weight>& weights) {
    std::vector<std::deque<Literal>> columns(std::numeric_limits<Weight>::digits);
    for (std::size_t i = 0; i < parties.size(); ++i) {
      for (Weight rest = weights[i]; rest != 0; rest &= rest - 1)
        columns[static_cast<std::size_t>(std::countr_zero(rest))].push_back(parties[i]);
    }
    std::vector<Literal> digits;
    for (std::size_t place = 0; place < columns.size(); ++place) {
      std::deque<Literal>& column = columns[place];
      while (column.size() > 1) {
        const auto [digit, carry] =
            define_sum({column[0], column[1], column.size() > 2 ? column[2] : never});
        column.erase(column.begin(), column.size() > 2 ? column.begin() + 3 : column.end());
        column.push_back(digit);
        if (place + 1 < columns.size())
          columns[place + 1].push_back(carry);  // No total is so large.
      }
      digits.push_back(column.empty() ? never : column[0]);
    }
    return digits;
  }

  std::pair<Literal, Literal> define_sum(std::array<Literal, 3> terms) {
    const Literal digit = ++variables_;
    const Literal carry = ++variables_;
    for (unsigned values = 0; values < 8; ++values) {
      const auto differs = [&](unsigned i) {
        return (values >> i & 1) != 0 ? -terms[i] : terms[i];
      };
      add_clause(
          {differs(0), differs(1), differs(2), std::popcount(values) % 2 == 1 ? digit : -digit});
    }
    for (std::size_t i = 0; i < 3; ++i) {
      add_clause({-terms[i], -terms[(i + 1) % 3], carry});
      add_clause({terms[i], terms[(i + 1) % 3], -carry});
    }
    return {digit, carry};
  }

  /// The number is at least `bound`, or with a sign of -1 at most. So the highest digit in which
  /// the two differ must differ the right way.
  void require_beyond(const std::vector<Literal>& digits, Weight bound, Literal sign) {
    std::vector<Literal> escapes;
    for (std::size_t place = digits.size(); place-- > 0;) {
      escapes.push_back(sign * digits[place]);
      if (((bound >> place & 1) != 0) != (sign > 0)) continue;
      add_clause(escapes);
      escapes.pop_back();
    }
  }

  Literal define_any(const std::vector<OptionId>& options) {
    const Literal any = ++variables_;
    std::vector<Literal> reasons{-any};
    for (const OptionId option : options) {
      add_clause({-taken(option), any});
      reasons.push_back(taken(option));
    }
    add_clause(reasons);
    return any;
  }

  void add_clause(const std::vector<Literal>& literals) {
    if (std::ranges::count(literals, always) != 0) return;
    if (++clauses_ > std::numeric_limits<std::int32_t>::max()) {
      throw Error("the CNF would have more clauses than solvers can read; convert to LP instead");
    }
    if (output_ == nullptr) return;
    for (const Literal literal : literals) {
      if (literal != never) *output_ << std::to_string(literal) << ' ';
    }
    *output_ << "0\n";
  }

  std::ostream* output_;
  Literal variables_;
  std::int64_t clauses_ = 0;
};

}  // namespace

void write_cnf(const Problem& problem, std::ostream& output) {
  detail::require_support(
      problem, {detail::Feature::colors, detail::Feature::multiplicities, detail::Feature::weights},
      "CNF");
  output << Formula(problem, nullptr).header();
  const Formula written(problem, &output);
}

}  // namespace dlx
