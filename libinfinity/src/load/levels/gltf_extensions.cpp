#include "load/levels/gltf_extensions.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "load/levels/gltf_json.hpp"

namespace infinity {
namespace {

using Json = nlohmann::json;

/// Khronos's name for the same keys, with a later codec.
constexpr const char* later_meshopt = "KHR_meshopt_compression";

/// Those that are read, and those whose names say that they are about looks, sound, behaviour or metadata.
bool is_known_extension(std::string_view name) {
  constexpr auto read = std::to_array<std::string_view>({draco_extension, meshopt_extension, later_meshopt,
                                                         "KHR_mesh_quantization", "EXT_mesh_gpu_instancing"});
  constexpr auto harmless = std::to_array<std::string_view>(
      {"_material", "_texture", "_light", "_technique", "_image", "_visibility", "_selectability",
       "_hoverability", "_animation", "_interactivity", "_audio", "_xmp", "_metadata", "_features",
       "_camera"});
  return std::find(read.begin(), read.end(), name) != read.end() ||
         std::any_of(harmless.begin(), harmless.end(),
                     [&](std::string_view part) { return name.find(part) != std::string::npos; });
}

/// Adds the extensions that `part` or anything in it has.
void add_extensions_in(const Json& part, std::set<std::string>& names) {
  for (std::vector<const Json*> waiting{&part}; !waiting.empty();) {
    const Json& value = *waiting.back();
    waiting.pop_back();
    if (!value.is_structured()) continue;
    for (const Json& child : value) waiting.push_back(&child);
    if (const auto own = value.find("extensions"); own != value.end() && own->is_object()) {
      for (const auto& extension : own->items()) names.insert(extension.key());
    }
  }
}

bool has_plain_data(const Json& file, const Json& owner, const char* key) {
  return !owner.contains(key) || file.contains(Json::json_pointer{
                                     fmt::format("/accessors/{}/bufferView", owner[key].get<unsigned>())});
}

void choose_draco_or_plain(const Json& file, Json& primitive) {
  if (!primitive.contains("extensions") || !primitive["extensions"].contains(draco_extension)) return;
  const bool has_fallback =
      has_plain_data(file, primitive["attributes"], "POSITION") && has_plain_data(file, primitive, "indices");
  primitive.erase(has_fallback ? "extensions" : "indices");  // tinygltf refuses indices without a view
}

}  // namespace

void check_required_extensions(const Json& file) {
  const auto required = file.find("extensionsRequired");
  if (required == file.end() || !required->is_array()) return;
  constexpr auto ignored = std::to_array<std::string_view>(
      {"animations", "cameras", "images", "materials", "samplers", "textures"});
  std::set<std::string> on_looks;
  std::set<std::string> on_geometry;
  for (const auto& part : file.items()) {
    const bool is_ignored = std::find(ignored.begin(), ignored.end(), part.key()) != ignored.end();
    add_extensions_in(part.value(), is_ignored ? on_looks : on_geometry);
  }
  for (const Json& extension : *required) {
    if (!extension.is_string()) continue;
    const auto& name = extension.get_ref<const std::string&>();
    if (is_known_extension(name) || (on_looks.contains(name) && !on_geometry.contains(name))) continue;
    throw GltfFault{fmt::format(
        "the required extension {} is not supported, and may change geometry; export the level without it",
        in_quotes(name))};
  }
}

void choose_compressed_or_plain(Json& file) {
  for (Json& mesh : file.emplace("meshes", Json::array()).first.value()) {
    for (Json& primitive : mesh["primitives"]) choose_draco_or_plain(file, primitive);
  }
  const Json required = file.value("extensionsRequired", Json::array());
  const bool needs_later = std::find(required.begin(), required.end(), later_meshopt) != required.end();
  std::set<std::size_t> needed;
  std::set<std::size_t> fallbacks;
  for (Json& view : file.emplace("bufferViews", Json::array()).first.value()) {
    Json& extensions = view.emplace("extensions", Json::object()).first.value();
    if (needs_later && extensions.contains(later_meshopt))
      extensions[meshopt_extension] = Json(extensions[later_meshopt]);
    const bool is_compressed = extensions.contains(meshopt_extension);
    needed.insert((is_compressed ? extensions[meshopt_extension] : view)["buffer"].get<std::size_t>());
    if (is_compressed) fallbacks.insert(view["buffer"].get<std::size_t>());
  }
  Json& buffers = file.emplace("buffers", Json::array()).first.value();
  for (const std::size_t index : fallbacks) {
    if (index < buffers.size() && !needed.contains(index))
      buffers[index] = {{"uri", "data:;base64,AAAA"}, {"byteLength", 3U}};
  }
}

}  // namespace infinity
