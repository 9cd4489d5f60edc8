#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tinygltf {
class Model;
struct Primitive;
}  // namespace tinygltf

namespace infinity {

/// Unpacks compressed data when it is first needed, into new buffers of the model. Throws GltfFault.
class GltfUnpacker {
 public:
  explicit GltfUnpacker(tinygltf::Model& model) : model_(model) {}

  /// Makes plain those views of an accessor that meshopt has compressed.
  void unpack_meshopt(int accessor);

  /// Gives a primitive that Draco has compressed plain accessors.
  void unpack_draco(tinygltf::Primitive& primitive);

 private:
  void unpack_view(int index);
  std::vector<unsigned char> allocate(std::uint64_t bytes);
  int add_buffer(std::vector<unsigned char> bytes);
  int add_accessor(std::vector<unsigned char> bytes, int component_type, int type, std::size_t count,
                   bool normalized);

  tinygltf::Model& model_;
  std::uint64_t unpacked_ = 0;
};

}  // namespace infinity
