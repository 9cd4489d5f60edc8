#pragma once

// The container of recordings and snapshots. Numbers are little-endian.
//
//   signature (8 bytes), format (4), size of the file (8)
//   for each chunk: name (4), version (4), size (8), packed size (8), the zlib stream
//   XXH3 of all that came before (8)

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace infinity {

struct FileKind {
  std::string_view noun;
  std::string_view signature;
};

// As in PNG, the first byte is not text, and the last two reveal a transfer that rewrote line ends.
inline constexpr FileKind recording_file{"recording", "\x89INREC\r\n"};
inline constexpr FileKind snapshot_file{"snapshot", "\x89INSNP\r\n"};

struct Chunk {
  std::string name;  ///< four letters
  std::string bytes;
  std::uint32_t version = 1;  ///< grows only when an older reader would misread it
};

std::string pack_chunks(const FileKind& kind, const std::vector<Chunk>& chunks);

/// Throws BadBytes for a file of another kind, cut short, or with any byte changed.
std::vector<Chunk> unpack_chunks(const FileKind& kind, std::string_view file);

/// The bytes of a chunk of version 1. Throws BadBytes if it is missing or newer.
std::string_view chunk_named(const std::vector<Chunk>& chunks, std::string_view name);

}  // namespace infinity
