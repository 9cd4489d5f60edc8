find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
set(INFINITY_SPDLOG spdlog::spdlog CACHE STRING "Or spdlog::spdlog_header_only, if its binary was built for another fmt")

infinity_sources(cli_sources .)
add_library(infinity_commands OBJECT ${cli_sources})
infinity_options(infinity_commands)
# In place of the library's private headers.
set_target_properties(infinity_commands PROPERTIES
  INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/libinfinity/include")
target_link_libraries(infinity_commands PUBLIC CLI11::CLI11 fmt::fmt ${INFINITY_SPDLOG})

add_executable(infinity_cli)
set_target_properties(infinity_cli PROPERTIES OUTPUT_NAME infinity)
target_link_libraries(infinity_cli PRIVATE infinity_commands infinity::infinity)

# It runs once, for microseconds, and takes three times as long to compile with optimisation.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS ${without_optimisation})
