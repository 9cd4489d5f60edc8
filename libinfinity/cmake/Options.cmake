if(MSVC)
  set(without_exceptions_or_rtti /GR-)  # its standard library needs the same exception model throughout
  set(without_optimisation /Od)
else()
  set(without_exceptions_or_rtti -fno-exceptions -fno-rtti)
  set(without_optimisation -O0)
endif()

# Gives one of the project's own targets its warnings, the private headers, and the flags that keep
# floating-point results the same on every machine.
function(infinity_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/libinfinity/src)
  if(MSVC)
    # From Visual Studio 2022 on, /fp:precise fuses nothing. C5030 is about the [[gnu::]] hints, which it ignores.
    target_compile_options(${target} PRIVATE /W3 /wd5030 /permissive- /utf-8 /bigobj /fp:precise
      $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
      -ffp-contract=off -fno-math-errno
      # g++ 12 fuses multiply-adds in this pass even with contraction off.
      $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>
      # g++ 12 reports an overlap in every "literal" + std::string.
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN NOGDI _CRT_SECURE_NO_WARNINGS)
  endif()
  # Under its own name Eigen cannot be swapped for a host's copy by the linker.
  target_compile_definitions(${target} PRIVATE Eigen=InfinityEigen EIGEN_DONT_VECTORIZE)
  set_target_properties(${target} PROPERTIES UNITY_BUILD "${INFINITY_UNITY}" UNITY_BUILD_MODE GROUP)
endfunction()

# Like infinity_options, for a target whose objects also go into the shared library or a host's plug-in.
function(infinity_library_options target)
  infinity_options(${target})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE INFINITY_EXPORTS)
  endif()
endfunction()

# Sets `out` to every source file under the folders that follow it, except another system's. Under INFINITY_UNITY the
# files of one folder are compiled as one, so the names that they keep to themselves must differ.
function(infinity_sources out)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  foreach(source IN LISTS sources)
    cmake_path(NORMAL_PATH source OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    if(source MATCHES "_windows\\.cpp$")  # so that the macros of windows.h reach no other file
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()
