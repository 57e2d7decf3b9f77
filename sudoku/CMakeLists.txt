file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
dlx_add_library(sudoku dlx-sudoku ${sources})
target_link_libraries(dlx-sudoku PUBLIC dlx::dlx)
# Only the search in lanes gains from -O3, which takes longer to build.
target_compile_options(dlx-sudoku PRIVATE $<$<CONFIG:Release>:-O2>)
set_target_properties(dlx-sudoku PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# Wide vectors pass only between functions that are always inlined, so no calling convention applies.
set_source_files_properties(lanes/lane_search.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-Wno-psabi")
