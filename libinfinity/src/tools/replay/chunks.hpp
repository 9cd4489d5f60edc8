#pragma once

// The container of recordings and snapshots. Numbers are little-endian.
//
//   signature (8 bytes), format (4), size of the file (8)
//   for each chunk: name (4), version (4), size (8), packed size (8), the zlib stream
//   XXH3 of all that came before (8)
//
// A long recording is a row of such containers, its parts. The format is 2 in each that another follows.

#include <cstdint>
#include <optional>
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

inline constexpr std::size_t container_header_size = 20;

enum class Part : std::uint8_t { Last, Continued };

std::string pack_chunks(const FileKind& kind, const std::vector<Chunk>& chunks, Part part = Part::Last);

/// The size that a recording's header states, if it says that another part follows.
std::optional<std::uint64_t> size_if_continued(std::string_view header);

/// Throws BadBytes for a container of another kind, cut short, or with any byte changed.
std::vector<Chunk> unpack_chunks(const FileKind& kind, std::string_view file);

/// Throws BadBytes if it is missing or newer.
const Chunk& find_chunk(const std::vector<Chunk>& chunks, std::string_view name,
                        std::uint32_t newest_version);

/// The bytes of a chunk that has only ever had version 1.
std::string_view chunk_named(const std::vector<Chunk>& chunks, std::string_view name);

}  // namespace infinity
