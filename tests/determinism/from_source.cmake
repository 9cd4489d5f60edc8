# For arm64 and WebAssembly: what infinity_engine and infinity_load find with find_package, built from Debian's
# sources with the target's default floating-point flags. A new dependency is one more line at the end.
# INFINITY_HASHES_ONLY leaves out workbooks and compressed meshes, so their libraries are not here.

# Makes find_package(PACKAGE) succeed and leave the targets of this file as they are.
function(provide package)
  string(TOLOWER ${package} name)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

function(unpack debian_package)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/.ci/debian-unpack ${debian_package} ${INFINITY_SOURCES_DIR}
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# from_host(PACKAGE TARGET PATH...) takes a library that is all headers from /usr/include.
function(from_host package target)
  provide(${package})
  foreach(path IN LISTS ARGN)
    get_filename_component(name ${path} NAME)
    file(CREATE_LINK /usr/include/${path} ${host_headers}/${name} SYMBOLIC)
  endforeach()
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${host_headers})
endfunction()

# from_source(PACKAGE TARGET DEBIAN_SOURCE INCLUDE_FOLDER PATTERN...) compiles a library. Both paths begin at the
# root of the Debian source package.
function(from_source package target source include)
  provide(${package})
  unpack(${source})
  list(TRANSFORM ARGN PREPEND ${INFINITY_SOURCES_DIR}/${source}/ OUTPUT_VARIABLE patterns)
  file(GLOB files ${patterns})
  add_library(${source}_from_source STATIC ${files})
  target_compile_options(${source}_from_source PRIVATE -w)
  target_include_directories(${source}_from_source SYSTEM PUBLIC ${INFINITY_SOURCES_DIR}/${source}/${include})
  add_library(${target} INTERFACE IMPORTED)
  target_link_libraries(${target} INTERFACE ${source}_from_source)
endfunction()

set(host_headers ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${host_headers})

from_host(Eigen3 Eigen3::Eigen eigen3/Eigen)
from_host(xxHash xxHash::xxhash xxhash.h)
set(XXHASH_INCLUDE_DIR ${host_headers})
from_host(nlohmann_json nlohmann_json::nlohmann_json nlohmann)
from_source(Bullet Bullet::Collision bullet src src/btLinearMathAll.cpp src/btBulletCollisionAll.cpp)
set(BULLET_COLLISION_LIBRARY Bullet::Collision)
from_source(fmt fmt::fmt fmtlib include src/format.cc)
from_source(yaml-cpp yaml-cpp::yaml-cpp yaml-cpp include src/*.cpp)
enable_language(C)
from_source(utf8proc utf8proc::utf8proc utf8proc . utf8proc.c)
set(UTF8PROC_INCLUDE_DIR ${INFINITY_SOURCES_DIR}/utf8proc)
set(UTF8PROC_LIBRARY utf8proc::utf8proc)
from_source(TinyGLTF TinyGLTF::TinyGLTF tinygltf . tiny_gltf.cc)
target_compile_definitions(tinygltf_from_source PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_compile_options(tinygltf_from_source PRIVATE -O0)  # slow to optimise, and no match here calls it
target_link_libraries(tinygltf_from_source PRIVATE nlohmann_json::nlohmann_json)

from_host(RecastHeaders Recast::Headers recastnavigation)
set(RECAST_INCLUDE_DIR ${host_headers}/recastnavigation)
if(EMSCRIPTEN)
  # Some package caches lack Recast's own source package. Godot's bundles a revision with the same interface.
  set(recast thirdparty/recastnavigation/Recast)
  from_source(Recast Recast::Recast godot ${recast}/Include ${recast}/Source/*.cpp)
  set(RECAST_LIBRARY Recast::Recast)
else()
  # Its arithmetic does reach the fight, so this is the very library that an arm64 user has.
  unpack(librecast1:arm64)
  file(GLOB RECAST_LIBRARY ${INFINITY_SOURCES_DIR}/librecast1/usr/lib/*/libRecast.so.1)
endif()
