#include "support/samples.hpp"

#include <cstdint>

#include <fmt/format.h>

namespace infinity::test {

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::string_view group = bytes.substr(i, 3);
    unsigned bits = 0;
    for (std::size_t k = 0; k < 3; ++k)
      bits = bits << 8U | (k < group.size() ? static_cast<unsigned char>(group[k]) : 0U);
    for (std::size_t k = 0; k < 4; ++k) text += k <= group.size() ? digits[bits >> (18 - 6 * k) & 63U] : '=';
  }
  return text;
}

void GltfSample::add_view(const std::string& bytes) {
  views +=
      fmt::format(R"(, {{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", buffer.size(), bytes.size());
  buffer += bytes;
}

std::string GltfSample::json(std::string_view uri) const {
  return fmt::format(R"({{"asset": {{"version": "2.0"}},
"buffers": [{{{}"byteLength": {}}}{}],
"bufferViews": [{}],
"accessors": [{}, {}],
"meshes": [{{"primitives": [{}]}}],
"nodes": [{}],
{}}})",
                     uri.empty() ? "" : fmt::format(R"("uri": "{}", )", uri), buffer.size(), more_buffers,
                     views, positions, accessors, primitives, nodes, rest);
}

std::string GltfSample::glb() const {
  const auto word = [](std::size_t value) { return packed({static_cast<std::uint32_t>(value)}); };
  const auto chunk = [&](const std::string& type, std::string bytes, char padding) {
    bytes.resize((bytes.size() + 3) / 4 * 4, padding);
    return word(bytes.size()) + type + bytes;
  };
  const std::string chunks = chunk("JSON", json(""), ' ') + chunk({"BIN\0", 4}, buffer, '\0');
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

GltfSample sparse_sample() {
  GltfSample file;
  file.add_view(packed<std::uint32_t>({3}));
  file.add_view(packed<float>({8, 2, 4}));
  file.positions.back() = ',';
  file.positions +=
      R"("sparse": {"count": 1, "indices": {"bufferView": 2, "componentType": 5125}, "values": {"bufferView": 3}}})";
  return file;
}

GltfSample instanced_sample() {
  GltfSample file;
  file.add_view(packed<float>({0, 0, 0, 20, 0, 0}));
  file.add_view(packed<std::int8_t>({0, 0, 0, 127, 0, 127, 0, 0}));
  file.accessors += R"(, {"bufferView": 2, "componentType": 5126, "count": 2, "type": "VEC3"},
    {"bufferView": 3, "componentType": 5120, "normalized": true, "count": 2, "type": "VEC4"})";
  file.nodes =
      R"({"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2, "ROTATION": 3}}}})";
  file.rest += R"(, "extensionsRequired": ["EXT_mesh_gpu_instancing"])";
  return file;
}

}  // namespace infinity::test
