dlx_add_library(scoring dlx-scoring completions.cpp weights.cpp)
target_link_libraries(dlx-scoring PUBLIC dlx::sudoku)
