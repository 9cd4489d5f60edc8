find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

infinity_sources(native_sources native)
pybind11_add_module(_native NO_EXTRAS ${native_sources})
infinity_options(_native)
target_link_libraries(_native PRIVATE infinity::infinity)
install(TARGETS _native LIBRARY DESTINATION infinity)
