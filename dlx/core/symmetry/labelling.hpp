#pragma once

#include "core/symmetry/diagram.hpp"

#include <dlx/big_count.hpp>

namespace dlx::detail {

/// Two diagrams have equal forms if and only if they are isomorphic.
struct Form {
  std::vector<std::pair<Diagram::Kind, std::size_t>> kinds;
  std::vector<Diagram::Vertex> edges;

  friend bool operator==(const Form&, const Form&) = default;
  /// Not <=>, which the vectors of libc++ 16 lack.
  friend bool operator<(const Form& a, const Form& b) {
    return a.edges != b.edges ? a.edges < b.edges : a.kinds < b.kinds;
  }
};

/// The symmetries of a diagram.
struct Labelling {
  struct Request {
    /// Of nauty's search.
    std::uint64_t most_nodes = unlimited;
    bool wants_form = false;
    bool wants_generators = false;
  };

  BigCount order = 1;
  /// By vertex, the first of its orbit.
  std::vector<Diagram::Vertex> orbits;
  /// Each is the image of every vertex.
  std::vector<std::vector<Diagram::Vertex>> generators;
  Form form;
  std::uint64_t nodes = 0;
};

/// False in a build without nauty, where nothing is ever labelled.
bool can_label();
/// Nothing if it takes too many nodes, or more memory than there is. Throws `Stopped`.
std::optional<Labelling> label(Context& context, const Diagram& diagram,
                               const Labelling::Request& request);

/// Of one node. Drawing and labelling take a dozen more, whatever the diagram.
inline Work work_a_node(const Diagram& diagram) {
  return 3 * diagram.neighbors.entries.size() + 3 * diagram.kinds.size() + 100;
}
inline Work work_of(const Diagram& diagram, std::uint64_t nodes) {
  return (nodes + 12) * work_a_node(diagram);
}

}  // namespace dlx::detail
