#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "load/text/diagnostics.hpp"

namespace infinity {

inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";
inline constexpr const char* meshopt_extension = "EXT_meshopt_compression";

/// What is wrong with a glTF file. The message names the part, such as `accessors[3]`.
struct GltfFault {
  std::string message;
};

struct GltfBuffer {
  std::string uri;  ///< empty for the binary chunk of a GLB file
  std::uint64_t size = 0;
};

struct GltfJson {
  /// Only what shapes geometry, each value of its proper type. The `uri` of a buffer that is not embedded in
  /// base64 is its index in `buffers`.
  std::string text;
  std::vector<GltfBuffer> buffers;
};

/// Makes the JSON of a glTF file safe for tinygltf, which takes a value of the wrong type for an absent one,
/// recurses without limit, and fails for a fault in a texture. Throws GltfFault, or stops at a syntax error.
GltfJson read_gltf_json(std::string_view text, const Source* source, Diagnostics& diagnostics);

}  // namespace infinity
