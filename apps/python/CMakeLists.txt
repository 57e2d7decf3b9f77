find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS
  core/module.cpp core/plan.cpp core/problem.cpp core/search.cpp core/searches.cpp core/sudoku.cpp core/tiling.cpp)
target_link_libraries(_core PRIVATE dlx-draw dlx-plan)
# It is all nanobind's code: not ours to lint.
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF COMPILE_OPTIONS -w)
install(TARGETS _core LIBRARY DESTINATION dlx)
