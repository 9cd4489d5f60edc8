# Links infinity_shared with static dependencies, so that it needs only the system's C and C++ runtime. Its own
# objects are those of the ordinary build, since Debian's sources match Debian's headers.
include(${CMAKE_CURRENT_LIST_DIR}/DebianSources.cmake)
find_package(nlohmann_json REQUIRED)

foreach(name bullet recast yaml fmt tinygltf zip meshoptimizer tbb)
  cmake_language(CALL build_${name})
  target_link_libraries(infinity_shared PRIVATE static_${name})
endforeach()

# Debian has these as static libraries that may go into a shared one.
foreach(name draco pugixml utf8proc z)
  find_library(STATIC_${name} lib${name}.a REQUIRED)
  target_link_libraries(infinity_shared PRIVATE ${STATIC_${name}})
endforeach()
credit_installed(libdraco-dev libpugixml-dev libutf8proc-dev zlib1g-dev libeigen3-dev libxxhash-dev nlohmann-json3-dev
                 libfast-float-dev)

# oneTBB's threads outlive a dlclose, so their code must stay.
target_link_options(infinity_shared PRIVATE LINKER:--as-needed,-z,defs,-z,nodelete)
