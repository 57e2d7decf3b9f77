#include "engines/lattice/lattice.hpp"

#include "engines/lattice/enumeration.hpp"
#include "engines/lattice/tuning.hpp"
#include "engines/portfolio.hpp"

#include <dlx/random.hpp>
#include <dlx/verify.hpp>

#include <algorithm>

namespace dlx::detail {
namespace lattice {
namespace {

/// A vector has an entry for each option, which a cover makes 1 or -1; one that says which of the
/// two means "taken"; and at first one for each item, with what that lacks. Those last are
/// magnified, so that the reduction leaves them 0 in as many vectors as it can. The others are then
/// dropped.
class LatticeSearch : public PortfolioWorker {
  using Index = Incidence::Index;

 public:
  LatticeSearch(const EngineContext& env, const Incidence& root, std::size_t thread)
      : PortfolioWorker(env), tuning_(env.tuning<LatticeTuning>()), root_(root) {
    const std::vector<Index> rows = equations();
    if (rows.empty() || rows.size() > tuning_.most_items ||
        root.column_count() > tuning_.most_options)
      return;
    constexpr double magnified = 256;
    const std::size_t sign = root.column_count();
    std::vector<Vector> vectors(sign + 1, Vector(sign + 1 + rows.size()));
    std::fill_n(vectors[sign].begin(), sign + 1, 1);
    for (std::size_t column = 0; column < sign; ++column) vectors[column][column] = 2;
    for (std::size_t entry = sign + 1; const Index row : rows) {
      vectors[sign][entry] = magnified * static_cast<double>(root.demand(row).least);
      for (std::size_t place = 0; const Index column : root.columns(row))
        vectors[column][entry] = magnified * static_cast<double>(root.weight(row, place++));
      ++entry;
    }
    if (thread > 0) Random(thread).shuffle(vectors);
    basis_.emplace(std::move(vectors), false);
  }

  Tally advance(std::uint64_t nodes, Work work) override {
    Tally done;
    for (; basis_ && !has_ended() && done.nodes < nodes && done.work < work; ++done.nodes) {
      if (!basis_->is_reduced()) {
        done.work += basis_->step();
      } else if (!is_of_solutions_) {
        keep_solutions();
      } else {
        enumerate(done.work);
      }
    }
    if (!basis_) give_up();
    spent_ += done.work;
    return done;
  }

  [[nodiscard]] double priority() const override {
    const Work options = root_.column_count();
    return spent_ < tuning_.first_work_a_pair * options * options ? tuning_.first_priority
                                                                  : tuning_.priority;
  }

 private:
  /// None unless some have weights, and every other item is met by any options.
  [[nodiscard]] std::vector<Index> equations() const {
    std::vector<Index> rows;
    for (Index row = 0; row < root_.row_count(); ++row) {
      const auto [item, least, most] = root_.demand(row);
      if (least == most) rows.push_back(row);
      if (least < most && (least > 0 || root_.total_weight(row) > most)) return {};
    }
    if (std::ranges::none_of(rows, [this](Index row) { return root_.is_weighted(row); }))
      rows.clear();
    return rows;
  }

  void keep_solutions() {
    const std::size_t length = root_.column_count() + std::size_t{1};
    std::vector<Vector> vectors = basis_.value().vectors();
    std::erase_if(vectors, [length](const Vector& vector) {
      return std::ranges::any_of(std::span(vector).subspan(length),
                                 [](double lack) { return lack != 0; });
    });
    for (Vector& vector : vectors) vector.resize(length);
    is_of_solutions_ = true;
    vectors.empty() ? basis_.reset() : void(basis_.emplace(std::move(vectors), true));
  }

  void enumerate(Work& work) {
    if (!enumeration_) enumeration_.emplace(basis_.value());
    if (const Vector* const found = enumeration_->step(work)) {
      std::vector<Index> columns;
      for (Index column = 0; column < root_.column_count(); ++column) {
        if ((*found)[column] * found->back() < 0) columns.push_back(column);
      }
      const Cover cover = root_.cover(columns);
      work += 10 * root_.entry_count();
      if (!verify(env_.question.problem, cover)) offer(cover);
    }
    if (enumeration_->is_done()) give_up();
  }

  const LatticeTuning& tuning_;
  const Incidence& root_;
  std::optional<Basis> basis_;
  bool is_of_solutions_ = false;
  std::optional<Enumeration> enumeration_;
  Work spent_ = 0;
};

}  // namespace
}  // namespace lattice

std::unique_ptr<Engine> make_lattice(const EngineContext& env) {
  if (!env.question.problem.has_weights()) return nullptr;
  return make_portfolio(env, [env](const Incidence& root, std::size_t thread) {
    return std::make_unique<lattice::LatticeSearch>(env, root, thread);
  });
}

}  // namespace dlx::detail
