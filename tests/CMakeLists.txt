add_library(dlx-fuzz-targets STATIC fuzz/targets.cpp)
# Some tests reach below the public headers.
target_include_directories(dlx-fuzz-targets PUBLIC . ${PROJECT_SOURCE_DIR}/dlx)
target_link_libraries(dlx-fuzz-targets PUBLIC dlx-draw dlx-plan Threads::Threads)

option(DLX_FUZZ "Build the libFuzzer program; see tests/fuzz/run" OFF)
if(DLX_FUZZ)
  add_executable(dlx-fuzz fuzz/main.cpp)
  target_link_libraries(dlx-fuzz PRIVATE dlx-fuzz-targets -fsanitize=fuzzer)
endif()

find_package(Catch2 REQUIRED)
add_executable(dlx-tests
  apps/exports_test.cpp
  apps/graph_test.cpp
  apps/manual_test.cpp
  apps/plan_test.cpp
  apps/program_test.cpp
  apps/puzzles_test.cpp
  apps/readers_test.cpp
  apps/rules_test.cpp
  apps/setter_test.cpp
  apps/tile_test.cpp
  dlx/api_test.cpp
  dlx/best_test.cpp
  dlx/branch_and_cut_test.cpp
  dlx/count_test.cpp
  dlx/engines_test.cpp
  dlx/io_test.cpp
  dlx/large_test.cpp
  dlx/link_watcher_test.cpp
  dlx/parts_test.cpp
  dlx/portfolio_test.cpp
  dlx/presolve_test.cpp
  dlx/scheduler_test.cpp
  dlx/search_test.cpp
  dlx/shapes_test.cpp
  dlx/solve_test.cpp
  dlx/symmetry_test.cpp
  dlx/system_test.cpp
  dlx/tree_dp_test.cpp
  dlx/weights_test.cpp
  dlx/why_test.cpp
  fuzz/replay_test.cpp
  scoring/scoring_test.cpp
  scoring/steps_test.cpp
  sudoku/marks_test.cpp
  sudoku/rate_test.cpp
  sudoku/reader_test.cpp
  sudoku/solve_test.cpp
  sudoku/variant_files_test.cpp
  sudoku/variants_test.cpp
  support/brute_force.cpp
  support/oracle.cpp
  support/paths.cpp
  support/rule_checker.cpp
  support/symmetric.cpp)
# The tests spend most of their time here.
set_source_files_properties(support/brute_force.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "-O2;-fno-sanitize=all")
if(Catch2_VERSION_MAJOR LESS 3)
  add_library(dlx-catch-main OBJECT support/catch_main.cpp)
  target_link_libraries(dlx-catch-main PUBLIC Catch2::Catch2)
  target_compile_features(dlx-catch-main PUBLIC cxx_std_20)
  # It is all Catch2's code: not ours to lint, nor worth optimizing or instrumenting.
  target_compile_options(dlx-catch-main PRIVATE -O0 -fno-sanitize=all)
  set_target_properties(dlx-catch-main PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(dlx-tests PRIVATE dlx-catch-main)
else()
  target_link_libraries(dlx-tests PRIVATE Catch2::Catch2WithMain)
endif()
target_link_libraries(dlx-tests PRIVATE dlx-fuzz-targets dlx-process)
target_compile_options(dlx-tests PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(dlx-tests PRIVATE
  DLX_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  DLX_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
  DLX_BIN="$<TARGET_FILE_DIR:dlx-program>")

# [slow] is for an optimized build without sanitizers, and [exports] needs glpsol and picosat.
foreach(tag search solver engines portfolio why api best count tree-dp symmetry shapes weights parts io readers sudoku scoring puzzles rules program manual exports fuzz slow)
  add_test(NAME ${tag} COMMAND dlx-tests [${tag}] --warn NoAssertions)
  set_tests_properties(${tag} PROPERTIES TIMEOUT 600)
endforeach()
