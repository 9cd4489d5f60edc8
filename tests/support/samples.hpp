#pragma once

// Small files of each format, for the tests and as seeds for the fuzzers.

#include <bit>
#include <initializer_list>
#include <string>
#include <string_view>

namespace infinity::test {

/// The numbers as a glTF buffer holds them.
template <class Number>
std::string packed(std::initializer_list<Number> numbers) {
  static_assert(std::endian::native == std::endian::little);
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

std::string base64(std::string_view bytes);

/// The parts of a glTF file, as JSON. As it stands, it is a floor of two triangles from (0, 0, 0) to (8, 0,
/// 4).
struct GltfSample {
  /// Four corners, six indices, and room for what a test appends.
  std::string buffer =
      packed<float>({0, 0, 0, 0, 0, 4, 8, 0, 0, 8, 0, 4}) + packed<unsigned short>({0, 1, 2, 2, 1, 3});
  std::string views = R"({"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12})";
  std::string positions = R"({"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"})";
  std::string accessors = R"({"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"})";
  std::string primitives = R"({"attributes": {"POSITION": 0}, "indices": 1})";
  std::string nodes = R"({"mesh": 0})";
  std::string rest = R"("scenes": [{"nodes": [0]}])";
  std::string more_buffers;  ///< each after a comma

  /// Appends to the buffer, with a view of its own.
  void add_view(const std::string& bytes);

  /// With the buffer in the file of that name; with no name, in the binary chunk of a GLB file.
  std::string json(std::string_view uri) const;
  std::string embedded() const { return json("data:application/octet-stream;base64," + base64(buffer)); }
  std::string glb() const;
};

/// The floor with its last corner raised to (8, 2, 4) by a sparse accessor.
GltfSample sparse_sample();

/// The floor twice through EXT_mesh_gpu_instancing: as it is, and half a turn round Y at (20, 0, 0).
GltfSample instanced_sample();

inline constexpr std::string_view grid_sample = R"(type octile
height 6
width 8
map
@@@@@@@@
@......@
@.TT...@
@.TT.S.@
@....G..
@@@@@@@@
)";

/// As Blender writes it: in metres, Y up, with a quad.
inline constexpr std::string_view obj_sample = R"(# Blender 4.2.0
# www.blender.org
mtllib room.mtl
o Floor.001
v -10.000000 0.000000 10.000000 0.8 0.8 0.8
v 10.000000 0.000000 10.000000 0.8 0.8 0.8
v -10.000000 0.000000 -10.000000 0.8 0.8 0.8
v 10.000000 0.000000 -10.000000 0.8 0.8 0.8
vn -0.0000 1.0000 -0.0000
vt 0.000000 0.000000
s 0
usemtl Material.001
f 1/1/1 2/1/1 4/1/1 3/1/1
l 1 4
)";

inline constexpr std::string_view table_sample =
    "Name,health,Attack,Speed Bonus,Notes\n"
    "imp,80,12.5,1.05,\"small, \"\"quick\"\"\"\n"
    "오우거,1500,40,0.5,slow\n";

}  // namespace infinity::test
