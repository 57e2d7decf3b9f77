#include "core/symmetry/labelling.hpp"
#include "core/symmetry/refinement.hpp"
#include "core/symmetry/tuning.hpp"

#include <pthread.h>

#include <algorithm>
#include <csetjmp>
#include <future>
#include <mutex>
#include <numeric>

#define _Thread_local thread_local  // nauty's header is C.
#include <nausparse.h>

namespace dlx::detail {
namespace {

/// Its search recurses, and some systems give a thread only half a megabyte.
constexpr int deepest_on_any_stack = 2500;
constexpr std::size_t stack_a_level = 1024;

/// nauty's own way to stop is one flag for all threads, so a callback jumps out instead. No frame
/// in between owns anything.
struct Call {
  Context& context;
  const Labelling::Request& request;
  int deepest_level = deepest_on_any_stack;
  bool is_too_deep = false;
  Labelling result{};
  std::optional<Refiner> refiner{};
  std::vector<int> splitters{};
  std::jmp_buf way_out{};
};
/// The callbacks have no argument for it.
thread_local Call* call = nullptr;

void on_node(graph* /*graph*/, int* /*order*/, int* /*cells*/, int level, int /*cell_count*/,
             int /*target*/, int /*code*/, int /*words*/, int /*size*/) {
  call->is_too_deep = level > call->deepest_level;
  if (++call->result.nodes > call->request.most_nodes || call->is_too_deep ||
      call->context.is_out_of_time_quickly())
    std::longjmp(call->way_out, 1);
}

void on_refinement(graph* /*graph*/, int* order, int* cuts, int level, int* cell_count,
                   int* /*scratch*/, set* active, int* code, int words, int /*size*/) {
  call->splitters.clear();
  for (int start = -1; (start = nextelement(active, words, start)) >= 0;)
    call->splitters.push_back(start);
  const std::optional<int> trace =
      call->refiner->refine({order, cuts, level, cell_count}, call->splitters);
  if (!trace) std::longjmp(call->way_out, 1);
  *code = *trace;
}

void on_level(int* /*order*/, int* /*cells*/, int /*level*/, int* /*orbits*/, statsblk* /*stats*/,
              int /*fixed*/, int orbit_size, int /*cell_size*/, int /*cell_count*/,
              int /*children*/, int /*size*/) {
  call->result.order *= static_cast<std::uint64_t>(orbit_size);
}

void on_generator(int /*count*/, int* image, int* /*orbits*/, int /*orbit_count*/, int /*fixed*/,
                  int size) {
  call->result.generators.emplace_back(image, image + size);
}

/// A graph in nauty's layout, in memory of our own.
struct SparseGraph {
  explicit SparseGraph(const Lists<int>& neighbors)
      : starts(neighbors.starts), degrees(neighbors.size() + 1), edges(neighbors.entries) {
    for (std::size_t vertex = 0; vertex < neighbors.size(); ++vertex)
      degrees[vertex] = static_cast<int>(neighbors[vertex].size());
    view.nv = static_cast<int>(neighbors.size());
    view.nde = edges.size();
    edges.push_back(0);  // It would replace an array that is null.
    view.v = starts.data();
    view.vlen = starts.size();
    view.d = degrees.data();
    view.dlen = degrees.size();
    view.e = edges.data();
    view.elen = edges.size();
  }

  std::vector<std::size_t> starts;
  std::vector<int> degrees;
  std::vector<int> edges;
  sparsegraph view{};
};

/// `order` comes sorted by kind, and leaves canonical if a form is wanted. False if it jumped out.
bool search(Call& this_call, const Diagram& diagram, std::vector<int>& order) {
  std::vector<int> is_in_cell_of_next(order.size());
  for (std::size_t i = 0; i + 1 < order.size(); ++i)
    is_in_cell_of_next[i] = diagram.kinds[order[i]] == diagram.kinds[order[i + 1]] ? 1 : 0;
  SparseGraph given(diagram.neighbors);
  SparseGraph canonical(diagram.neighbors);
  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.getcanon = this_call.request.wants_form ? TRUE : FALSE;
  options.defaultptn = FALSE;
  options.tc_level = 0;  // The first cell serves as well as one that is searched for.
  options.usernodeproc = on_node;
  options.userlevelproc = on_level;
  options.userautomproc = this_call.request.wants_generators ? on_generator : nullptr;
  if (this_call.refiner) options.userrefproc = on_refinement;
  statsblk statistics{};
  if (setjmp(this_call.way_out) != 0) return false;
  sparsenauty(&given.view, order.data(), is_in_cell_of_next.data(), this_call.result.orbits.data(),
              &options, &statistics, &canonical.view);
  return statistics.errstatus == 0;
}

Form form_in(const Diagram& diagram, std::span<const int> order) {
  std::vector<int> places(order.size());
  for (std::size_t place = 0; place < order.size(); ++place)
    places[order[place]] = static_cast<int>(place);
  Form form;
  form.edges.reserve(order.size() + diagram.neighbors.entries.size() / 2);
  for (const int vertex : order) {
    if (form.kinds.empty() || form.kinds.back().first != diagram.kinds[vertex])
      form.kinds.emplace_back(diagram.kinds[vertex], 0);
    ++form.kinds.back().second;
    const auto first = std::ssize(form.edges);
    for (const int neighbor : diagram.neighbors[vertex]) {
      if (places[neighbor] < places[vertex]) form.edges.push_back(places[neighbor]);
    }
    std::sort(form.edges.begin() + first, form.edges.end());
    form.edges.push_back(places[vertex]);
  }
  return form;
}

std::optional<Labelling> run(Call& this_call, const Diagram& diagram) {
  std::vector<int> order(diagram.kinds.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int vertex) { return diagram.kinds[vertex]; });
  this_call.result.orbits.resize(order.size());
  Context& context = this_call.context;
  if (order.size() > context.tuning<SymmetryTuning>().most_vertices_for_nauty_to_refine) {
    context.note("refined in n log n");
    this_call.refiner.emplace(context, diagram.neighbors);
  }

  // It keeps its working arrays between calls: for each thread, or in some builds for them all.
  static std::mutex only_one;
  const auto lock = HAVE_TLS ? std::unique_lock<std::mutex>() : std::unique_lock(only_one);
  call = &this_call;
  const bool is_done = search(this_call, diagram, order);
  call = nullptr;
  nauty_freedyn();
  nautil_freedyn();
  nausparse_freedyn();

  if (!is_done) return std::nullopt;
  if (this_call.request.wants_form) this_call.result.form = form_in(diagram, order);
  return std::move(this_call.result);
}

/// Waits for `work` on a thread with a stack of that size, which std::thread cannot ask for. Does
/// nothing if the system refuses.
void on_large_stack(std::size_t bytes, std::packaged_task<void()> work) {
  std::future<void> outcome = work.get_future();
  const auto start = [](void* task) -> void* {
    (*static_cast<std::packaged_task<void()>*>(task))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_t thread{};
  const bool has_started = pthread_attr_setstacksize(&attributes, bytes) == 0 &&
                           pthread_create(&thread, &attributes, start, &work) == 0;
  pthread_attr_destroy(&attributes);
  if (!has_started) return;
  pthread_join(thread, nullptr);
  outcome.get();
}

}  // namespace

bool can_label() { return true; }

std::optional<Labelling> label(Context& context, const Diagram& diagram,
                               const Labelling::Request& request) {
  if (diagram.kinds.empty()) return Labelling{};
  Call first{context, request};
  std::optional<Labelling> labelling = run(first, diagram);
  // Coming back from a level takes about as many nodes as there are levels below it.
  if (first.is_too_deep && request.most_nodes / deepest_on_any_stack > deepest_on_any_stack / 2) {
    context.note("labelled on a large stack");
    // A level holds a set of vertices, and gives a generator, which the caller copies.
    const std::size_t vertices = diagram.kinds.size();
    const std::size_t bytes_a_level =
        stack_a_level + vertices / 8 + (request.wants_generators ? 12 * vertices : 0);
    const std::size_t levels = std::min(vertices, context.memory().left() / bytes_a_level);
    Call second{context, request, static_cast<int>(levels)};
    constexpr std::size_t mebibyte = 1 << 20;
    on_large_stack((2 + levels * stack_a_level / mebibyte) * mebibyte,
                   std::packaged_task<void()>([&] { labelling = run(second, diagram); }));
  }
  if (!labelling && context.is_out_of_time()) throw Stopped();
  return labelling;
}

}  // namespace dlx::detail
