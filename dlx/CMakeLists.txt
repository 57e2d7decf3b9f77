dlx_add_library(dlx dlx
  model/big_count.cpp
  model/constraints.cpp
  model/error.cpp
  model/problem.cpp
  model/task.cpp
  io/fields.cpp
  io/line_reader.cpp
  io/problem_builder.cpp
  io/problem_text.cpp
  io/quotes.cpp
  io/read_dlx.cpp
  io/read_matrix.cpp
  io/read_miniexact.cpp
  io/read_orlib.cpp
  io/read_problem.cpp
  io/write_cnf.cpp
  io/write_dlx.cpp
  io/write_knuth.cpp
  io/write_lp.cpp
  state/clashes.cpp
  state/links.cpp
  state/packing.cpp
  state/subproblem.cpp
  state/undoable_links.cpp
  state/word_buffer.cpp
  search/count_by_visiting.cpp
  search/for_each.cpp
  search/links_search.cpp
  search/search.cpp
  search/simd/kernel_portable.cpp
  search/simd/kernels.cpp
  search/simd/simd_search.cpp
  search/solve.cpp
  best/best.cpp
  best/bound.cpp
  best/bound_search.cpp
  best/leaderboard.cpp
  best/objective.cpp
  best/rank_by_visiting.cpp
  best/relaxation.cpp
  best/scaling.cpp
  count/components.cpp
  count/count.cpp
  count/draw_by_sweep.cpp
  count/draw_by_visiting.cpp
  count/estimate.cpp
  count/item_orders.cpp
  count/memo.cpp
  count/memory_budget.cpp
  count/plan.cpp
  count/prober.cpp
  count/sample.cpp
  count/state_table.cpp
  count/sweep.cpp
  run/checkpoint.cpp
  run/control_groups.cpp
  run/fingerprint.cpp
  run/parts.cpp
  run/pool.cpp
  run/record.cpp
  run/replace_file.cpp
  run/restarts.cpp
  run/splitter.cpp
  run/threads.cpp
  run/watchdog.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  target_sources(dlx PRIVATE search/simd/kernel_avx2.cpp search/simd/kernel_avx512.cpp)
endif()
# Only Boost's headers are used, so a program that links the installed library needs none of it.
target_link_libraries(dlx PRIVATE Threads::Threads $<BUILD_INTERFACE:Boost::headers>)
# Each kernel needs a translation unit of its own, and record.cpp defines a macro for Boost.
set_source_files_properties(search/simd/kernel_portable.cpp search/simd/kernel_avx2.cpp search/simd/kernel_avx512.cpp run/record.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
