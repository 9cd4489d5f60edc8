#pragma once

// `infinity._native`, which the package's Python files wrap. infinity/_native.pyi gives its types.

#include <stdexcept>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "infinity/collision_backend.hpp"

namespace infinity::python {

namespace py = pybind11;

inline CollisionBackend backend_named(std::string_view name) {
  if (name == "native") return CollisionBackend::Native;
  if (name == "bullet") return CollisionBackend::Bullet;
  throw std::invalid_argument("collision must be 'native' or 'bullet'");
}

void bind_scenario(py::module_& module);
void bind_match(py::module_& module);
void bind_matchups(py::module_& module);
void bind_ttk(py::module_& module);
void bind_exploit(py::module_& module);
void bind_rosters(py::module_& module);
void bind_env(py::module_& module);
void bind_batch(py::module_& module);
void bind_ai_studies(py::module_& module);

}  // namespace infinity::python
