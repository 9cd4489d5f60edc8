find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

infinity_sources(support_sources support)
add_library(infinity_test_support STATIC ${support_sources})
infinity_options(infinity_test_support)
target_include_directories(infinity_test_support PUBLIC .)
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS INFINITY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(infinity_test_support PUBLIC infinity::infinity infinity_bullet GTest::gmock rapidcheck
                      fmt::fmt nlohmann_json::nlohmann_json)

# Each folder that holds *_test.cpp files is one program: tests/brain becomes build/bin/brain_tests.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM suites REPLACE "/.*" "")
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
  infinity_sources(sources ${suite})
  add_executable(${suite}_tests ${sources})
  infinity_options(${suite}_tests)
  target_compile_options(${suite}_tests PRIVATE $<$<CONFIG:Release>:-O1>)  # they take longer to build than to run
  target_link_libraries(${suite}_tests PRIVATE infinity_test_support GTest::gmock_main)
  gtest_discover_tests(${suite}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 LABELS ${suite})
endforeach()

add_dependencies(diagnose_tests infinity_cli)
if(TARGET cli_tests)
  add_dependencies(cli_tests infinity_cli)
  add_dependencies(formats_tests infinity_cli)
endif()
add_dependencies(replay_tests infinity_hashes)

add_subdirectory(${PROJECT_SOURCE_DIR}/libinfinity/examples examples)
infinity_options(example_bullet_host)
infinity_options(example_threads)
set_target_properties(example_play PROPERTIES LINKER_LANGUAGE CXX)  # so that it gets the sanitizers' runtime
add_dependencies(capi_tests infinity_cli example_play example_bullet_host example_threads)
set_source_files_properties(capi/programs_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "INFINITY_CXX=\"${CMAKE_CXX_COMPILER}\";INFINITY_NM=\"${CMAKE_NM}\";INFINITY_SHARED=\"$<TARGET_FILE:infinity_shared>\"")

# Detour comes with Recast, and gives a second opinion on routes.
find_library(DETOUR_LIBRARY Detour REQUIRED)
target_include_directories(navigation_tests SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(navigation_tests PRIVATE ${DETOUR_LIBRARY} ${RECAST_LIBRARY})
