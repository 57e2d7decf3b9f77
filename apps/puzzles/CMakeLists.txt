file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
dlx_add_library(puzzles dlx-puzzles ${sources})
target_link_libraries(dlx-puzzles PUBLIC dlx::dlx)
target_compile_options(dlx-puzzles PRIVATE ${DLX_LIGHTLY})
