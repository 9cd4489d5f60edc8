#pragma once

namespace infinity {

/// Whether workbooks and compressed meshes are read. The build that only prints hashes has no use for them,
/// and leaves out their files and libraries.
#ifdef INFINITY_HASHES_ONLY
inline constexpr bool has_unpackers = false;
#else
inline constexpr bool has_unpackers = true;
#endif

}  // namespace infinity
