#pragma once

#include "tools/replay/chunks.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

void add_frame_chunks(const std::vector<Recording::Frame>& frames, std::vector<Chunk>& chunks);

/// Throws BadBytes. The indices in the frames are for the caller to check.
std::vector<Recording::Frame> read_frame_chunks(const std::vector<Chunk>& chunks);

}  // namespace infinity
