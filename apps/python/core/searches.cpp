#include "search.hpp"

#include <dlx/solver.hpp>
#include <dlx/symmetry.hpp>
#include <dlx/verify.hpp>
#include <dlx/why.hpp>

#include <algorithm>

namespace dlx::python {
namespace {

using Generators = std::optional<std::vector<Permutation>>;
using Limit = std::optional<std::uint64_t>;

Cover sorted(std::span<const OptionId> cover) {
  Cover options(cover.begin(), cover.end());
  std::ranges::sort(options);
  return options;
}

/// The package keeps its search alive, and lets one thread at a time ask it.
class CoverStream {
 public:
  CoverStream(const Solver& solver, Search& search)
      : search_(search), covers_(solver.covers(search.settings)) {}

  nb::tuple next() {
    const auto cover = run(search_, [this](const Settings& /*unused*/) {
      const auto at = std::exchange(has_begun_, true) ? ++covers_.begin() : covers_.begin();
      return at == Covers::end() ? std::nullopt : std::optional(sorted(*at));
    });
    return answer(cover ? Result<std::uint64_t>() : covers_.result(), cover);
  }

 private:
  Search& search_;
  Covers covers_;
  bool has_begun_ = false;
};

nb::tuple solve_one(const Solver& solver, Search& search) {
  auto result = run(search, [&](const Settings& settings) { return solver.solve(settings); });
  if (result.value) std::ranges::sort(*result.value);
  return answer(result);
}

nb::tuple visit_each(const Solver& solver, Search& search, nb::handle visit, bool by_class,
                     const Generators& generators) {
  const Visitor show = [visit](std::span<const OptionId> cover) {
    return call_back(visit, sorted(cover));
  };
  return answer(run(search, [&](const Settings& settings) {
    return by_class ? for_each_class(solver.problem(), show, settings, {generators})
                    : solver.for_each(show, settings);
  }));
}

nb::tuple count_covers(const Solver& solver, Search& search, Limit limit,
                       std::pair<std::uint32_t, std::uint32_t> part,
                       const std::string& checkpoint) {
  const CountQuery query{
      .limit = limit, .part = {part.first, part.second}, .checkpoint = checkpoint};
  return answer(
      run(search, [&](const Settings& settings) { return solver.count(settings, query); }));
}

nb::tuple count_by_class(const Solver& solver, Search& search, const Generators& generators) {
  return answer(run(search, [&](const Settings& settings) {
    return count_classes(solver.problem(), settings, {generators});
  }));
}

nb::tuple count_by(const Solver& solver, Search& search, By by) {
  const auto result =
      run(search, [&](const Settings& settings) { return solver.tally(settings, {by}); });
  nb::dict bins;
  for (const Bin& bin : result.value) bins[nb::int_(bin.value)] = to_python(bin.count);
  return answer(result, bins);
}

nb::tuple rank_covers(const Solver& solver, Search& search, bool maximizes, std::size_t top,
                      double gap) {
  const BestQuery query{
      .goal = maximizes ? Goal::maximize : Goal::minimize, .top = top, .gap = gap};
  const auto result =
      run(search, [&](const Settings& settings) { return solver.best(settings, query); });
  nb::list covers;
  for (const auto& [cost, cover] : result.value.covers)
    covers.append(nb::make_tuple(cover, cost, result.value.bound.value_or(cost)));
  return answer(result, covers);
}

nb::tuple draw_covers(const Solver& solver, Search& search, std::size_t samples,
                      std::uint64_t seed) {
  return answer(run(search, [&](const Settings& settings) {
    return solver.sample(settings, {samples, seed});
  }));
}

nb::tuple explain(const Solver& solver, Search& search) {
  const auto result =
      run(search, [&](const Settings& settings) { return why(solver.problem(), settings); });
  const std::optional<Conflict>& conflict = result.value.conflict;
  if (!conflict) return answer(result, nb::none());
  return answer(result, nb::make_tuple(conflict->items, conflict->forced, conflict->forbidden));
}

std::optional<std::string> flaw_of(const Solver& solver, const Cover& options) {
  const std::optional<Flaw> flaw = verify(solver.problem(), options);
  return flaw ? std::optional(flaw->message) : std::nullopt;
}

}  // namespace

void bind_searches(nb::module_& core) {
  const nb::arg any;
  nb::enum_<By>(core, "By")
      .value("option", By::option)
      .value("size", By::size)
      .value("cost", By::cost);
  nb::class_<CoverStream>(core, "CoverStream")
      .def(nb::init<const Solver&, Search&>(), nb::keep_alive<1, 3>())
      .def("next", &CoverStream::next);
  core.def("solve", solve_one);
  core.def("for_each", visit_each, any, any, any, any, nb::arg().none());
  core.def("count", count_covers, any, any, nb::arg().none(), any, any);
  core.def("count_classes", count_by_class, any, any, nb::arg().none());
  core.def("tally", count_by);
  core.def("best", rank_covers);
  core.def("sample", draw_covers);
  core.def("why", explain);
  core.def("verify", flaw_of);
}

}  // namespace dlx::python
