# Gives one of the project's own targets its warnings, the private headers, and the flags that keep
# floating-point results the same on every machine.
function(infinity_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/libinfinity/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    -ffp-contract=off -fno-math-errno
    # g++ 12 fuses multiply-adds in this pass even with contraction off.
    $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>
    # g++ 12 reports an overlap in every "literal" + std::string.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Under its own name Eigen cannot be swapped for a host's copy by the linker.
  target_compile_definitions(${target} PRIVATE Eigen=InfinityEigen EIGEN_DONT_VECTORIZE)
  set_target_properties(${target} PROPERTIES UNITY_BUILD "${INFINITY_UNITY}" UNITY_BUILD_MODE GROUP)
endfunction()

# Like infinity_options, for a target whose objects also go into the shared library or a host's plug-in.
function(infinity_library_options target)
  infinity_options(${target})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# Sets `out` to every source file under the folders that follow it. Under INFINITY_UNITY the files of one
# folder are compiled as one, so the names that they keep to themselves must differ.
function(infinity_sources out)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  foreach(source IN LISTS sources)
    cmake_path(NORMAL_PATH source OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()
