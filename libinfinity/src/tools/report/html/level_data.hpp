#pragma once

#include <cstddef>
#include <span>

#include "engine/collision/shapes.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// A larger mesh is snapped to an ever coarser grid until no more triangles than this are left.
inline constexpr std::size_t most_page_triangles = 60'000;

/// The fields of a PackedLevel.
void write_level(JsonWriter& json, std::span<const Box> boxes, std::span<const Triangle> triangles);

}  // namespace infinity
