#include "support/packed_samples.hpp"

#include <array>

#include <fmt/format.h>
#include <meshoptimizer.h>
#include <zip.h>

namespace infinity::test {

std::string zipped(const std::map<std::string, std::string>& parts) {
  zip_source_t* file = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(file);
  zip_t* archive = zip_open_from_source(file, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : parts) {
    const zip_int64_t index =
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
  }
  zip_close(archive);
  zip_stat_t whole;
  zip_source_stat(file, &whole);
  std::string bytes(whole.size, '\0');
  zip_source_open(file);
  zip_source_read(file, bytes.data(), bytes.size());
  zip_source_close(file);
  zip_source_free(file);
  return bytes;
}

std::string workbook_of(std::string_view sheet, std::string_view strings, std::string_view styles) {
  const auto link = [](std::string_view type, std::string_view target) {
    return fmt::format(R"(<Relationship Id="{0}" Type="relationships/{0}" Target="{1}"/>)", type, target);
  };
  return zipped(
      {{"_rels/.rels", "<Relationships>" + link("officeDocument", "/xl/book.xml") + "</Relationships>"},
       {"xl/book.xml",
        R"(<x:workbook><x:sheets><x:sheet name="A" r:id="worksheet"/></x:sheets></x:workbook>)"},
       {"xl/_rels/book.xml.rels", "<Relationships>" + link("worksheet", "../sheet.xml") +
                                      link("sharedStrings", "strings.xml") +
                                      link("styles", "/xl/styles.xml") + "</Relationships>"},
       {"sheet.xml", fmt::format("<worksheet>{}</worksheet>", sheet)},
       {"xl/strings.xml", fmt::format("<sst>{}</sst>", strings)},
       {"xl/styles.xml", fmt::format("<styleSheet>{}</styleSheet>", styles)}});
}

GltfSample draco_sample() {
  // From `draco_encoder -qp 14`, version 1.5.5.
  const std::string mesh = packed<unsigned char>(
      {68, 82, 65, 67,  79, 2,  2,   1,  1, 0, 0,   0,   4,  2, 0, 2, 0,  0,  1,   31, 255,
       1,  17, 1,  255, 0,  0,  1,   0,  9, 3, 0,   0,   2,  1, 1, 1, 0,  15, 3,   1,  48,
       47, 1,  16, 3,   0,  36, 130, 17, 0, 0, 128, 255, 63, 0, 0, 0, 0,  0,  255, 63, 0,
       0,  0,  0,  0,   0,  0,  0,   0,  0, 0, 0,   0,   0,  0, 0, 0, 65, 14});
  GltfSample file{.positions = R"({"componentType": 5126, "count": 4, "type": "VEC3"})",
                  .accessors = R"({"componentType": 5123, "count": 6, "type": "SCALAR"})",
                  .primitives = R"({"attributes": {"POSITION": 0}, "indices": 1, "extensions":
                      {"KHR_draco_mesh_compression": {"bufferView": 2, "attributes": {"POSITION": 0}}}})"};
  file.add_view(mesh);
  file.rest += R"(, "extensionsRequired": ["KHR_draco_mesh_compression"])";
  return file;
}

GltfSample meshopt_sample() {
  GltfSample file;
  std::array<unsigned char, 1024> bytes{};
  const std::array<unsigned, 6> corners{0, 1, 2, 2, 1, 3};
  const std::size_t vertices =
      meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), file.buffer.data(), 4, 12);
  const std::size_t indices =
      meshopt_encodeIndexBuffer(&bytes.at(vertices), bytes.size() - vertices, corners.data(), 6);
  file.buffer.assign(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(vertices + indices));
  file.more_buffers =
      R"(, {"byteLength": 60, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})";
  file.views = fmt::format(R"({{"buffer": 1, "byteLength": 48, "extensions": {{"EXT_meshopt_compression":
      {{"buffer": 0, "byteLength": {0}, "byteStride": 12, "count": 4, "mode": "ATTRIBUTES"}}}}}},
    {{"buffer": 1, "byteOffset": 48, "byteLength": 12, "extensions": {{"EXT_meshopt_compression":
      {{"buffer": 0, "byteOffset": {0}, "byteLength": {1}, "byteStride": 2, "count": 6, "mode": "TRIANGLES"}}}}}})",
                           vertices, indices);
  file.rest += R"(, "extensionsRequired": ["EXT_meshopt_compression"])";
  return file;
}

}  // namespace infinity::test
