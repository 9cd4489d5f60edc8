#pragma once

#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

/// The faces of a Wavefront OBJ file, in its own frame and order. Materials are never opened.
std::vector<Triangle> parse_obj(std::string bytes, const Source* source, Diagnostics& diagnostics);

}  // namespace infinity
