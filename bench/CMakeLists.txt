find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(Bullet REQUIRED MODULE)

# Every source file here is part of the program. ratios.hpp says how to add a benchmark.
infinity_sources(bench_sources .)
find_package(embree 3 QUIET)
if(NOT embree_FOUND)
  list(FILTER bench_sources EXCLUDE REGEX /embree_bench\\.cpp$)
endif()
add_executable(infinity_bench ${bench_sources})
infinity_options(infinity_bench)
target_include_directories(infinity_bench PRIVATE .)
target_compile_definitions(infinity_bench PRIVATE INFINITY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(infinity_bench PRIVATE infinity::infinity ${BULLET_DYNAMICS_LIBRARY} infinity_bullet
                      benchmark::benchmark fmt::fmt $<TARGET_NAME_IF_EXISTS:embree>)
