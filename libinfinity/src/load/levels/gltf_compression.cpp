#include "load/levels/gltf_compression.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <span>

#include <draco/attributes/attribute_quantization_transform.h>
#include <draco/compression/decode.h>
#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include "load/levels/gltf_accessor.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"

namespace infinity {
namespace {

static_assert(std::endian::native == std::endian::little,
              "both libraries write numbers as the machine has them");

std::span<const unsigned char> bytes_in(const tinygltf::Model& model, int buffer, std::size_t offset,
                                        std::size_t length, int view) {
  const std::vector<unsigned char>& data = item_of(model.buffers, buffer, "buffers").data;
  if (std::uint64_t{offset} + length > data.size())
    throw GltfFault{fmt::format("bufferViews[{}] reaches past the end of buffers[{}]", view, buffer)};
  return std::span{data}.subspan(offset, length);
}

/// The library asserts these conditions, and does not test them.
bool is_meshopt_layout(std::string_view mode, std::string_view filter, std::size_t count,
                       std::size_t stride) {
  if (mode != "ATTRIBUTES") {
    return (stride == 2 || stride == 4) && filter == "NONE" &&
           (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
  }
  return stride > 0 && stride <= 256 && stride % 4 == 0 &&
         (filter == "NONE" || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
          (filter == "QUATERNION" && stride == 8));
}

int component_type_of(draco::DataType type) {
  switch (type) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: return -1;
  }
}

/// Draco would do this itself, but with a fused multiply-add on some machines and not on others.
void dequantise(const draco::AttributeQuantizationTransform& grid, std::size_t width,
                std::vector<unsigned char>& bytes) {
  const float step =
      grid.range() / static_cast<float>((1U << static_cast<unsigned>(grid.quantization_bits())) - 1);
  for (std::size_t i = 0; i < bytes.size() / sizeof(float); ++i) {
    std::int32_t steps = 0;
    std::memcpy(&steps, &bytes[i * sizeof steps], sizeof steps);
    const float value = static_cast<float>(steps) * step + grid.min_value(static_cast<int>(i % width));
    std::memcpy(&bytes[i * sizeof value], &value, sizeof value);
  }
}

std::unique_ptr<draco::Mesh> decode_draco(const tinygltf::Model& model, int index, bool keep_quantised) {
  const tinygltf::BufferView& view = item_of(model.bufferViews, index, "bufferViews");
  const std::span<const unsigned char> packed =
      bytes_in(model, view.buffer, view.byteOffset, view.byteLength, index);
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
  draco::Decoder decoder;
  if (keep_quantised) decoder.SetSkipAttributeTransform(draco::GeometryAttribute::POSITION);
  draco::StatusOr<std::unique_ptr<draco::Mesh>> mesh = decoder.DecodeMeshFromBuffer(&buffer);
  if (!mesh.ok()) {
    throw GltfFault{
        fmt::format("bufferViews[{}] is no sound Draco mesh: {}", index, mesh.status().error_msg_string())};
  }
  return std::move(mesh).value();
}

}  // namespace

void GltfUnpacker::unpack_meshopt(int accessor) {
  const tinygltf::Accessor& used = item_of(model_.accessors, accessor, "accessors");
  if (used.bufferView >= 0) unpack_view(used.bufferView);
  if (!used.sparse.isSparse) return;
  unpack_view(used.sparse.indices.bufferView);
  unpack_view(used.sparse.values.bufferView);
}

void GltfUnpacker::unpack_view(int index) {
  item_of(model_.bufferViews, index, "bufferViews");
  tinygltf::BufferView& view = model_.bufferViews[index];
  const auto extension = view.extensions.find(meshopt_extension);
  if (extension == view.extensions.end()) return;
  const tinygltf::Value& keys = extension->second;
  const auto number = [&](const char* key) -> std::size_t {
    return keys.Has(key) ? keys.Get(key).GetNumberAsInt() : 0;
  };
  const std::string mode = keys.Get("mode").Get<std::string>();
  const std::string filter = keys.Has("filter") ? keys.Get("filter").Get<std::string>() : "NONE";
  const std::size_t count = number("count");
  const std::size_t stride = number("byteStride");
  if (count == 0 || !is_meshopt_layout(mode, filter, count, stride)) {
    throw GltfFault{fmt::format(
        "bufferViews[{}] has a meshopt 'mode', 'filter', 'count' and 'byteStride' that do not go together",
        index)};
  }
  const std::span<const unsigned char> packed =
      bytes_in(model_, static_cast<int>(number("buffer")), number("byteOffset"), number("byteLength"), index);
  std::vector<unsigned char> plain = allocate(std::uint64_t{count} * stride);
  int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) =
      meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
  if (decode(plain.data(), count, stride, packed.data(), packed.size()) != 0) {
    throw GltfFault{fmt::format(
        "the meshopt data of bufferViews[{}] is damaged, or newer than this build's meshoptimizer", index)};
  }
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(plain.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(plain.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(plain.data(), count, stride);
  view.extensions.erase(extension);
  view.byteOffset = 0;
  view.buffer = add_buffer(std::move(plain));
}

void GltfUnpacker::unpack_draco(tinygltf::Primitive& primitive) {
  const auto extension = primitive.extensions.find(draco_extension);
  if (extension == primitive.extensions.end()) return;
  const int view = extension->second.Get("bufferView").GetNumberAsInt();
  const auto position = primitive.attributes.find("POSITION");
  if (position == primitive.attributes.end()) return;
  const bool is_float =
      item_of(model_.accessors, position->second, "accessors").componentType == TINYGLTF_COMPONENT_TYPE_FLOAT;
  const std::unique_ptr<draco::Mesh> mesh = decode_draco(model_, view, is_float);
  const tinygltf::Value& ids = extension->second.Get("attributes");
  for (auto& [name, accessor] : primitive.attributes) {
    if (!ids.Has(name)) continue;
    const draco::PointAttribute* values = name == "POSITION"
                                              ? mesh->GetNamedAttribute(draco::GeometryAttribute::POSITION)
                                              : mesh->GetAttributeByUniqueId(ids.Get(name).GetNumberAsInt());
    draco::AttributeQuantizationTransform grid;
    const bool is_quantised =
        values != nullptr && name == "POSITION" && is_float && grid.InitFromAttribute(*values);
    const int type = is_quantised        ? TINYGLTF_COMPONENT_TYPE_FLOAT
                     : values != nullptr ? component_type_of(values->data_type())
                                         : -1;
    if (type < 0)
      throw GltfFault{fmt::format("the Draco mesh in bufferViews[{}] has no usable {}", view, name)};
    const auto size = static_cast<std::size_t>(values->byte_stride());
    std::vector<unsigned char> bytes = allocate(std::uint64_t{mesh->num_points()} * size);
    for (draco::PointIndex i{0}; i < mesh->num_points(); ++i) {
      if (values->mapped_index(i).value() >= values->size())
        throw GltfFault{fmt::format("the Draco mesh in bufferViews[{}] lacks a vertex's {}", view, name)};
      values->GetMappedValue(i, &bytes[i.value() * size]);
    }
    if (is_quantised) dequantise(grid, values->num_components(), bytes);
    accessor = add_accessor(std::move(bytes), type, values->num_components(), mesh->num_points(),
                            item_of(model_.accessors, accessor, "accessors").normalized);
  }
  using Corners = std::array<std::uint32_t, 3>;
  std::vector<unsigned char> corners = allocate(std::uint64_t{mesh->num_faces()} * sizeof(Corners));
  for (draco::FaceIndex i{0}; i < mesh->num_faces(); ++i) {
    const auto& [a, b, c] = mesh->face(i);
    const Corners face{a.value(), b.value(), c.value()};
    std::memcpy(&corners[i.value() * sizeof face], face.data(), sizeof face);
  }
  primitive.indices = add_accessor(std::move(corners), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                   TINYGLTF_TYPE_SCALAR, std::size_t{3} * mesh->num_faces(), false);
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.extensions.erase(extension);
}

std::vector<unsigned char> GltfUnpacker::allocate(std::uint64_t bytes) {
  unpacked_ += bytes;
  if (unpacked_ > max_level_bytes) throw GltfFault{"once unpacked " + too_large_message(max_level_bytes)};
  return std::vector<unsigned char>(bytes);
}

int GltfUnpacker::add_buffer(std::vector<unsigned char> bytes) {
  // Accessors that are in use point into the earlier buffers' bytes.
  static_assert(std::is_nothrow_move_constructible_v<tinygltf::Buffer>);
  model_.buffers.emplace_back().data = std::move(bytes);
  return static_cast<int>(model_.buffers.size() - 1);
}

int GltfUnpacker::add_accessor(std::vector<unsigned char> bytes, int component_type, int type,
                               std::size_t count, bool normalized) {
  tinygltf::BufferView& view = model_.bufferViews.emplace_back();
  view.byteLength = bytes.size();
  view.buffer = add_buffer(std::move(bytes));
  tinygltf::Accessor& accessor = model_.accessors.emplace_back();
  accessor.bufferView = static_cast<int>(model_.bufferViews.size() - 1);
  accessor.componentType = component_type;
  accessor.type = type;
  accessor.count = count;
  accessor.normalized = normalized;
  return static_cast<int>(model_.accessors.size() - 1);
}

}  // namespace infinity
