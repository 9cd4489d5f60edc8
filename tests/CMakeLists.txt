find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(libzip REQUIRED)
find_package(meshoptimizer REQUIRED)
include(GoogleTest)

infinity_sources(support_sources support)
add_library(infinity_test_support STATIC ${support_sources})
infinity_options(infinity_test_support)
target_include_directories(infinity_test_support PUBLIC .)
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS INFINITY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(infinity_test_support PUBLIC infinity::infinity infinity_bullet GTest::gmock rapidcheck
                      fmt::fmt nlohmann_json::nlohmann_json PRIVATE libzip::zip meshoptimizer::meshoptimizer)

# The folders mirror libinfinity/src, and each module's is one program: tests/engine/brain becomes
# build/bin/brain_tests.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM folders REPLACE "^((engine/|load/|tools/)?[a-z]+)/.*" "\\1")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME suite)
  infinity_sources(sources ${folder})
  add_executable(${suite}_tests ${sources})
  infinity_options(${suite}_tests)
  target_compile_options(${suite}_tests PRIVATE $<$<CONFIG:Release>:-O1>)  # they take longer to build than to run
  target_link_libraries(${suite}_tests PRIVATE infinity_test_support GTest::gmock_main)
  gtest_discover_tests(${suite}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 LABELS ${suite})
endforeach()

foreach(suite cli levels report scenario sheets study)
  add_dependencies(${suite}_tests infinity_cli)
endforeach()
target_sources(scenario_tests PRIVATE fuzz/fuzz_targets.cpp)
add_dependencies(replay_tests infinity_cli infinity_hashes)

# The command line again, which links only if the shared library exports all that it calls.
add_executable(infinity_cli_shared)
target_link_libraries(infinity_cli_shared PRIVATE infinity_commands infinity::shared)
add_dependencies(layout_tests infinity_cli_shared)
add_test(NAME Layers.TheCommandLineRunsOnTheSharedLibrary COMMAND infinity_cli_shared test monster --matches 2)
set_tests_properties(Layers.TheCommandLineRunsOnTheSharedLibrary PROPERTIES LABELS layout)

add_subdirectory(${PROJECT_SOURCE_DIR}/libinfinity/examples examples)
infinity_options(example_bullet_host)
infinity_options(example_game)
infinity_options(example_threads)
set_target_properties(example_play PROPERTIES LINKER_LANGUAGE CXX)  # so that it gets the sanitizers' runtime
add_dependencies(capi_tests infinity_cli example_play example_bullet_host example_game example_threads)
set_source_files_properties(capi/programs_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "INFINITY_CXX=\"${CMAKE_CXX_COMPILER}\";INFINITY_NM=\"${CMAKE_NM}\";INFINITY_SHARED=\"$<TARGET_FILE:infinity_shared>\"")

enable_language(C)
add_subdirectory(release1)

# Detour comes with Recast, and gives a second opinion on routes.
find_library(DETOUR_LIBRARY Detour REQUIRED)
target_include_directories(navigation_tests SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(navigation_tests PRIVATE ${DETOUR_LIBRARY} ${RECAST_LIBRARY})
