# For Windows, arm64 and WebAssembly: makes each find_package of the project succeed, with a library that is built
# from Debian's sources. A new dependency is one more line here, and a function in DebianSources.cmake.
if(NOT PROJECT_NAME STREQUAL infinity)
  return()
endif()
include(${PROJECT_SOURCE_DIR}/libinfinity/cmake/DebianSources.cmake)

# provide(PACKAGE TARGET [LIBRARY...]) makes find_package(PACKAGE) succeed, with TARGET standing for the libraries.
function(provide package target)
  string(TOLOWER ${package} name)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED)
    target_link_libraries(${target} INTERFACE ${ARGN})
  endif()
endfunction()

function(from_debian package target name)
  cmake_language(CALL build_${name})
  provide(${package} ${target} static_${name})
endfunction()

# from_host(PACKAGE TARGET PATH) takes a library that is all headers from /usr/include.
function(from_host package target path)
  provide(${package} ${target})
  get_filename_component(name ${path} NAME)
  file(CREATE_LINK /usr/include/${path} ${host_headers}/${name} SYMBOLIC)
  target_include_directories(${target} INTERFACE ${host_headers})
endfunction()

set(host_headers ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${host_headers})

from_host(Eigen3 Eigen3::Eigen eigen3/Eigen)
from_host(xxHash xxHash::xxhash xxhash.h)
set(XXHASH_INCLUDE_DIR ${host_headers})
from_host(nlohmann_json nlohmann_json::nlohmann_json nlohmann)
from_host(FastFloat FastFloat::fast_float fast_float)
from_debian(Bullet Bullet::Collision bullet)
set(BULLET_COLLISION_LIBRARY Bullet::Collision)
from_debian(fmt fmt::fmt fmt)
from_debian(yaml-cpp yaml-cpp::yaml-cpp yaml)
from_debian(utf8proc utf8proc::utf8proc utf8proc)
set(UTF8PROC_INCLUDE_DIR ${INFINITY_SOURCES_DIR}/utf8proc)
set(UTF8PROC_LIBRARY utf8proc::utf8proc)
from_debian(TinyGLTF TinyGLTF::TinyGLTF tinygltf)

from_host(RecastHeaders Recast::Headers recastnavigation)
set(RECAST_INCLUDE_DIR ${host_headers}/recastnavigation)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Its arithmetic does reach the fight, so this is the very library that an arm64 user has.
  unpack(librecast1:arm64)
  file(GLOB RECAST_LIBRARY ${INFINITY_SOURCES_DIR}/librecast1/usr/lib/*/libRecast.so.1)
else()
  from_debian(Recast Recast::Recast recast)
  set(RECAST_LIBRARY Recast::Recast)
endif()

if(INFINITY_HASHES_ONLY)
  return()
endif()

set(ZLIB_USE_STATIC_LIBS ON)
from_debian(libzip libzip::zip zip)
from_debian(pugixml pugixml::pugixml pugixml)
from_debian(meshoptimizer meshoptimizer::meshoptimizer meshoptimizer)
from_debian(draco draco::draco draco)
from_debian(TBB TBB::tbb tbb)
from_host(CLI11 CLI11::CLI11 CLI)
from_host(spdlog spdlog::spdlog spdlog)
credit_installed(libeigen3-dev libxxhash-dev nlohmann-json3-dev libfast-float-dev libcli11-dev libspdlog-dev
                 libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base)

from_source(gmock googletest googlemock/include googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
            googlemock/src/gmock_main.cc)
file(REMOVE ${PROJECT_BINARY_DIR}/licenses/gmock.txt)  # it is in nothing that is shipped
set(googletest ${INFINITY_SOURCES_DIR}/googletest)
target_include_directories(static_gmock SYSTEM PUBLIC ${googletest}/googletest/include
                           PRIVATE ${googletest}/googletest ${googletest}/googlemock)
target_compile_options(static_gmock PRIVATE -O0)
provide(GTest GTest::gmock static_gmock)
provide(GTest GTest::gmock_main static_gmock)
