dlx_add_library(scoring dlx-scoring scorer.cpp templates.cpp weights.cpp)
target_link_libraries(dlx-scoring PUBLIC dlx::sudoku)
