#pragma once

#include "bindings.hpp"

#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <array>
#include <csignal>

namespace dlx::python {

/// The settings of one search, and the flag that stops it. The package keeps its callback alive.
struct Search {
  Settings settings;
  std::atomic<bool> is_cancelled = false;
};

/// While it lasts, Ctrl-C also stops a search of the main thread. Python's own handler only notes
/// the signal, and would act on it after the search.
class InterruptGuard {
 public:
  explicit InterruptGuard(Search& search);
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

 private:
  static void handle(int signal);

  Search& search_;
  /// A callback may start another search.
  InterruptGuard* outer_ = nullptr;
  bool is_listening_ = false;
  struct sigaction before_ {};
};

/// Calls `work` with the settings, and without the interpreter's lock.
template <class Work>
auto run(Search& search, Work work) {
  auto result = [&] {
    const InterruptGuard guard(search);
    const nb::gil_scoped_release unlocked;
    return work(search.settings);
  }();
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  return result;
}

/// A value, and None or else why its search was stopped.
template <class Value, class Other>
nb::tuple answer(const Result<Other>& result, const Value& value) {
  // By `StopReason`. Only a generator that runs out of drafts stops with none.
  constexpr std::array<const char*, 5> reasons{"drafts", "time_limit", "node_limit", "interrupt",
                                               "memory"};
  if (result.status != Status::stopped) return nb::make_tuple(value, nb::none());
  return nb::make_tuple(value, reasons.at(static_cast<std::size_t>(result.statistics.stop_reason)));
}

template <class Value>
nb::tuple answer(const Result<Value>& result) {
  if constexpr (std::is_same_v<Value, BigCount>) {
    return answer(result, to_python(result.value));
  } else {
    return answer(result, nb::cast(result.value, nb::rv_policy::copy));
  }
}

/// Calls Python from any thread of a search. It takes no reference.
template <class... Arguments>
bool call_back(nb::handle callback, const Arguments&... arguments) {
  const nb::gil_scoped_acquire locked;
  return callback(nb::cast(arguments, nb::rv_policy::copy)...).ptr() != Py_False;
}

}  // namespace dlx::python
