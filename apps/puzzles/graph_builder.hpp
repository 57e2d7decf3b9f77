#pragma once

#include <dlx/puzzles/graph.hpp>

#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace dlx::puzzles {

/// Gathers what a reader finds, whatever the format. Its methods throw `Error`.
class GraphBuilder {
 public:
  GraphBuilder(std::string file, const GraphOptions& options)
      : file_(std::move(file)), options_(options) {}

  /// Adds it if it is new.
  std::size_t vertex(const std::string& name, std::size_t line);
  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;
  /// For a graph whose edges give their ends by number.
  void add_numbered_vertices(std::size_t count, std::size_t first);
  void add_edge(std::size_t from, std::size_t to, std::size_t line);
  /// Of the latest edge. Any attribute may turn out to be the weight.
  void set_attribute(std::string_view name, std::string_view value);
  /// That of the cells, which may tell what "1,200" means.
  void set_separator(char separator) { separator_ = separator; }

  [[nodiscard]] const std::vector<std::string>& names() const { return graph_.names; }
  [[nodiscard]] const GraphOptions& options() const { return options_; }

  /// Merges repeated edges.
  Graph finish();

 private:
  struct Edge {
    std::pair<std::size_t, std::size_t> ends;
    std::size_t line = 0;
    Cost weight = 0;
    bool is_possible = true;
  };
  /// By edge, up to the last that has it.
  using Column = std::vector<std::string>;

  [[nodiscard]] std::string key_of(const std::string& name) const;
  [[nodiscard]] const Column* find_weights() const;
  void read_weights(const Column& cells);

  std::string file_;
  const GraphOptions& options_;
  Graph graph_;
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<Edge> edges_;
  std::map<std::string, Column> attributes_;
  char separator_ = ' ';
};

}  // namespace dlx::puzzles
