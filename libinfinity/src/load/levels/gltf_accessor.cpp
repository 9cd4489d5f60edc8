#include "load/levels/gltf_accessor.hpp"

#include <algorithm>
#include <bit>

#include <tiny_gltf.h>

namespace infinity {

GltfAccessor::GltfAccessor(const tinygltf::Model& model, int index, std::size_t width)
    : name_(fmt::format("accessors[{}]", index)) {
  const tinygltf::Accessor& accessor = item_of(model.accessors, index, "accessors");
  const int type = width == 1    ? TINYGLTF_TYPE_SCALAR
                   : width == 16 ? TINYGLTF_TYPE_MAT4
                                 : static_cast<int>(width);
  if (accessor.type != type) {
    throw GltfFault{fmt::format("{} must be of type {}", name_,
                                width == 1    ? "SCALAR"
                                : width == 16 ? "MAT4"
                                              : fmt::format("VEC{}", width))};
  }
  size_ = accessor.count;
  component_type_ = accessor.componentType;
  component_size_ = size_of_component(component_type_);
  normalized_ = accessor.normalized;
  if (accessor.bufferView >= 0) {
    dense_ = elements_in(model, accessor.bufferView, accessor.byteOffset, size_, width * component_size_);
  } else if (!accessor.sparse.isSparse) {
    throw GltfFault{name_ + " has no data"};
  }
  if (accessor.sparse.isSparse) read_sparse(model, index, width);
}

bool GltfAccessor::holds_indices() const {
  return !normalized_ && (component_type_ == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE ||
                          component_type_ == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
                          component_type_ == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
}

double GltfAccessor::at(std::size_t element, std::size_t component) const {
  const auto sparse = std::lower_bound(sparse_indices_.begin(), sparse_indices_.end(), element);
  const bool is_sparse = sparse != sparse_indices_.end() && *sparse == element;
  const Elements& from = is_sparse ? sparse_ : dense_;
  if (from.bytes.empty()) return 0;
  const std::size_t row = is_sparse ? static_cast<std::size_t>(sparse - sparse_indices_.begin()) : element;
  const std::uint32_t bits =
      little_endian(from.bytes.substr(row * from.stride + component * component_size_, component_size_));
  const auto scaled = [&](double value, double most) {
    return normalized_ ? std::max(value / most, -1.0) : value;
  };
  switch (component_type_) {
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return std::bit_cast<float>(bits);
    case TINYGLTF_COMPONENT_TYPE_BYTE: return scaled(static_cast<std::int8_t>(bits), 127);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return scaled(bits, 255);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return scaled(static_cast<std::int16_t>(bits), 32767);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return scaled(bits, 65535);
    default: return bits;
  }
}

/// Every count and offset is under 2^31 and a stride under 2^8, so no sum or product here overflows.
GltfAccessor::Elements GltfAccessor::elements_in(const tinygltf::Model& model, int view_index,
                                                 std::size_t offset, std::size_t count,
                                                 std::size_t element_size) const {
  const tinygltf::BufferView& view = item_of(model.bufferViews, view_index, "bufferViews");
  const std::vector<unsigned char>& buffer = item_of(model.buffers, view.buffer, "buffers").data;
  if (std::uint64_t{view.byteOffset} + view.byteLength > buffer.size()) {
    throw GltfFault{
        fmt::format("bufferViews[{}] reaches past the end of buffers[{}]", view_index, view.buffer)};
  }
  const std::size_t stride = view.byteStride == 0 ? element_size : view.byteStride;
  if (stride < element_size) {
    throw GltfFault{fmt::format("the elements of {} are wider than the 'byteStride' of bufferViews[{}]",
                                name_, view_index)};
  }
  if (count == 0) return {};
  if (offset + std::uint64_t{count - 1} * stride + element_size > view.byteLength) {
    throw GltfFault{fmt::format("{} reaches past the end of bufferViews[{}]", name_, view_index)};
  }
  const std::string_view bytes{reinterpret_cast<const char*>(buffer.data()), buffer.size()};
  return {bytes.substr(view.byteOffset + offset, view.byteLength - offset), stride};
}

std::size_t GltfAccessor::size_of_component(int type) const {
  if (type < TINYGLTF_COMPONENT_TYPE_BYTE || type > TINYGLTF_COMPONENT_TYPE_FLOAT ||
      type == TINYGLTF_COMPONENT_TYPE_INT) {
    throw GltfFault{fmt::format("{} has the unknown 'componentType' {}", name_, type)};
  }
  return static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type)));
}

void GltfAccessor::read_sparse(const tinygltf::Model& model, int index, std::size_t width) {
  const auto& sparse = item_of(model.accessors, index, "accessors").sparse;
  const auto count = static_cast<std::size_t>(sparse.count);
  const std::size_t index_size = size_of_component(sparse.indices.componentType);
  const Elements indices =
      elements_in(model, sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                  count, index_size);
  sparse_ = elements_in(model, sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                        count, width * component_size_);
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t element = little_endian(indices.bytes.substr(i * indices.stride, index_size));
    if (element >= size_ || (i > 0 && element <= sparse_indices_.back())) {
      throw GltfFault{
          fmt::format("the sparse indices of {} must rise and stay below its count of {}", name_, size_)};
    }
    sparse_indices_.push_back(element);
  }
}

}  // namespace infinity
