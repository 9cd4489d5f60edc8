#include "load/levels/gltf.hpp"

#include <charconv>

#include <fmt/format.h>
#include <tiny_gltf.h>

#include "load/levels/gltf_accessor.hpp"
#include "load/levels/gltf_json.hpp"
#include "load/levels/gltf_scene.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

struct GlbChunks {
  std::string_view json;
  std::optional<std::string_view> binary;
};

GlbChunks chunks_of(std::string_view bytes) {
  constexpr std::size_t header_size = 12;
  constexpr std::size_t chunk_header_size = 8;
  const auto need = [&](std::size_t size) {
    if (size > bytes.size()) {
      throw GltfFault{
          fmt::format("the file is cut short: it has {} bytes and should have {}", bytes.size(), size)};
    }
  };
  need(header_size + chunk_header_size);
  if (const std::uint32_t version = little_endian(bytes.substr(4, 4)); version != 2) {
    throw GltfFault{fmt::format("this is GLB version {}; export the level as glTF 2.0", version)};
  }
  const std::size_t size = little_endian(bytes.substr(8, 4));
  need(size);
  GlbChunks chunks;
  for (std::size_t at = header_size; at + chunk_header_size <= size;) {
    const std::size_t length = little_endian(bytes.substr(at, 4));
    const std::string_view type = bytes.substr(at + 4, 4);
    at += chunk_header_size;
    need(at + length);
    if (type == "JSON" && chunks.json.empty()) chunks.json = bytes.substr(at, length);
    if (type.starts_with("BIN") && !chunks.binary) chunks.binary = bytes.substr(at, length);
    at += length;
  }
  if (chunks.json.empty()) throw GltfFault{"the file has no JSON chunk"};
  return chunks;
}

std::string without_percent_escapes(std::string_view uri) {
  std::string path;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned char byte = 0;
    const bool is_escape = uri[i] == '%' && i + 2 < uri.size() &&
                           std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
    path += is_escape ? static_cast<char>(byte) : uri[i];
    if (is_escape) i += 2;
  }
  return path;
}

/// Hands tinygltf the buffers that it asks for by index. Left alone, it would also look in the current
/// folder, read devices, and take a `+` in a name for a space.
struct BufferSource {
  std::vector<GltfBuffer> buffers;
  std::optional<std::string_view> binary_chunk;
  const Source* source = nullptr;
  Diagnostics& diagnostics;
  std::size_t bytes_read = 0;

  std::string read_file(std::size_t index) {
    const std::string& uri = buffers[index].uri;
    const std::string name = without_percent_escapes(uri);
    if (uri.empty())
      throw GltfFault{fmt::format("buffers[{}] has no 'uri' and no binary chunk of its own", index)};
    if (uri.starts_with("data:") || uri.find("://") != std::string::npos || !is_printable(name)) {
      throw GltfFault{fmt::format("buffers[{}] must be a file beside this one or base64 data, not {}", index,
                                  in_quotes(uri))};
    }
    std::optional<std::string> bytes =
        read_bytes(path_from(name, {source}), max_level_bytes, {source}, diagnostics);
    if (!bytes) throw LoadStopped{};
    bytes_read += bytes->size();
    if (bytes_read > max_level_bytes)
      throw GltfFault{"with its buffers " + too_large_message(max_level_bytes)};
    return std::move(*bytes);
  }

  std::vector<unsigned char> read(std::size_t index) {
    const bool is_chunk = index == 0 && binary_chunk && buffers[index].uri.empty();
    const std::string file = is_chunk ? "" : read_file(index);
    const std::string_view bytes = is_chunk ? *binary_chunk : file;
    const std::uint64_t size = buffers[index].size;
    if (bytes.size() < size) {
      throw GltfFault{fmt::format("buffers[{}] is cut short: it has {} bytes and should have {}", index,
                                  bytes.size(), size)};
    }
    return {bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(size)};
  }
};

/// Later versions of tinygltf refuse a set of callbacks without this one. BufferSource has its own limit.
void give_no_file_size(auto& files) {
  if constexpr (requires { files.GetFileSizeInBytes; }) {
    files.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
      *size = 0;
      return true;
    };
  }
}

tinygltf::Model load_model(std::string&& bytes, const Source* source, Diagnostics& diagnostics) {
  const bool is_glb = bytes.starts_with("glTF");
  const GlbChunks chunks = is_glb ? chunks_of(bytes) : GlbChunks{};
  // Some writers pad the JSON chunk with zeros, not spaces.
  GltfJson json = read_gltf_json(
      is_glb ? std::string{chunks.json.substr(0, chunks.json.find('\0'))} : decode_text(std::move(bytes)),
      source, diagnostics);
  BufferSource buffers{std::move(json.buffers), chunks.binary, source, diagnostics};
  tinygltf::FsCallbacks files{};
  files.FileExists = [](const std::string&, void*) { return true; };
  files.ExpandFilePath = [](const std::string& index, void*) { return index; };
  files.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& index,
                           void* from) {
    *out = static_cast<BufferSource*>(from)->read(std::stoul(index));
    return true;
  };
  files.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
    return false;
  };
  give_no_file_size(files);
  files.user_data = &buffers;
  tinygltf::TinyGLTF loader;
  loader.SetFsCallbacks(files);
  tinygltf::Model model;
  std::string error;
  std::string warning;
  if (loader.LoadASCIIFromString(&model, &error, &warning, json.text.data(),
                                 static_cast<unsigned>(json.text.size()), "")) {
    return model;
  }
  if (model.buffers.size() < buffers.buffers.size()) {
    throw GltfFault{fmt::format("buffers[{}] is empty or does not hold its 'byteLength' of {}",
                                model.buffers.size(), buffers.buffers[model.buffers.size()].size)};
  }
  const std::string cause = error.substr(0, error.find('\n'));
  throw GltfFault{"this is not valid glTF: " +
                  (is_printable(cause) && cause.size() < max_name_bytes ? cause : in_quotes(cause))};
}

}  // namespace

std::vector<Triangle> parse_gltf(std::string bytes, LevelParts& parts, const Source* source,
                                 Diagnostics& diagnostics) {
  try {
    tinygltf::Model model = load_model(std::move(bytes), source, diagnostics);
    return scene_triangles(model, parts);
  } catch (GltfFault& fault) {
    diagnostics.stop({source}, std::move(fault.message));
  }
}

}  // namespace infinity
