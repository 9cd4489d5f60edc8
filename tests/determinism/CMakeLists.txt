# infinity_hashes needs only the simulation and the loader, so that it builds for any target.
infinity_sources(hashes_sources .)
add_executable(infinity_hashes ${hashes_sources})
infinity_options(infinity_hashes)
infinity_embed(infinity_hashes frozen_scenario_files scenarios/*.yaml)
target_link_libraries(infinity_hashes PRIVATE infinity_load)

if(EMSCRIPTEN)
  foreach(target infinity_engine infinity_load infinity_hashes)
    target_compile_options(${target} PRIVATE "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/old_libcxx.hpp")
  endforeach()
  target_link_options(infinity_hashes PRIVATE -sSINGLE_FILE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
endif()
