find_package(CLI11 2 REQUIRED)

file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp)
add_executable(dlx-program ${sources} program/command_line.cpp program/main.cpp program/values.cpp)
set_target_properties(dlx-program PROPERTIES OUTPUT_NAME dlx)
target_compile_definitions(dlx-program PRIVATE DLX_VERSION="${PROJECT_VERSION}")
target_link_libraries(dlx-program PRIVATE dlx-draw dlx-plan CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
# Loading the shared C++ library takes longer than scoring a grid.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" DLX_HAS_STATIC_RUNTIME)
if(DLX_HAS_STATIC_RUNTIME)
  target_link_options(dlx-program PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--as-needed>")
  get_target_property(fmt_type fmt::fmt TYPE)
  if(fmt_type STREQUAL SHARED_LIBRARY AND CMAKE_BUILD_TYPE STREQUAL Release)
    target_sources(dlx-program PRIVATE program/fmt_functions.cpp)
  endif()
endif()

# So that a linter for this machine can read the page's C++ too. It names Emscripten's headers.
if(DLX_LINT_WEB)
  file(GLOB sources web/core/*.cpp)
  target_sources(dlx-program PRIVATE ${sources})
  target_compile_options(dlx-program PRIVATE -idirafter ${DLX_LINT_WEB} -Wno-unknown-attributes -Wno-ignored-attributes)
endif()

add_library(dlx-process STATIC bench/process.cpp)
target_include_directories(dlx-process PUBLIC .)
target_compile_features(dlx-process PUBLIC cxx_std_20)
add_executable(dlx-bench bench/main.cpp)
target_link_libraries(dlx-bench PRIVATE dlx-process dlx::dlx CLI11::CLI11 fmt::fmt)
add_executable(dlx-families bench/families.cpp)
target_link_libraries(dlx-families PRIVATE dlx::puzzles fmt::fmt)

foreach(target dlx-program dlx-bench dlx-families)
  target_compile_options(${target} PRIVATE ${DLX_LIGHTLY})
endforeach()
# These are nearly all library templates, and take as long as the rest together.
set_source_files_properties(cli/answer_file.cpp program/command_line.cpp program/fmt_functions.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(example first crossword roster)
  add_executable(example-${example} examples/${example}.cpp)
  target_link_libraries(example-${example} PRIVATE dlx::dlx)
endforeach()

if(DLX_INSTALL)
  install(TARGETS dlx-program)
  install(PROGRAMS cluster/dlx-slurm TYPE BIN)
  install(FILES manual/dlx.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES manual/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME dlx)
endif()
