# Programs written against release 1, which every later release must run. If one fails, mend the library: never
# edit them, range.yaml or the copy of release 1's C header. They check rules and identities, and no figure that a
# corrected fight could change. `./dev python` runs host.py.

# Like a program that was built for release 1 and meets a later library, it never sees today's headers.
add_executable(release1_c host.c)
target_include_directories(release1_c PRIVATE include)
target_link_libraries(release1_c PRIVATE $<LINK_ONLY:infinity::shared> m)
# Linking as C++ brings in the sanitizers' runtime.
set_target_properties(release1_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)

# C++ hosts recompile for each release.
add_executable(release1_cpp host.cpp)
target_link_libraries(release1_cpp PRIVATE infinity::shared)

foreach(program release1_c release1_cpp)
  add_test(NAME ${program} COMMAND ${program} ${CMAKE_CURRENT_SOURCE_DIR}/range.yaml)
  set_tests_properties(${program} PROPERTIES TIMEOUT 600 LABELS release1)
endforeach()
