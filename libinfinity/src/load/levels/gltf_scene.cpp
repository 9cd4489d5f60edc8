#include "load/levels/gltf_scene.hpp"

#include <array>
#include <map>
#include <optional>

#include <tiny_gltf.h>

#include "load/levels/gltf_accessor.hpp"
#include "load/text/limits.hpp"

namespace infinity {
namespace {

/// The images of the three axes and of the origin. It needs only + - * /, so its bits are portable.
struct Transform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  Vec3 turn(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 move(Vec3 v) const { return turn(v) + origin; }
  Transform after(const Transform& first) const {
    return {turn(first.x), turn(first.y), turn(first.z), move(first.origin)};
  }
  bool mirrors() const { return dot(cross(x, y), z) < 0; }
};

struct Pose {
  Vec3 translation;
  Vec3 axis;  ///< with `w`, a quaternion of any length
  double w = 1;
  Vec3 scale{1, 1, 1};
};

Transform transform_of(const Pose& pose) {
  const double norm = length_squared(pose.axis) + pose.w * pose.w;
  const double k = norm > 0 ? 2 / norm : 0;
  const auto turn = [&](Vec3 v) { return v + cross(pose.axis, cross(pose.axis, v) + v * pose.w) * k; };
  return {turn({1, 0, 0}) * pose.scale.x, turn({0, 1, 0}) * pose.scale.y, turn({0, 0, 1}) * pose.scale.z,
          pose.translation};
}

Transform transform_of(const tinygltf::Node& node) {
  const auto vector = [](const std::vector<double>& numbers, std::size_t first, Vec3 fallback = {}) {
    return numbers.empty() ? fallback : Vec3{numbers[first], numbers[first + 1], numbers[first + 2]};
  };
  if (!node.matrix.empty()) {
    return {vector(node.matrix, 0), vector(node.matrix, 4), vector(node.matrix, 8), vector(node.matrix, 12)};
  }
  return transform_of(Pose{vector(node.translation, 0), vector(node.rotation, 0),
                           node.rotation.empty() ? 1 : node.rotation[3], vector(node.scale, 0, {1, 1, 1})});
}

Vec3 vector_at(const GltfAccessor& accessor, std::size_t i) {
  return {accessor.at(i, 0), accessor.at(i, 1), accessor.at(i, 2)};
}

/// The accessors of EXT_mesh_gpu_instancing. With none, a node shows its mesh once.
struct Instances {
  const GltfAccessor* translation = nullptr;
  const GltfAccessor* rotation = nullptr;
  const GltfAccessor* scale = nullptr;
  std::size_t count = 1;

  Pose pose(std::size_t i) const {
    Pose pose;
    if (translation != nullptr) pose.translation = vector_at(*translation, i);
    if (rotation != nullptr) pose.axis = vector_at(*rotation, i);
    if (rotation != nullptr) pose.w = rotation->at(i, 3);
    if (scale != nullptr) pose.scale = vector_at(*scale, i);
    return pose;
  }
};

/// The triangles of a primitive, not yet read.
struct Surface {
  const GltfAccessor* positions = nullptr;
  const GltfAccessor* indices = nullptr;
  int mode = TINYGLTF_MODE_TRIANGLES;
  std::size_t count = 0;

  Vec3 corner(std::size_t i) const {
    const std::size_t vertex = indices != nullptr ? static_cast<std::size_t>(indices->at(i)) : i;
    if (vertex >= positions->size()) {
      throw GltfFault{fmt::format("{} names vertex {}, but {} has {}", indices->name(), vertex,
                                  positions->name(), positions->size())};
    }
    return vector_at(*positions, vertex);
  }

  Triangle triangle(std::size_t i) const {
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP)
      return {corner(i), corner(i + 1 + i % 2), corner(i + 2 - i % 2)};
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return {corner(i + 1), corner(i + 2), corner(0)};
    return {corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)};
  }
};

struct Mesh {
  std::vector<Surface> surfaces;  ///< none is empty
  std::uint64_t triangles = 0;
};

struct Placement {
  int node = 0;
  Transform transform;
  const Mesh* mesh = nullptr;
  Instances instances;
};

/// Counts all the triangles before it reads one, so a small file cannot ask for much memory.
class SceneReader {
 public:
  explicit SceneReader(const tinygltf::Model& model) : model_(model) {}

  std::vector<Triangle> read() {
    place_nodes();
    std::vector<Triangle> triangles;
    triangles.reserve(triangle_count_);
    for (const Placement& placement : placements_) {
      for (std::size_t i = 0; i < placement.instances.count; ++i) {
        add_instance(placement, placement.transform.after(transform_of(placement.instances.pose(i))),
                     triangles);
      }
    }
    return triangles;
  }

 private:
  /// Without a scene, every node that is nobody's child.
  std::vector<int> roots() const {
    if (!model_.scenes.empty())
      return item_of(model_.scenes, std::max(model_.defaultScene, 0), "scenes").nodes;
    std::vector<bool> is_child(model_.nodes.size());
    for (const tinygltf::Node& node : model_.nodes) {
      for (const int child : node.children) {
        item_of(model_.nodes, child, "nodes");
        is_child[child] = true;
      }
    }
    std::vector<int> roots;
    for (std::size_t i = 0; i < is_child.size(); ++i) {
      if (!is_child[i]) roots.push_back(static_cast<int>(i));
    }
    return roots;
  }

  void place_nodes() {
    std::vector<std::pair<int, Transform>> waiting;
    const auto wait_for = [&](const std::vector<int>& nodes, const Transform& parent) {
      for (std::size_t i = nodes.size(); i-- > 0;) waiting.emplace_back(nodes[i], parent);
    };
    std::vector<bool> seen(model_.nodes.size());
    for (wait_for(roots(), {}); !waiting.empty();) {
      const auto [index, parent] = waiting.back();
      waiting.pop_back();
      const tinygltf::Node& node = item_of(model_.nodes, index, "nodes");
      if (seen[index])
        throw GltfFault{fmt::format("nodes[{}] is its own ancestor or has two parents", index)};
      seen[index] = true;
      const Transform transform = parent.after(transform_of(node));
      if (node.mesh >= 0) place({index, transform, &mesh(node.mesh), instances_of(node, index)});
      wait_for(node.children, transform);
    }
  }

  void place(const Placement& placement) {
    const std::uint64_t each = placement.mesh->triangles;
    if (each == 0) return;
    if (placement.instances.count > (max_triangles - triangle_count_) / each) {
      throw GltfFault{
          fmt::format("with nodes[{}] the level is over the limit of 5 million triangles", placement.node)};
    }
    triangle_count_ += placement.instances.count * each;
    placements_.push_back(placement);
  }

  const GltfAccessor& accessor(int index, std::size_t width) {
    const auto [entry, is_new] = accessors_.try_emplace({index, width}, model_, index, width);
    if (is_new) sparse_count_ += entry->second.sparse_size();
    if (sparse_count_ > 3 * max_triangles)
      throw GltfFault{"the level is over the limit of 15 million sparse values"};
    return entry->second;
  }

  Instances instances_of(const tinygltf::Node& node, int index) {
    const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
    if (extension == node.extensions.end() || !extension->second.Has("attributes")) return {};
    const tinygltf::Value& attributes = extension->second.Get("attributes");
    std::optional<std::size_t> count;
    const auto attribute = [&](const std::string& name, std::size_t width) -> const GltfAccessor* {
      if (!attributes.Has(name)) return nullptr;
      const GltfAccessor& values = accessor(attributes.Get(name).GetNumberAsInt(), width);
      if (count && count != values.size()) {
        throw GltfFault{fmt::format("the instance attributes of nodes[{}] differ in count", index)};
      }
      count = values.size();
      return &values;
    };
    return {attribute("TRANSLATION", 3), attribute("ROTATION", 4), attribute("SCALE", 3), count.value_or(1)};
  }

  /// Points and lines block nothing.
  Surface surface_of(const tinygltf::Primitive& primitive, int mesh_index) {
    const auto position = primitive.attributes.find("POSITION");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || position == primitive.attributes.end()) return {};
    if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
      throw GltfFault{fmt::format("meshes[{}] has the unknown 'mode' {}", mesh_index, primitive.mode)};
    }
    Surface surface{&accessor(position->second, 3),
                    primitive.indices < 0 ? nullptr : &accessor(primitive.indices, 1), primitive.mode};
    if (surface.indices != nullptr && !surface.indices->holds_indices()) {
      throw GltfFault{surface.indices->name() + " is used for indices, so it must hold unsigned integers"};
    }
    const GltfAccessor& corners = surface.indices != nullptr ? *surface.indices : *surface.positions;
    const bool is_list = primitive.mode == TINYGLTF_MODE_TRIANGLES;
    if (is_list && corners.size() % 3 != 0) {
      throw GltfFault{fmt::format("{} has {} corners, which is no whole number of triangles", corners.name(),
                                  corners.size())};
    }
    surface.count = is_list ? corners.size() / 3 : std::max<std::size_t>(corners.size(), 2) - 2;
    return surface;
  }

  const Mesh& mesh(int index) {
    const auto [entry, is_new] = meshes_.try_emplace(index);
    if (!is_new) return entry->second;
    for (const tinygltf::Primitive& primitive : item_of(model_.meshes, index, "meshes").primitives) {
      const Surface surface = surface_of(primitive, index);
      if (surface.count > 0) entry->second.surfaces.push_back(surface);
      entry->second.triangles += surface.count;
    }
    return entry->second;
  }

  static void add_instance(const Placement& placement, const Transform& transform,
                           std::vector<Triangle>& triangles) {
    const auto move = [&](Vec3 v) {
      const Vec3 moved = transform.move(v);
      if (!(length_squared(moved) <= farthest_coordinate * farthest_coordinate)) {
        throw GltfFault{
            fmt::format("nodes[{}] has a vertex that is infinite or not a number", placement.node)};
      }
      return moved;
    };
    const bool mirrors = transform.mirrors();
    for (const Surface& surface : placement.mesh->surfaces) {
      for (std::size_t i = 0; i < surface.count; ++i) {
        const auto [a, b, c] = surface.triangle(i);
        triangles.push_back({move(a), move(mirrors ? c : b), move(mirrors ? b : c)});
      }
    }
  }

  const tinygltf::Model& model_;
  std::map<std::pair<int, std::size_t>, GltfAccessor> accessors_;
  std::map<int, Mesh> meshes_;
  std::vector<Placement> placements_;
  std::size_t triangle_count_ = 0;
  std::size_t sparse_count_ = 0;
};

}  // namespace

std::vector<Triangle> scene_triangles(const tinygltf::Model& model) {
  return SceneReader{model}.read();
}

}  // namespace infinity
