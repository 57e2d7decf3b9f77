#pragma once

#include <dlx/big_count.hpp>
#include <dlx/problem.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

// The module `dlx._core` speaks of items and options by their numbers. The package around it knows
// the caller's keys, and `_core.pyi` has the types.
namespace dlx::python {

namespace nb = nanobind;

void bind_search(nb::module_& core);
void bind_plan(nb::module_& core);
void bind_problem(nb::module_& core);
void bind_searches(nb::module_& core);
void bind_sudoku(nb::module_& core);
void bind_tiling(nb::module_& core);

/// As the package holds and pickles it, with the names that it has.
nb::tuple to_python(const Problem& problem);
nb::object to_python(const BigCount& count);

}  // namespace dlx::python
