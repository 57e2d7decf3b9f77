#include "search/symmetry/labelling.hpp"

#include <algorithm>
#include <csetjmp>
#include <mutex>
#include <numeric>

#define _Thread_local thread_local  // nauty's header is C.
#include <nausparse.h>

namespace dlx::detail {
namespace {

/// Its search recurses, and some systems give a thread only half a megabyte.
constexpr int deepest_level = 2500;

/// nauty's own way to stop is one flag for all threads, so a callback jumps out instead. No frame
/// in between owns anything.
struct Call {
  Context& context;
  const Labelling::Request& request;
  Labelling result{};
  std::jmp_buf way_out{};
};
/// The callbacks have no argument for it.
thread_local Call* call = nullptr;

void on_node(graph* /*graph*/, int* /*order*/, int* /*cells*/, int level, int /*cell_count*/,
             int /*target*/, int /*code*/, int /*words*/, int /*size*/) {
  if (++call->result.nodes > call->request.most_nodes || level > deepest_level ||
      call->context.is_out_of_time_quickly())
    std::longjmp(call->way_out, 1);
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

}  // namespace

bool can_label() { return true; }

std::optional<Labelling> label(Context& context, const Diagram& diagram,
                               const Labelling::Request& request) {
  if (diagram.kinds.empty()) return Labelling{};
  std::vector<int> order(diagram.kinds.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int vertex) { return diagram.kinds[vertex]; });
  Call this_call{context, request};
  this_call.result.orbits.resize(order.size());

  // It keeps its working arrays between calls: for each thread, or in some builds for them all.
  static std::mutex only_one;
  const auto lock = HAVE_TLS ? std::unique_lock<std::mutex>() : std::unique_lock(only_one);
  call = &this_call;
  const bool is_done = search(this_call, diagram, order);
  call = nullptr;
  nauty_freedyn();
  nautil_freedyn();
  nausparse_freedyn();

  if (!is_done && context.is_out_of_time()) throw Stopped();
  if (!is_done) return std::nullopt;
  if (request.wants_form) this_call.result.form = form_in(diagram, order);
  return std::move(this_call.result);
}

}  // namespace dlx::detail
