# The dependencies as static libraries, compiled from Debian's sources with the target's default floating-point
# flags: for cross builds, and for a shared library that needs no other. build_NAME() makes the target static_NAME.
include_guard(GLOBAL)
enable_language(C)
set(INFINITY_SOURCES_DIR ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Where Debian's sources are unpacked")

function(unpack debian_package)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/.ci/debian-unpack ${debian_package} ${INFINITY_SOURCES_DIR}
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Adds a Debian copyright file to those that are installed with the library.
function(credit name copyright)
  configure_file(${copyright} ${PROJECT_BINARY_DIR}/licenses/${name}.txt COPYONLY)
endfunction()

function(credit_installed)
  foreach(package IN LISTS ARGN)
    if(EXISTS /usr/share/doc/${package}/copyright)
      credit(${package} /usr/share/doc/${package}/copyright)
    endif()
  endforeach()
endfunction()

# from_source(NAME DEBIAN_SOURCE INCLUDE_FOLDER PATTERN... [EXCEPT REGEX] [UNITY]). Paths begin at the root of the
# source package.
function(from_source name source include)
  cmake_parse_arguments(PARSE_ARGV 3 arg UNITY EXCEPT "")
  unpack(${source})
  set(root ${INFINITY_SOURCES_DIR}/${source})
  list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB files ${patterns})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
  endif()
  add_library(static_${name} STATIC EXCLUDE_FROM_ALL ${files})
  set_target_properties(static_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD ${arg_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(static_${name} PRIVATE -w -O2)
  target_include_directories(static_${name} SYSTEM PUBLIC ${root}/${include})
  credit(${name} ${root}/debian/copyright)
endfunction()

function(build_bullet)
  from_source(bullet bullet src src/btLinearMathAll.cpp src/btBulletCollisionAll.cpp)
endfunction()

function(build_fmt)
  from_source(fmt fmtlib include src/format.cc)
endfunction()

function(build_yaml)
  from_source(yaml yaml-cpp include src/*.cpp UNITY)
  target_compile_definitions(static_yaml PUBLIC YAML_CPP_STATIC_DEFINE)
endfunction()

function(build_utf8proc)
  from_source(utf8proc utf8proc . utf8proc.c)
  target_compile_definitions(static_utf8proc PUBLIC UTF8PROC_STATIC)
endfunction()

function(build_tinygltf)
  from_source(tinygltf tinygltf . tiny_gltf.cc)
  target_compile_options(static_tinygltf PRIVATE -O0)  # slow to optimise, and it sees only a level's JSON
  target_compile_definitions(static_tinygltf PRIVATE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
  target_link_libraries(static_tinygltf PRIVATE nlohmann_json::nlohmann_json)
endfunction()

function(build_recast)
  # Some package caches lack Recast's own source package. Godot's bundles a revision with the same interface.
  if(NOT EXISTS ${INFINITY_SOURCES_DIR}/godot)
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/.ci/debian-unpack recastnavigation ${INFINITY_SOURCES_DIR} ERROR_QUIET)
  endif()
  if(EXISTS ${INFINITY_SOURCES_DIR}/recastnavigation)
    from_source(recast recastnavigation Recast/Include Recast/Source/*.cpp)
  else()
    set(recast thirdparty/recastnavigation)
    from_source(recast godot ${recast}/Recast/Include ${recast}/Recast/Source/*.cpp)
    credit(recast ${INFINITY_SOURCES_DIR}/godot/${recast}/License.txt)
  endif()
endfunction()

function(build_pugixml)
  from_source(pugixml pugixml src src/pugixml.cpp)
endfunction()

function(build_meshoptimizer)
  from_source(meshoptimizer meshoptimizer src src/*codec.cpp src/vertexfilter.cpp)
endfunction()

# Only its decoder.
function(build_draco)
  set(folders attributes compression compression/* compression/point_cloud/* core mesh metadata point_cloud)
  list(TRANSFORM folders REPLACE ".+" "src/draco/\\0/*.cc")
  from_source(draco draco src ${folders} EXCEPT "_test|encod|mesh_(are|cleanup|strip)|_builder" UNITY)
  file(STRINGS /usr/include/draco/draco_features.h features REGEX "^#define .*_SUPPORTED")
  list(FILTER features EXCLUDE REGEX "TRANSCODER|DEDUPLICATION")
  list(JOIN features "\n" features)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/draco/draco/draco_features.h CONTENT "${features}\n")
  target_include_directories(static_draco SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/draco)
endfunction()

function(build_tbb)
  from_source(tbb onetbb include src/tbb/*.cpp)
  target_compile_definitions(static_tbb PUBLIC __TBB_NO_IMPLICIT_LINKAGE
    PRIVATE __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1)
  target_compile_options(static_tbb PRIVATE $<$<CXX_COMPILER_ID:GNU>:-flifetime-dse=1>)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(static_tbb PRIVATE -mrtm -mwaitpkg)
  endif()
endfunction()

# By its own CMake files, which generate its headers. A workbook is only ever deflated.
function(build_zip)
  unpack(libzip)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  foreach(option BUILD_SHARED_LIBS BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
          ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2
          ENABLE_LZMA ENABLE_ZSTD)
    set(${option} OFF)
  endforeach()
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
  set(CMAKE_MESSAGE_LOG_LEVEL ERROR)
  add_subdirectory(${INFINITY_SOURCES_DIR}/libzip ${PROJECT_BINARY_DIR}/libzip EXCLUDE_FROM_ALL)
  set_target_properties(zip PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(zip PRIVATE -w)
  add_library(static_zip ALIAS zip)
  credit(zip ${INFINITY_SOURCES_DIR}/libzip/debian/copyright)
endfunction()
