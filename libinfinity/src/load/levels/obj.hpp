#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "load/levels/level_parts.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

/// The chosen faces of a Wavefront OBJ file, in its own frame and order. Materials are never opened.
std::vector<Triangle> parse_obj(std::string bytes, LevelParts& parts, const Source* source,
                                Diagnostics& diagnostics);

/// The centimetres in one of its units, if the exporter's first comment tells.
std::optional<double> stated_scale(std::string_view bytes);

}  // namespace infinity
