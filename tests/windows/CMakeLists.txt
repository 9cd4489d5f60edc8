# What `./dev windows` runs under Wine, in place of the folder above: the modules that meet the system, programs
# on infinity.dll, and the command line. The simulation is left to the golden hashes.
find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(tests ${PROJECT_SOURCE_DIR}/tests)

# Sets `out` to the sources under a folder, except those that start programs in POSIX's way or call it themselves.
function(portable_sources out folder)
  infinity_sources(sources ${tests}/${folder})
  foreach(source IN LISTS sources)
    file(STRINGS ${source} posix REGEX "^#include (.support/program.hpp|<sys/|<unistd|<rapidcheck)")
    if(posix)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

portable_sources(sources support)
add_library(infinity_test_support STATIC ${sources})
target_compile_definitions(infinity_test_support PRIVATE INFINITY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(infinity_test_support PUBLIC ${tests})
target_link_libraries(infinity_test_support PUBLIC infinity::infinity infinity_bullet GTest::gmock fmt::fmt
                      nlohmann_json::nlohmann_json PRIVATE libzip::zip meshoptimizer::meshoptimizer)
infinity_options(infinity_test_support)
target_compile_options(infinity_test_support PRIVATE ${without_optimisation})

foreach(folder engine/core load/text load/levels load/sheets capi)
  cmake_path(GET folder FILENAME suite)
  portable_sources(sources ${folder})
  add_executable(${suite}_tests ${sources})
  infinity_options(${suite}_tests)
  target_compile_options(${suite}_tests PRIVATE ${without_optimisation})
  target_link_libraries(${suite}_tests PRIVATE infinity_test_support GTest::gmock_main)
  add_test(NAME ${suite} COMMAND ${suite}_tests --gtest_brief=1)
endforeach()

add_subdirectory(${tests}/release1 release1)

add_test(NAME program COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/program_test.py
         WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
