# A host that builds Infinity from source, as part of itself. .ci/package builds it.
cmake_minimum_required(VERSION 3.24)
project(host LANGUAGES C CXX)

if(INFINITY_URL)
  include(FetchContent)
  FetchContent_Declare(infinity GIT_REPOSITORY ${INFINITY_URL} GIT_TAG main)
  FetchContent_MakeAvailable(infinity)
else()
  # The folders that FetchContent used, so that nothing is compiled again.
  set(infinity_SOURCE_DIR ${PROJECT_BINARY_DIR}/_deps/infinity-src)
  add_subdirectory(${infinity_SOURCE_DIR} _deps/infinity-build)
endif()

# Without optimisation, most of the build's time goes to reading the standard headers.
set(standard <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <string> <variant> <vector>)
target_precompile_headers(infinity_engine PRIVATE ${standard})
foreach(target infinity_load infinity)
  target_precompile_headers(${target} PRIVATE ${standard} <filesystem> <map> <unordered_map> <fmt/format.h>)
endforeach()

find_package(Threads REQUIRED)
add_executable(threads ${infinity_SOURCE_DIR}/libinfinity/examples/threads.cpp)
target_link_libraries(threads PRIVATE infinity::infinity Threads::Threads)
add_executable(play ${infinity_SOURCE_DIR}/libinfinity/examples/play.c)
target_link_libraries(play PRIVATE infinity::shared)
