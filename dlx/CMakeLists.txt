# Every source in these folders is built, so a new engine needs no entry here.
file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  model/*.cpp io/*.cpp run/*.cpp store/*.cpp state/*.cpp search/*.cpp engines/*.cpp solver/*.cpp)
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
dlx_add_library(dlx dlx ${sources})
if(TARGET dlx::nauty)
  target_link_libraries(dlx PRIVATE dlx::nauty)
endif()
target_link_libraries(dlx PRIVATE Threads::Threads)
# So that square roots and comparisons of floats can be done in vectors. No result changes.
target_compile_options(dlx PRIVATE -fno-math-errno -fno-trapping-math)
# Each kernel needs a translation unit of its own, and nauty brings macros with it.
set_source_files_properties(search/simd/kernel_portable.cpp search/simd/kernel_avx2.cpp search/simd/kernel_avx512.cpp
  search/symmetry/with_nauty.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(search/symmetry/with_nauty.cpp PROPERTIES COMPILE_OPTIONS ${DLX_LIGHTLY})
