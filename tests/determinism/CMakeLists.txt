# infinity_hashes needs only the simulation and the loader, so that it builds for any target.
infinity_sources(hashes_sources .)
add_executable(infinity_hashes ${hashes_sources})
infinity_options(infinity_hashes)
target_link_libraries(infinity_hashes PRIVATE infinity_scenario)

if(INFINITY_HASHES_ONLY)
  # These builds are made from nothing, several at a time, and the standard headers are most of their cost.
  foreach(library infinity_sim infinity_scenario)
    target_precompile_headers(${library} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map>
                              <memory> <optional> <span> <string> <variant> <vector> old_libcxx.hpp)
  endforeach()
endif()

if(EMSCRIPTEN)
  target_link_options(infinity_hashes PRIVATE -sSINGLE_FILE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
endif()
