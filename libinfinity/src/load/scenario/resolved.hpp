#pragma once

#include <string>
#include <string_view>

#include "infinity/scenario.hpp"
#include "load/levels/geometry.hpp"

namespace infinity {

/// `Model::resolved_yaml` as JSON, ending in a newline. It loads to the same simulation too. Throws
/// std::length_error if that text is itself over the limits on a file, which takes thousands of characters.
std::string resolved_json(const Model& model);

/// Loads a `Model::resolved_yaml` with the boxes and triangles of that model's level, and touches no file.
LoadResult load_resolved(std::string_view resolved_yaml, Geometry level, const Registry* registry = nullptr);

}  // namespace infinity
