#pragma once

#include "load/levels/level_file.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader);

}  // namespace infinity
