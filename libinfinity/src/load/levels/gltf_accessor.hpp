#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "load/levels/gltf_json.hpp"

namespace tinygltf {
class Model;
}

namespace infinity {

/// The number in up to four bytes.
constexpr std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  return value;
}

/// An item of one of a glTF file's lists, which is called `name`. Throws GltfFault if there is none.
template <class Item>
const Item& item_of(const std::vector<Item>& list, int index, std::string_view name) {
  if (static_cast<std::size_t>(index) >= list.size()) {
    throw GltfFault{fmt::format("{}[{}] is used, but the file has {} of them", name, index, list.size())};
  }
  return list[static_cast<std::size_t>(index)];
}

/// A glTF accessor that is known to lie within its buffers. It reads them in place.
class GltfAccessor {
 public:
  /// `width` is the number of components that an element must have. Throws GltfFault.
  GltfAccessor(const tinygltf::Model& model, int index, std::size_t width);

  const std::string& name() const { return name_; }
  std::size_t size() const { return size_; }
  std::size_t sparse_size() const { return sparse_indices_.size(); }
  bool holds_indices() const;

  double at(std::size_t element, std::size_t component = 0) const;

 private:
  struct Elements {
    std::string_view bytes;
    std::size_t stride = 0;
  };

  Elements elements_in(const tinygltf::Model& model, int view_index, std::size_t offset, std::size_t count,
                       std::size_t element_size) const;
  std::size_t size_of_component(int type) const;
  void read_sparse(const tinygltf::Model& model, int index, std::size_t width);

  std::string name_;
  std::size_t size_ = 0;
  int component_type_ = 0;
  std::size_t component_size_ = 0;
  bool normalized_ = false;
  Elements dense_;  ///< empty for all zeros
  Elements sparse_;
  std::vector<std::uint32_t> sparse_indices_;  ///< rising
};

}  // namespace infinity
