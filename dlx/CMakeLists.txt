# Every source in these folders is built, so a new engine needs no entry here.
file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  model/*.cpp io/*.cpp run/*.cpp store/*.cpp core/*.cpp engines/*.cpp solver/*.cpp)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(FILTER sources EXCLUDE REGEX kernel_avx)
endif()
if(DLX_USE_NAUTY)
  include(package/nauty.cmake)
  if(NOT TARGET dlx::nauty)
    message(WARNING "nauty was not found, so dlx will find no symmetries. Install it, or set DLX_USE_NAUTY=OFF.")
  endif()
endif()
if(TARGET dlx::nauty)
  list(FILTER sources EXCLUDE REGEX without_nauty)
else()
  list(FILTER sources EXCLUDE REGEX with_nauty)
endif()
dlx_add_library(dlx dlx ${sources}
  LIGHTLY "^(store|solver/why|solver/classes)/|^io/(json|write_|read_miniexact|row_labels)|control_groups|error")
if(TARGET dlx::nauty)
  target_link_libraries(dlx PRIVATE dlx::nauty)
endif()
target_link_libraries(dlx PRIVATE Threads::Threads)
# So that square roots and comparisons of floats can be done in vectors. No result changes.
target_compile_options(dlx PRIVATE -fno-math-errno -fno-trapping-math)
# Each kernel needs a translation unit of its own, and nauty brings macros with it.
set_source_files_properties(core/search/simd/kernel_portable.cpp core/search/simd/kernel_avx2.cpp
  core/search/simd/kernel_avx512.cpp core/symmetry/with_nauty.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(core/symmetry/with_nauty.cpp PROPERTIES COMPILE_OPTIONS ${DLX_LIGHTLY})

# A unity build joins each engine by itself, so that a change to one recompiles no other. That pays
# only if the headers that they share are read once.
if(CMAKE_UNITY_BUILD AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  target_precompile_headers(dlx PRIVATE engines/engine.hpp run/pool.hpp <algorithm> <cmath> <numeric>)
  set_target_properties(dlx PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    if(source MATCHES "^engines/([a-z_]+)/")
      set(group ${CMAKE_MATCH_1})
    elseif(source MATCHES "^(model|io|store)/")
      set(group files)
    else()
      set(group core)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endif()
