find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)

infinity_sources(cli_sources .)
add_executable(infinity_cli ${cli_sources})
infinity_options(infinity_cli)
set_target_properties(infinity_cli PROPERTIES OUTPUT_NAME infinity)
target_include_directories(infinity_cli PRIVATE .)
target_link_libraries(infinity_cli PRIVATE infinity::infinity infinity_bullet CLI11::CLI11 fmt::fmt spdlog::spdlog)

# It runs once, for microseconds, and takes three times as long to compile with optimisation.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
