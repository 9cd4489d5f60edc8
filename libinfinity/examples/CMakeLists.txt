# A project of its own: copy this folder anywhere, and it builds against an installed Infinity.
cmake_minimum_required(VERSION 3.24)
project(infinity_examples LANGUAGES C CXX)

if(NOT TARGET infinity::shared)
  find_package(infinity 0.1 REQUIRED)
endif()
find_package(Bullet REQUIRED MODULE)
find_package(Threads REQUIRED)

add_executable(example_play play.c)
set_target_properties(example_play PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(example_play PRIVATE infinity::shared)

add_executable(example_bullet_host bullet_host.cpp)
target_include_directories(example_bullet_host SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(example_bullet_host PRIVATE infinity::shared ${BULLET_DYNAMICS_LIBRARY}
                      ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})

add_executable(example_game game.cpp)
target_link_libraries(example_game PRIVATE infinity::shared)

add_executable(example_threads threads.cpp)
target_link_libraries(example_threads PRIVATE infinity::shared Threads::Threads)
