dlx_add_library(sudoku dlx-sudoku
  board.cpp
  cells.cpp
  errands.cpp
  generate.cpp
  grid.cpp
  lines.cpp
  model.cpp
  plain_search.cpp
  reader.cpp
  row_collector.cpp
  solve.cpp)
target_link_libraries(dlx-sudoku PUBLIC dlx::dlx)
# Wide vectors pass only between functions that are always inlined, so no calling convention applies.
set_source_files_properties(errands.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
