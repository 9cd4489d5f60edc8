#include "tools/replay/chunks.hpp"

#include <algorithm>
#include <limits>
#include <new>

#include <zlib.h>

#include "engine/core/hash.hpp"
#include "tools/replay/bytes.hpp"

namespace infinity {
namespace {

constexpr std::uint64_t plain_format = 1;
constexpr std::uint64_t continued_format = 2;
constexpr std::size_t header_size = container_header_size;
constexpr std::size_t checksum_size = 8;

/// Deflate cannot pack tighter than this.
constexpr std::uint64_t best_ratio = 1032;

/// On Windows zlib counts in 32 bits.
uLong zlib_size(std::uint64_t size) {
  if (size > std::numeric_limits<uLong>::max() / 2) throw std::bad_alloc();
  return static_cast<uLong>(size);
}

std::string deflated(std::string_view bytes, int level) {
  uLongf size = compressBound(zlib_size(bytes.size()));
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                zlib_size(bytes.size()), level) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

std::string inflated(std::string_view packed, std::uint64_t size) {
  require(size / best_ratio <= packed.size(), "a chunk claims an impossible size");
  std::string bytes(size, '\0');
  uLongf unpacked = zlib_size(size);
  const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &unpacked,
                                reinterpret_cast<const Bytef*>(packed.data()), zlib_size(packed.size()));
  require(status == Z_OK && unpacked == size, "a chunk does not unpack");
  return bytes;
}

[[noreturn]] void refuse_as_newer(const std::string& what) {
  throw BadBytes("it needs a later release of Infinity: " + what);
}

void check_signature(const FileKind& kind, std::string_view file) {
  if (file.empty()) throw BadBytes("it is empty");
  if (kind.signature.starts_with(file.substr(0, kind.signature.size()))) return;
  const std::string noun(kind.noun);
  for (const FileKind& other : {recording_file, snapshot_file}) {
    if (file.starts_with(other.signature))
      throw BadBytes("it is a " + std::string(other.noun) + ", not a " + noun);
  }
  throw BadBytes("it is not a " + noun + ", or its first bytes are damaged");
}

/// The chunks' part of a file that is whole.
std::string_view checked_body(const FileKind& kind, std::string_view file) {
  check_signature(kind, file);
  if (file.size() < header_size + checksum_size) throw BadBytes("it is cut short");
  ByteReader reader(file.substr(kind.signature.size()));
  const std::uint64_t stored_format = reader.fixed(4);
  const std::uint64_t size = reader.fixed(8);
  if (size != file.size()) {
    throw BadBytes(std::string(size > file.size() ? "it is cut short or damaged" : "it is damaged") +
                   ": it has " + std::to_string(file.size()) + " bytes instead of " + std::to_string(size));
  }
  const std::string_view body = reader.take(size - header_size - checksum_size);
  require(reader.fixed(checksum_size) == hash_bytes(file.substr(0, size - checksum_size)),
          "its checksum does not match");
  const bool may_continue = kind.signature == recording_file.signature;
  if (stored_format != plain_format && !(may_continue && stored_format == continued_format))
    refuse_as_newer("its format is " + std::to_string(stored_format));
  return body;
}

}  // namespace

std::string pack_chunks(const FileKind& kind, const std::vector<Chunk>& chunks, Part part) {
  // At the default level, packing a long match would take longer than playing it.
  const int level = part == Part::Last ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
  std::string body;
  for (const Chunk& chunk : chunks) {
    const std::string packed = deflated(chunk.bytes, level);
    body += chunk.name;
    put_fixed(body, chunk.version, 4);
    put_fixed(body, chunk.bytes.size(), 8);
    put_fixed(body, packed.size(), 8);
    body += packed;
  }
  std::string file(kind.signature);
  put_fixed(file, part == Part::Last ? plain_format : continued_format, 4);
  put_fixed(file, header_size + body.size() + checksum_size, 8);
  file += body;
  put_fixed(file, hash_bytes(file), checksum_size);
  return file;
}

std::optional<std::uint64_t> size_if_continued(std::string_view header) {
  if (header.size() < header_size || !header.starts_with(recording_file.signature)) return std::nullopt;
  ByteReader reader(header.substr(recording_file.signature.size()));
  if (reader.fixed(4) != continued_format) return std::nullopt;
  return reader.fixed(8);
}

std::vector<Chunk> unpack_chunks(const FileKind& kind, std::string_view file) {
  std::vector<Chunk> chunks;
  for (ByteReader reader(checked_body(kind, file)); !reader.at_end();) {
    Chunk& chunk = chunks.emplace_back();
    chunk.name = reader.take(4);
    chunk.version = static_cast<std::uint32_t>(reader.fixed(4));
    const std::uint64_t size = reader.fixed(8);
    chunk.bytes = inflated(reader.take(reader.fixed(8)), size);
  }
  return chunks;
}

const Chunk& find_chunk(const std::vector<Chunk>& chunks, std::string_view name,
                        std::uint32_t newest_version) {
  const auto found =
      std::find_if(chunks.begin(), chunks.end(), [&](const Chunk& chunk) { return chunk.name == name; });
  require(found != chunks.end(), "its chunk " + std::string(name) + " is missing");
  if (found->version < 1 || found->version > newest_version)
    refuse_as_newer("its chunk " + found->name + " has version " + std::to_string(found->version));
  return *found;
}

std::string_view chunk_named(const std::vector<Chunk>& chunks, std::string_view name) {
  return find_chunk(chunks, name, 1).bytes;
}

}  // namespace infinity
