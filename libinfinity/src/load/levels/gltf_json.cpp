#include "load/levels/gltf_json.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "load/levels/gltf_extensions.hpp"
#include "load/text/json_error.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

using Json = nlohmann::json;

/// The properties that are kept, each with an example of its type. A list of one stands for a list of any
/// length, and `!` marks what is required.
constexpr std::string_view geometry_shape = R"({
  "!asset": {"!version": ""},
  "scene": 0,
  "scenes": [{"nodes": [0]}],
  "nodes": [{"name": "", "mesh": 0, "skin": 0, "weights": [0.0], "children": [0],
    "translation": [0.0, 0.0, 0.0], "rotation": [0.0, 0.0, 0.0, 0.0], "scale": [0.0, 0.0, 0.0],
    "matrix": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    "extensions": {"EXT_mesh_gpu_instancing": {"!attributes": {"TRANSLATION": 0, "ROTATION": 0, "SCALE": 0}}}}],
  "meshes": [{"name": "", "weights": [0.0], "!primitives": [{"indices": 0, "mode": 0, "targets": [{"POSITION": 0}],
    "!attributes": {"POSITION": 0, "JOINTS_0": 0, "WEIGHTS_0": 0, "JOINTS_1": 0, "WEIGHTS_1": 0},
    "extensions": {"KHR_draco_mesh_compression": {"!bufferView": 0,
      "!attributes": {"!POSITION": 0, "JOINTS_0": 0, "WEIGHTS_0": 0, "JOINTS_1": 0, "WEIGHTS_1": 0}}}}]}],
  "skins": [{"!joints": [0], "inverseBindMatrices": 0}],
  "accessors": [{"bufferView": 0, "byteOffset": 0, "!componentType": 0, "normalized": false, "!count": 0,
    "!type": "", "sparse": {"!count": 0, "!values": {"!bufferView": 0, "byteOffset": 0},
                            "!indices": {"!bufferView": 0, "byteOffset": 0, "!componentType": 0}}}],
  "bufferViews": [{"!buffer": 0, "byteOffset": 0, "!byteLength": 0, "byteStride": 0, "extensions": {
    "EXT_meshopt_compression": {"!buffer": 0, "byteOffset": 0, "!byteLength": 0, "!byteStride": 0, "!count": 0,
                                "!mode": "", "filter": ""},
    "KHR_meshopt_compression": {"!buffer": 0, "byteOffset": 0, "!byteLength": 0, "!byteStride": 0, "!count": 0,
                                "!mode": "", "filter": ""}}}],
  "buffers": [{"uri": "", "!byteLength": 0}],
  "extensionsRequired": [""]
})";

[[noreturn]] void mismatch(const std::string& path, std::string_view wanted) {
  throw GltfFault{fmt::format("{} must be {}", path.empty() ? "a glTF file" : path, wanted)};
}

Json whole_number(const Json& value, const std::string& path) {
  constexpr int most = std::numeric_limits<int>::max();
  const double number = value.is_number() ? value.get<double>() : -1;
  if (!(number >= 0 && number <= most) || number != static_cast<int>(number)) {
    mismatch(path, fmt::format("a whole number from 0 to {}", most));
  }
  return static_cast<unsigned>(number);
}

Json in_shape(const Json& value, const Json& shape, const std::string& path);

Json object_in_shape(const Json& value, const Json& shape, const std::string& path) {
  if (!value.is_object()) mismatch(path, "a JSON object");
  Json kept = Json::object();
  for (const auto& [marked, part_shape] : shape.items()) {
    const std::string key = marked.substr(marked.starts_with('!') ? 1 : 0);
    const auto part = value.find(key);
    // A name changes no geometry, so one of another type is as good as none.
    if (part != value.end() && !part->is_null() && (key != "name" || part->is_string())) {
      kept[key] = in_shape(*part, part_shape, path.empty() ? key : fmt::format("{}.{}", path, key));
    } else if (key != marked) {
      throw GltfFault{fmt::format("{} has no '{}'", path.empty() ? "this is not glTF: it" : path, key)};
    }
  }
  return kept;
}

Json list_in_shape(const Json& value, const Json& shape, const std::string& path) {
  if (!value.is_array() || (shape.size() > 1 && value.size() != shape.size())) {
    mismatch(path, shape.size() > 1 ? fmt::format("a list of {} numbers", shape.size()) : "a list");
  }
  Json kept = Json::array();
  for (const Json& item : value)
    kept.push_back(in_shape(item, shape[0], fmt::format("{}[{}]", path, kept.size())));
  return kept;
}

Json in_shape(const Json& value, const Json& shape, const std::string& path) {
  if (shape.is_object()) return object_in_shape(value, shape, path);
  if (shape.is_array()) return list_in_shape(value, shape, path);
  if (shape.is_number_integer()) return whole_number(value, path);
  if (shape.is_number() ? !value.is_number() : value.type() != shape.type()) {
    mismatch(path, fmt::format("a {}", shape.type_name()));
  }
  return value;
}

/// Neither parsing nor destroying recurses, so nesting needs no limit.
Json parse_json(std::string_view text, const Source* source, Diagnostics& diagnostics) {
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::size_t offset = std::min(std::max<std::size_t>(error.byte, 1) - 1, text.size());
    diagnostics.stop(TextCursor{text, {source}}.locate(offset),
                     fmt::format("a glTF file must be JSON: {}", json_cause(error.what())));
  } catch (const Json::exception& error) {
    throw GltfFault{fmt::format("a glTF file must be JSON: {}", json_cause(error.what()))};
  }
}

void check_version(const Json& file) {
  const Json::json_pointer pointer{"/asset/version"};
  if (!file.contains(pointer) || !file[pointer].is_string()) return;
  const auto& version = file[pointer].get_ref<const std::string&>();
  if (!version.starts_with("2.")) {
    throw GltfFault{fmt::format("this is glTF version {}; export the level as glTF 2.0", in_quotes(version))};
  }
}

std::vector<GltfBuffer> take_buffers(Json& file) {
  std::vector<GltfBuffer> buffers;
  for (Json& buffer : file.emplace("buffers", Json::array()).first.value()) {
    std::string uri = buffer.value("uri", "");
    constexpr std::string_view base64 = ";base64,";
    if (const std::size_t mark = uri.find(base64); uri.starts_with("data:") && mark != std::string::npos) {
      // tinygltf knows only a few media types.
      buffer["uri"] = uri.replace(0, mark, "data:application/octet-stream");
      uri = "data:";
    } else {
      buffer["uri"] = std::to_string(buffers.size());
    }
    buffers.push_back({std::move(uri), buffer["byteLength"].get<std::uint64_t>()});
  }
  return buffers;
}

}  // namespace

GltfJson read_gltf_json(std::string_view text, const Source* source, Diagnostics& diagnostics) {
  Json file = parse_json(text, source, diagnostics);
  check_version(file);
  check_required_extensions(file);
  file = in_shape(file, Json::parse(geometry_shape), "");
  choose_compressed_or_plain(file);
  std::vector<GltfBuffer> buffers = take_buffers(file);
  return {file.dump(), std::move(buffers)};
}

}  // namespace infinity
