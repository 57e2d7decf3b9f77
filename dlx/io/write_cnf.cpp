// Every extra variable is defined as equal to a formula of earlier ones. So the options decide
// them all, and models and covers match one to one.
#include "io/item_constraints.hpp"
#include "model/features.hpp"

#include <dlx/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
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
    if (least > parties.size()) {
      const Literal contradiction = ++variables_;  // Not every solver reads an empty clause.
      add_clause({contradiction});
      add_clause({-contradiction});
      return;
    }
    if (least == 1) add_clause(parties);
    const bool has_ceiling = most < parties.size();
    if (has_ceiling || least > 1) count_up(parties, least, has_ceiling ? most : least, has_ceiling);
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
  detail::require_support(problem, {detail::Feature::colors, detail::Feature::multiplicities},
                          "CNF");
  output << Formula(problem, nullptr).header();
  const Formula written(problem, &output);
}

}  // namespace dlx
