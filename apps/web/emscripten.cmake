# What the whole project needs to be compiled to WebAssembly. The libraries that it uses are taken
# as headers alone, from the folder DLX_HEADERS.
foreach(library Threads::Threads fmt::fmt Boost::headers nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
include_directories(SYSTEM ${DLX_HEADERS})
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions -msimd128)
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "") # It is all one module, which that would only slow.
add_link_options(-fwasm-exceptions)

# The page must load quickly.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(DLX_LIGHTLY -Oz)
set(DLX_USE_NAUTY OFF)
set(DLX_BUILD_TESTS OFF)
set(DLX_INSTALL OFF)
