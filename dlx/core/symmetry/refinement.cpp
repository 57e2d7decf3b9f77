#include "core/symmetry/refinement.hpp"

#include <algorithm>

namespace dlx::detail {

Refiner::Refiner(Context& context, const Lists<int>& neighbors)
    : context_(context),
      neighbors_(neighbors),
      places_(neighbors.size()),
      cells_(neighbors.size()),
      hits_(neighbors.size()),
      ends_(neighbors.size()) {}

std::optional<int> Refiner::refine(Partition partition, std::vector<int>& splitters) {
  const auto size = static_cast<int>(neighbors_.size());
  for (int place = 0, cell = 0; place < size; ++place) {
    places_[partition.order[place]] = place;
    cells_[partition.order[place]] = cell;
    if (partition.cuts[place] > partition.level) continue;
    ends_[cell] = place + 1;
    cell = place + 1;
  }
  is_splitter_.assign(neighbors_.size(), false);
  for (const int cell : splitters) is_splitter_[cell] = true;
  trace_ = 0;
  std::vector<int> touched;
  for (std::size_t next = 0; next < splitters.size() && *partition.cell_count < size; ++next) {
    const int splitter = splitters[next];
    is_splitter_[splitter] = false;
    touched.clear();
    for (int place = splitter; place < ends_[splitter]; ++place) {
      for (const int neighbor : neighbors_[partition.order[place]]) {
        if (hits_[neighbor]++ == 0) touched.push_back(neighbor);
      }
    }
    if ((next % 256 == 0 || touched.size() > 256) && context_.is_out_of_time_quickly())
      return std::nullopt;
    std::ranges::sort(touched, {},
                      [&](int vertex) { return std::pair(cells_[vertex], hits_[vertex]); });
    for (auto first = touched.begin(); first != touched.end();) {
      const auto last = std::find_if(first, touched.end(),
                                     [&](int vertex) { return cells_[vertex] != cells_[*first]; });
      split(partition, {first, last}, splitters);
      first = last;
    }
    for (const int vertex : touched) hits_[vertex] = 0;
  }
  hash(*partition.cell_count);
  return static_cast<int>(trace_);
}

void Refiner::split(Partition partition, std::span<const int> touched,
                    std::vector<int>& splitters) {
  const int cell = cells_[touched.front()];
  const int end = ends_[cell];
  // The untouched vertices stay in front, and keep the cell's name.
  int place = end - static_cast<int>(touched.size());
  int part = cell;
  int hits_before = 0;
  for (const int vertex : touched) {
    const int displaced = partition.order[place];
    std::swap(partition.order[place], partition.order[places_[vertex]]);
    std::swap(places_[displaced], places_[vertex]);
    if (place > cell && hits_[vertex] != hits_before) {
      partition.cuts[place - 1] = partition.level;
      ++*partition.cell_count;
      ends_[part] = place;
      part = place;
      hash(place + hits_[vertex]);
    }
    cells_[vertex] = part;
    hits_before = hits_[vertex];
    ++place;
  }
  ends_[part] = end;
  int largest = cell;
  for (part = cell; part < end && !is_splitter_[cell]; part = ends_[part]) {
    if (ends_[part] - part > ends_[largest] - largest) largest = part;
  }
  for (part = cell; part < end; part = ends_[part]) {
    if (part == largest) continue;
    is_splitter_[part] = true;
    splitters.push_back(part);
  }
}

}  // namespace dlx::detail
