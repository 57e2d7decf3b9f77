# The whole program, and what the page needs beside it to go through a search step by step.
file(GLOB sources CONFIGURE_DEPENDS ../cli/*.cpp ../commands/*.cpp core/*.cpp)
add_executable(dlx-web ${sources} ../program/command_line.cpp ../program/main.cpp ../program/values.cpp)
set_target_properties(dlx-web PROPERTIES OUTPUT_NAME dlx RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/site)
set_source_files_properties(../program/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(dlx-web PRIVATE DLX_VERSION="${PROJECT_VERSION}")
target_compile_options(dlx-web PRIVATE ${DLX_LIGHTLY})
target_link_libraries(dlx-web PRIVATE dlx-draw dlx-plan)
# Above -O1, the link runs Binaryen, of which conda-forge has too old a version.
target_link_options(dlx-web PRIVATE -O1 -Wl,--strip-all,--compress-relocations -Wno-version-check
  -sEXPORT_ES6 -sENVIRONMENT=worker -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_main,_malloc,_dlx_frames
  -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS)
