dlx_add_library(sudoku dlx-sudoku
  generate.cpp
  grid.cpp
  model.cpp
  plain_search.cpp
  seeded_search.cpp
  solve.cpp
  why.cpp
  lanes/board.cpp
  lanes/lane_search.cpp
  read/cells.cpp
  read/labels.cpp
  read/lines.cpp
  read/one_line.cpp
  read/reader.cpp
  read/row.cpp
  read/row_collector.cpp
  read/variants.cpp)
target_link_libraries(dlx-sudoku PUBLIC dlx::dlx)
# Wide vectors pass only between functions that are always inlined, so no calling convention applies.
set_source_files_properties(lanes/lane_search.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
