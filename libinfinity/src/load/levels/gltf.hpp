#pragma once

#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "load/levels/level_parts.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

/// The triangles of the default scene of a glTF or GLB file, in its own frame, depth first. External buffers
/// are read from beside `source`; images never are. Any fault stops the load.
std::vector<Triangle> parse_gltf(std::string bytes, LevelParts& parts, const Source* source,
                                 Diagnostics& diagnostics);

}  // namespace infinity
