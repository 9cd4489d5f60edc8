# The fuzzer, which .ci/fuzz builds with clang. Only the readers are compiled again, with coverage and
# sanitizers; the simulation comes from the ordinary build.
cmake_minimum_required(VERSION 3.24)
project(infinity_fuzz LANGUAGES CXX)
get_filename_component(root ../.. ABSOLUTE)
set(PROJECT_SOURCE_DIR ${root})
set(CMAKE_CXX_EXTENSIONS OFF)
set(INFINITY_UNITY ON)

include(${root}/libinfinity/cmake/Options.cmake)
include(${root}/libinfinity/cmake/Embed.cmake)
add_subdirectory(${root}/libinfinity libinfinity EXCLUDE_FROM_ALL)
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
set_target_properties(infinity_engine PROPERTIES SOURCES ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
infinity_sources(replay_sources ${root}/libinfinity/src/tools/replay)
set_target_properties(infinity PROPERTIES SOURCES "${replay_sources}")

find_package(fmt REQUIRED)
find_package(libzip REQUIRED)
find_package(meshoptimizer REQUIRED)
add_executable(fuzz fuzz_targets.cpp ../support/samples.cpp ../support/packed_samples.cpp)
infinity_options(fuzz)
target_include_directories(fuzz PRIVATE ${root}/tests)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz PRIVATE
  "$<LINK_GROUP:RESCAN,infinity,infinity_load,infinity_engine,${root}/build/libinfinity/libinfinity_engine.a>" fmt::fmt
  libzip::zip meshoptimizer::meshoptimizer)
