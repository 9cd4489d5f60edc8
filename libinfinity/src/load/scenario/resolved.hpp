#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "infinity/scenario.hpp"
#include "load/levels/geometry.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

namespace keys {
struct Format;
}

/// `Model::resolved_yaml` as a tree for the writers, without places. Throws std::length_error if that text is
/// itself over the limits on a file, which takes thousands of characters.
NodePtr resolved_node(const Model& model);

/// The same as JSON, ending in a newline. It loads to the same simulation too.
std::string resolved_json(const Model& model);

/// Loads a `Model::resolved_yaml` with the boxes and triangles of that model's level, and touches no file.
/// The text does not show what was built in, so the model takes `fingerprint` if that is given.
LoadResult load_resolved(std::string_view resolved_yaml, Geometry level, const Registry* registry = nullptr,
                         std::optional<std::uint64_t> fingerprint = {});

/// `parse_scenario` as the release that has `format` would do it.
LoadResult parse_in(const keys::Format& format, std::string_view yaml, std::string_view file_name,
                    const LoadOptions& options = {});

}  // namespace infinity
