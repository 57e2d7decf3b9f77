#pragma once

#include "core/branch_and_bound/domain.hpp"
#include "core/simplex/simplex.hpp"
#include "engines/branch_and_cut/program.hpp"

namespace dlx::detail::branch_and_cut {

/// The linear relaxation of a domain: a simplex in the terms of the program. The simplex gets only
/// what can still matter, so it shrinks as columns are fixed. Most links never bind, and so each
/// waits outside until it is broken.
class Relaxation {
 public:
  /// There are as many columns in it as rows out of it.
  struct Basis {
    std::vector<bool> has_column;
    std::vector<bool> lacks_row;
  };
  /// One thread's, for all its relaxations. By column, and by row.
  struct Scratch : Simplex::Scratch {
    std::vector<float> column_weights{};
    std::vector<float> row_weights{};
    std::vector<bool> is_waiting{};
  };

  Relaxation(const Program& program, Scratch& scratch)
      : program_(&program), scratch_(&scratch), simplex_(scratch) {}

  void load(const Domain& domain, const Basis& basis);
  /// Also leaves its weights in the scratch.
  [[nodiscard]] Basis basis() const;
  /// Fixes what the domain has fixed. True if that goes against the last solution.
  bool follow(const Domain& domain);
  /// Loads itself anew if the domain has left much of it idle.
  void shrink_to(const Domain& domain);
  /// Takes in the links that are broken, if any are.
  bool wake_links(const Domain& domain);

  /// `limit` is the greatest total that is of interest.
  Simplex::Outcome solve(std::optional<Total> limit, Work end_of_work, std::uint64_t end_of_steps);
  [[nodiscard]] std::uint64_t steps() const { return simplex_.steps(); }
  [[nodiscard]] std::size_t size() const { return layout_->columns.size() + layout_->rows.size(); }

  /// About the bound. It is for guidance only.
  [[nodiscard]] double estimate() const { return layout_->spent + simplex_.objective(); }
  /// Of the domain that was last loaded.
  [[nodiscard]] const Residual& residual() const { return layout_->residual; }
  /// The free columns that are above 0, with their values.
  [[nodiscard]] Sparse support() const;
  [[nodiscard]] Sparse prices() { return by_row(simplex_.prices()); }
  [[nodiscard]] Sparse ray() const { return by_row(simplex_.ray()); }

 private:
  /// What the simplex has of the program. Its variables are the columns, and then a slack for each
  /// row.
  struct Layout {
    Residual residual;
    std::vector<Index> columns;
    std::vector<Index> rows;
    double spent = 0;
    /// The costs are raised by at most this in all.
    double perturbation = 0;
  };

  [[nodiscard]] Sparse by_row(Sparse vector) const;

  const Program* program_;
  Scratch* scratch_;
  std::shared_ptr<const Layout> layout_;
  Simplex simplex_;
  /// The variables that the simplex has not been told are fixed.
  std::vector<Index> open_;
};

/// A value is taken for 0 or 1 if it is this near.
inline constexpr double whole_tolerance = 1e-6;
inline bool is_fractional(Entry entry) { return entry.value < 1 - whole_tolerance; }

/// By row: what the terms in `support` add up to.
std::vector<double> row_sums(const Program& program, std::span<const Entry> support);

}  // namespace dlx::detail::branch_and_cut
