#pragma once

#include <nlohmann/json_fwd.hpp>

namespace infinity {

/// Throws GltfFault for a required extension that is not understood and can change geometry.
void check_required_extensions(const nlohmann::json& file);

/// Leaves one form of each thing that is stored both plain and compressed, so that no buffer is read in vain.
/// The file has been checked against its shape.
void choose_compressed_or_plain(nlohmann::json& file);

}  // namespace infinity
