#include "search.hpp"

namespace dlx::python {
namespace {

// Only the main thread changes these, as only it gets Python's signals.
unsigned long main_thread = 0;
std::atomic<InterruptGuard*> innermost_guard = nullptr;
std::atomic<void (*)(int)> pythons_handler = nullptr;

}  // namespace

InterruptGuard::InterruptGuard(Search& search) : search_(search) {
  if (PyThread_get_thread_ident() != main_thread) return;
  sigaction(SIGINT, nullptr, &before_);
  is_listening_ = (before_.sa_flags & SA_SIGINFO) == 0 && before_.sa_handler != SIG_IGN &&
                  before_.sa_handler != SIG_DFL;
  if (!is_listening_) return;
  if (before_.sa_handler != handle) pythons_handler = before_.sa_handler;
  outer_ = innermost_guard;
  innermost_guard = this;
  struct sigaction action = before_;
  action.sa_handler = handle;
  sigaction(SIGINT, &action, nullptr);
}

InterruptGuard::~InterruptGuard() {
  if (!is_listening_) return;
  sigaction(SIGINT, &before_, nullptr);
  innermost_guard = outer_;
}

void InterruptGuard::handle(int signal) {
  for (InterruptGuard* guard = innermost_guard; guard != nullptr; guard = guard->outer_)
    guard->search_.is_cancelled = true;
  pythons_handler.load()(signal);
}

void bind_search(nb::module_& core) {
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
  const auto make = [](Search* place, unsigned threads, std::optional<double> time_limit,
                       std::optional<std::uint64_t> node_limit, nb::handle progress,
                       std::vector<OptionId> force, std::vector<OptionId> forbid) {
    Search& search = *new (place) Search;
    search.settings = {.threads = threads,
                       .time_limit = time_limit,
                       .node_limit = node_limit,
                       .interrupt = &search.is_cancelled,
                       .force = std::move(force),
                       .forbid = std::move(forbid)};
    if (progress.is_none()) return;
    search.settings.on_progress = [progress](const Progress& now) {
      call_back(progress, now.seconds, now.fraction, now.nodes);
    };
  };
  nb::class_<Search>(core, "Search")
      .def("__init__", make, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg().none(),
           nb::arg(), nb::arg(), nb::keep_alive<1, 5>())
      .def("cancel", [](Search& search) { search.is_cancelled = true; });
}

}  // namespace dlx::python
