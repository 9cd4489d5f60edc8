# Asked for 3.4, Eigen 5 would decline.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION AND Eigen3_VERSION VERSION_LESS 3.4)
  message(FATAL_ERROR "Infinity needs Eigen 3.4 or later, not ${Eigen3_VERSION}")
endif()
find_package(Bullet REQUIRED MODULE)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Recast has no CMake package.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)

add_library(infinity_bullet INTERFACE)
target_include_directories(infinity_bullet SYSTEM INTERFACE ${BULLET_INCLUDE_DIRS})
target_link_libraries(infinity_bullet INTERFACE ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})

# The simulation. It has no exceptions, RTTI or global state, so that any engine can host it.
infinity_sources(engine_sources src/engine)
set(tick_sources ${engine_sources})
list(FILTER tick_sources INCLUDE REGEX "/src/engine/(core/|spatial/|brain/|movement/|action/|combat/|sim/step.cpp)")
# As one unit, the steps of a tick are inlined into each other without link-time optimisation in the host.
set_source_files_properties(${tick_sources} PROPERTIES UNITY_GROUP tick)
add_library(infinity_engine STATIC ${engine_sources})
infinity_library_options(infinity_engine)
target_compile_options(infinity_engine PRIVATE ${without_exceptions_or_rtti})
target_compile_definitions(infinity_engine PRIVATE INFINITY_VERSION="${PROJECT_VERSION}")
target_include_directories(infinity_engine PUBLIC include)
target_include_directories(infinity_engine SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${RECAST_INCLUDE_DIR})
target_link_libraries(infinity_engine PRIVATE Eigen3::Eigen infinity_bullet ${RECAST_LIBRARY})

# The loader.
find_package(yaml-cpp REQUIRED)
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
endif()
# Debian's utf8proc has no CMake package.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
# Debian and upstream name tinygltf's target differently.
find_package(TinyGLTF QUIET)
add_library(infinity_tinygltf INTERFACE)
target_compile_definitions(infinity_tinygltf INTERFACE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
if(TARGET TinyGLTF::TinyGLTF)
  target_link_libraries(infinity_tinygltf INTERFACE TinyGLTF::TinyGLTF)
elseif(TARGET tinygltf::tinygltf)
  target_link_libraries(infinity_tinygltf INTERFACE tinygltf::tinygltf)
else()
  message(FATAL_ERROR "Infinity needs tinygltf, and its CMake package was not found")
endif()
find_package(nlohmann_json REQUIRED)
infinity_sources(load_sources src/load)
if(INFINITY_HASHES_ONLY)
  list(FILTER load_sources EXCLUDE REGEX "/(workbook[a-z_]*|gltf_compression)\\.cpp$")
endif()
add_library(infinity_load STATIC ${load_sources})
infinity_library_options(infinity_load)
infinity_embed(infinity_load builtin_files builtins/*.yaml)
infinity_embed(infinity_load shipped_scenario_files ${PROJECT_SOURCE_DIR}/scenarios/*.yaml)
target_include_directories(infinity_load SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(infinity_load PUBLIC infinity_engine PRIVATE fmt::fmt
  $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>
  ${UTF8PROC_LIBRARY} FastFloat::fast_float infinity_tinygltf nlohmann_json::nlohmann_json)

if(INFINITY_HASHES_ONLY)
  target_compile_definitions(infinity_load PRIVATE INFINITY_HASHES_ONLY)
  return()
endif()

# Workbooks and compressed meshes.
find_package(libzip REQUIRED)
find_package(pugixml REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(draco REQUIRED)
target_link_libraries(infinity_load PRIVATE libzip::zip pugixml::pugixml meshoptimizer::meshoptimizer draco::draco)

# Studies and reports, and with them the whole library.
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
infinity_sources(tools_sources src/tools src/capi)
add_library(infinity STATIC ${tools_sources})
add_library(infinity::infinity ALIAS infinity)
infinity_library_options(infinity)
infinity_embed(infinity page_files page/*.html page/*.js page/*/*.js page/style/*.css)
target_link_libraries(infinity PUBLIC infinity_load PRIVATE fmt::fmt TBB::tbb nlohmann_json::nlohmann_json)
target_include_directories(infinity SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(infinity PRIVATE Eigen3::Eigen ZLIB::ZLIB ${UTF8PROC_LIBRARY})

# libinfinity.so, from the same objects. Linking the static libraries too brings in what they depend on.
add_library(infinity_shared SHARED
  $<TARGET_OBJECTS:infinity_engine> $<TARGET_OBJECTS:infinity_load> $<TARGET_OBJECTS:infinity>)
add_library(infinity::shared ALIAS infinity_shared)
target_compile_features(infinity_shared PUBLIC cxx_std_20)
target_include_directories(infinity_shared PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
if(NOT INFINITY_STANDALONE)
  target_link_libraries(infinity_shared PRIVATE infinity)
endif()
set_target_properties(infinity_shared PROPERTIES
  OUTPUT_NAME infinity EXPORT_NAME shared LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(WIN32)
  # The program and the static library are called infinity too.
  set_target_properties(infinity_shared PROPERTIES
    PREFIX "" ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib PDB_NAME infinity_dll)
  if(MINGW)  # from which MSVC makes its own import library
    target_link_options(infinity_shared PRIVATE LINKER:--output-def,${PROJECT_BINARY_DIR}/lib/infinity.def)
  endif()
elseif(NOT APPLE)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
  target_link_options(infinity_shared PRIVATE LINKER:--version-script=${exports})
  set_target_properties(infinity_shared PROPERTIES LINK_DEPENDS ${exports})
endif()
