include(${CMAKE_CURRENT_LIST_DIR}/infinityTargets.cmake)

# Only the shared library is installed, so both names mean it.
if(NOT TARGET infinity::infinity)
  add_library(infinity::infinity INTERFACE IMPORTED)
  target_link_libraries(infinity::infinity INTERFACE infinity::shared)
endif()
