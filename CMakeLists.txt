cmake_minimum_required(VERSION 3.22)
project(dlx VERSION 1.2.0 LANGUAGES CXX DESCRIPTION "A fast exact-cover solver")

# A project that includes this one gets the libraries alone.
option(DLX_BUILD_APPS "Build the dlx program, the examples and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(DLX_BUILD_TESTS "Build the tests" ${DLX_BUILD_APPS})
option(DLX_BUILD_PYTHON "Build the core of the Python package; pip turns this on" OFF)
option(DLX_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(DLX_USE_NAUTY "Find symmetries, with nauty" ON)
option(DLX_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 40 CACHE STRING "The sources that a unity build joins, or 0 for all")
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # So that one library need not wait for another.
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${DLX_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC bug 105651: it fires inside std::string.
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(--param=ggc-min-heapsize=524288) # GCC then collects its garbage less often.
  endif()
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

# For code where no search spends its time. Optimizing it hard would only slow the build.
set(DLX_LIGHTLY $<$<CONFIG:Release>:-O1>)

function(dlx_compile_as_library target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Otherwise position-independent code may not inline its own functions.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # The last two are headers only, so a program that links the installed library needs neither.
  target_link_libraries(${target} PRIVATE fmt::fmt
    $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endfunction()

# dlx_add_library(NAME FILE_NAME SOURCES... [LIGHTLY REGEX]) makes dlx::NAME, with its public headers
# in ./include. The sources that match are compiled lightly, as the target FILE_NAME-light.
function(dlx_add_library name file_name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" LIGHTLY "")
  set(sources ${arg_UNPARSED_ARGUMENTS})
  if(arg_LIGHTLY)
    set(light ${sources})
    list(FILTER light INCLUDE REGEX ${arg_LIGHTLY})
    list(FILTER sources EXCLUDE REGEX ${arg_LIGHTLY})
    add_library(${file_name}-light OBJECT ${light})
    dlx_compile_as_library(${file_name}-light)
    target_compile_options(${file_name}-light PRIVATE ${DLX_LIGHTLY})
    list(APPEND sources $<TARGET_OBJECTS:${file_name}-light>)
  endif()
  add_library(${file_name} STATIC ${sources})
  add_library(dlx::${name} ALIAS ${file_name})
  set_target_properties(${file_name} PROPERTIES EXPORT_NAME ${name})
  dlx_compile_as_library(${file_name})
  if(DLX_INSTALL)
    install(TARGETS ${file_name} EXPORT dlx-targets)
    install(DIRECTORY include/ TYPE INCLUDE)
  endif()
endfunction()

add_subdirectory(dlx)
add_subdirectory(sudoku)
add_subdirectory(scoring)
add_subdirectory(apps/puzzles)
if(DLX_BUILD_APPS OR DLX_BUILD_PYTHON)
  add_subdirectory(apps/draw)
  add_subdirectory(apps/plan)
endif()
if(DLX_BUILD_PYTHON)
  add_subdirectory(apps/python)
endif()
if(DLX_BUILD_APPS)
  add_subdirectory(apps)
endif()
if(DLX_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DLX_INSTALL)
  include(dlx/package/install.cmake)
endif()
