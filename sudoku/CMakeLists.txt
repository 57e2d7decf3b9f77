file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
dlx_add_library(sudoku dlx-sudoku ${sources}
  LIGHTLY "^rules/|^why|^spare_marks|^fpuzzles/|^read/(json_puzzles|links|solo|variants|killers|remarks|labels)")
target_link_libraries(dlx-sudoku-light PRIVATE dlx::dlx)
target_link_libraries(dlx-sudoku PUBLIC dlx::dlx)
# Wide vectors pass only between functions that are always inlined, so no calling convention applies.
set_source_files_properties(lanes/lane_search.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
