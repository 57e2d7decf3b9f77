# An outside project. It takes dlx from DLX_GIT if that is given, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)

if(DLX_GIT)
  include(FetchContent)
  FetchContent_Declare(dlx GIT_REPOSITORY ${DLX_GIT} GIT_TAG ${DLX_COMMIT})
  FetchContent_MakeAvailable(dlx)
else()
  find_package(dlx 1.0 REQUIRED)
endif()

add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE dlx::dlx dlx::sudoku dlx::scoring dlx::puzzles)
add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE plugin)
