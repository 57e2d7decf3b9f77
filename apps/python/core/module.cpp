#include "bindings.hpp"

#include <dlx/threads.hpp>

#include <cstring>

namespace dlx::python {
namespace {

/// A message may quote a part of a file that is not UTF-8.
void translate(const std::exception_ptr& exception, void* /*unused*/) {
  try {
    std::rethrow_exception(exception);
  } catch (const Error& error) {
    const auto size = static_cast<Py_ssize_t>(std::strlen(error.what()));
    const nb::object text = nb::steal(PyUnicode_DecodeUTF8(error.what(), size, "replace"));
    PyErr_SetObject(PyExc_ValueError, text.ptr());
  }
}

}  // namespace

nb::object to_python(const BigCount& count) {
  if (const auto small = count.to_uint64()) return nb::int_(*small);
  std::string bytes;
  for (const std::uint64_t word : count.words()) {
    for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(word >> shift);
  }
  return nb::int_(0).attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
}

}  // namespace dlx::python

NB_MODULE(_core, core) {  // NOLINT(performance-unnecessary-value-param): nanobind's signature
  using namespace dlx::python;
  nb::set_leak_warnings(false);  // A program may well end with a search under way.
  nb::register_exception_translator(translate);
  core.def("usable_cores", dlx::usable_cores);
  bind_search(core);
  bind_problem(core);
  bind_searches(core);
  bind_sudoku(core);
  bind_tiling(core);
  bind_plan(core);
}
