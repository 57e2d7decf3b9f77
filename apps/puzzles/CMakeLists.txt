dlx_add_library(puzzles dlx-puzzles
  dot_tokens.cpp
  edge_heading.cpp
  edge_table.cpp
  graph.cpp
  queens.cpp
  read_dimacs.cpp
  read_dot.cpp
  read_edge_list.cpp
  read_graph.cpp
  read_graph6.cpp
  read_matrix_market.cpp
  read_shapes.cpp
  shapes.cpp
  symmetry.cpp
  tiling.cpp)
target_link_libraries(dlx-puzzles PUBLIC dlx::dlx)
target_compile_options(dlx-puzzles PRIVATE ${DLX_LIGHTLY})
