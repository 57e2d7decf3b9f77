# Makes the target dlx::nauty if nauty is installed, for this build and for those that use it.
find_path(DLX_NAUTY_SPARSE_HEADER nausparse.h PATH_SUFFIXES nauty)
find_path(DLX_NAUTY_HEADER nauty.h PATH_SUFFIXES nauty) # Debian has one for each architecture.
find_library(DLX_NAUTY nauty)
find_library(DLX_NAUTY_STATIC NAMES libnauty.a nauty)
if(DLX_NAUTY_SPARSE_HEADER AND DLX_NAUTY_HEADER AND DLX_NAUTY AND NOT TARGET dlx::nauty)
  add_library(dlx::nauty INTERFACE IMPORTED GLOBAL)
  target_include_directories(dlx::nauty INTERFACE ${DLX_NAUTY_SPARSE_HEADER} ${DLX_NAUTY_HEADER})
  # A program starts sooner with the static one, but that cannot go into a shared object.
  target_link_libraries(dlx::nauty INTERFACE
    $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${DLX_NAUTY_STATIC},${DLX_NAUTY}>)
endif()
