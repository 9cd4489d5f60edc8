#include "load/levels/gltf_scene.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include <tiny_gltf.h>

#include "load/levels/gltf_accessor.hpp"
#include "load/levels/gltf_compression.hpp"
#include "load/levels/gltf_transform.hpp"
#include "load/text/limits.hpp"
#include "load/text/unpackers.hpp"

namespace infinity {
namespace {

NodeTransform transform_of(const tinygltf::Node& node) {
  const auto vector = [](const std::vector<double>& numbers, std::size_t first, Vec3 fallback = {}) {
    return numbers.empty() ? fallback : Vec3{numbers[first], numbers[first + 1], numbers[first + 2]};
  };
  if (!node.matrix.empty()) {
    return {vector(node.matrix, 0), vector(node.matrix, 4), vector(node.matrix, 8), vector(node.matrix, 12)};
  }
  return transform_of(NodePose{vector(node.translation, 0), vector(node.rotation, 0),
                               node.rotation.empty() ? 1 : node.rotation[3],
                               vector(node.scale, 0, {1, 1, 1})});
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

  NodePose pose(std::size_t i) const {
    NodePose pose;
    if (translation != nullptr) pose.translation = vector_at(*translation, i);
    if (rotation != nullptr) pose.axis = vector_at(*rotation, i);
    if (rotation != nullptr) pose.w = rotation->at(i, 3);
    if (scale != nullptr) pose.scale = vector_at(*scale, i);
    return pose;
  }
};

/// Up to four joints of each vertex, and its share in each.
struct Influences {
  const GltfAccessor* joints = nullptr;
  const GltfAccessor* weights = nullptr;
};

/// How a node bends its mesh when no animation plays.
struct Deformation {
  const std::vector<double>* weights = nullptr;        ///< of the morph targets
  const std::vector<NodeTransform>* joints = nullptr;  ///< each from the bind pose into the scene
};

/// The triangles of a primitive, not yet read. Its targets and influences have a value for every position.
struct Surface {
  const GltfAccessor* positions = nullptr;
  const GltfAccessor* indices = nullptr;
  int mode = TINYGLTF_MODE_TRIANGLES;
  std::size_t count = 0;
  std::vector<std::pair<std::size_t, const GltfAccessor*>> targets;  ///< each with the index of its weight
  std::vector<Influences> influences;

  Vec3 skinned(Vec3 point, std::size_t vertex, const std::vector<NodeTransform>& joints) const {
    Vec3 sum;
    double total = 0;
    for (const Influences& set : influences) {
      for (std::size_t k = 0; k < 4; ++k) {
        const double weight = set.weights->at(vertex, k);
        if (weight == 0) continue;
        const auto joint = static_cast<std::size_t>(set.joints->at(vertex, k));
        if (joint >= joints.size()) {
          throw GltfFault{fmt::format("{} names joint {}, but the skin has {}", set.joints->name(), joint,
                                      joints.size())};
        }
        sum += joints[joint].move(point) * weight;
        total += weight;
      }
    }
    return total != 0 ? sum / total : point;  // quantised weights do not add up to exactly 1
  }

  Vec3 corner(std::size_t i, const Deformation& deformation) const {
    const std::size_t vertex = indices != nullptr ? static_cast<std::size_t>(indices->at(i)) : i;
    if (vertex >= positions->size()) {
      throw GltfFault{fmt::format("{} names vertex {}, but {} has {}", indices->name(), vertex,
                                  positions->name(), positions->size())};
    }
    Vec3 point = vector_at(*positions, vertex);
    for (const auto& [index, offsets] : targets) {
      const double weight = index < deformation.weights->size() ? (*deformation.weights)[index] : 0;
      if (weight != 0) point += vector_at(*offsets, vertex) * weight;
    }
    return deformation.joints != nullptr ? skinned(point, vertex, *deformation.joints) : point;
  }

  Triangle triangle(std::size_t i, const Deformation& deformation) const {
    const auto at = [&](std::size_t k) { return corner(k, deformation); };
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) return {at(i), at(i + 1 + i % 2), at(i + 2 - i % 2)};
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return {at(i + 1), at(i + 2), at(0)};
    return {at(3 * i), at(3 * i + 1), at(3 * i + 2)};
  }
};

struct Mesh {
  std::vector<Surface> surfaces;  ///< none is empty
  std::uint64_t triangles = 0;
  std::uint64_t morphs = 0;  ///< triangles, once for each target
  bool has_joints = false;
};

struct Placement {
  int node = 0;
  NodeTransform transform;
  const Mesh* mesh = nullptr;
  Instances instances;
  Deformation deformation;
};

/// A node as the walk down from the roots finds it.
struct Visit {
  int node = 0;
  std::optional<std::size_t> parent;  ///< an earlier visit
  NodeTransform transform;            ///< into the scene
};

/// Counts all the triangles before it reads one, so a small file cannot ask for much memory.
class SceneReader {
 public:
  SceneReader(tinygltf::Model& model, LevelParts& parts) : model_(model), parts_(parts), unpacker_(model) {}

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
  std::vector<int> parentless_nodes() const {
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

  /// Depth first.
  std::vector<Visit> walk(const std::vector<int>& roots) const {
    std::vector<Visit> visits;
    std::vector<Visit> waiting;
    const auto wait_for = [&](const std::vector<int>& nodes, std::optional<std::size_t> parent) {
      for (std::size_t i = nodes.size(); i-- > 0;) waiting.push_back({nodes[i], parent});
    };
    std::vector<bool> seen(model_.nodes.size());
    for (wait_for(roots, {}); !waiting.empty();) {
      Visit visit = waiting.back();
      waiting.pop_back();
      const tinygltf::Node& node = item_of(model_.nodes, visit.node, "nodes");
      if (seen[visit.node])
        throw GltfFault{fmt::format("nodes[{}] is its own ancestor or has two parents", visit.node)};
      seen[visit.node] = true;
      visit.transform =
          (visit.parent ? visits[*visit.parent].transform : NodeTransform{}).after(transform_of(node));
      wait_for(node.children, visits.size());
      visits.push_back(visit);
    }
    return visits;
  }

  /// A node without a name has that of its mesh.
  const std::string& name_of(const Visit& visit) const {
    const tinygltf::Node& node = model_.nodes[visit.node];
    return node.name.empty() && node.mesh >= 0 ? item_of(model_.meshes, node.mesh, "meshes").name : node.name;
  }

  void place_nodes() {
    const std::vector<Visit> visits = walk(
        model_.scenes.empty() ? parentless_nodes()
                              : item_of(model_.scenes, std::max(model_.defaultScene, 0), "scenes").nodes);
    enum Meshes : std::uint8_t { None, LeftOut, Kept };
    std::vector<Meshes> below(visits.size());
    std::vector<LevelParts::Choice> choices;
    for (const Visit& visit : visits) {
      const LevelParts::Choice choice =
          parts_.choose(name_of(visit), visit.parent ? choices[*visit.parent] : LevelParts::Choice{});
      if (model_.nodes[visit.node].mesh >= 0) below[choices.size()] = parts_.keeps(choice) ? Kept : LeftOut;
      if (below[choices.size()] == Kept) place(placement_of(visit));
      choices.push_back(choice);
    }
    for (std::size_t i = visits.size(); i-- > 0;) {
      if (const std::optional<std::size_t> parent = visits[i].parent)
        below[*parent] = std::max(below[*parent], below[i]);
    }
    for (std::size_t i = 0; i < visits.size(); ++i) {
      if (below[i] != None) parts_.note(name_of(visits[i]), below[i] == Kept);
    }
  }

  /// Its joints alone place a skinned mesh, and its own node's transform does not count.
  Placement placement_of(const Visit& visit) {
    const tinygltf::Node& node = model_.nodes[visit.node];
    const Mesh& shape = mesh(node.mesh);
    const bool is_skinned = node.skin >= 0 && shape.has_joints;
    return {visit.node,
            is_skinned ? NodeTransform{} : visit.transform,
            &shape,
            instances_of(node, visit.node),
            {node.weights.empty() ? &model_.meshes[node.mesh].weights : &node.weights,
             is_skinned ? &joints_of(node.skin) : nullptr}};
  }

  const std::vector<NodeTransform>& joints_of(int index) {
    const auto [entry, is_new] = skins_.try_emplace(index);
    if (!is_new) return entry->second;
    if (node_transforms_.empty()) {
      node_transforms_.resize(model_.nodes.size());
      for (const Visit& visit : walk(parentless_nodes())) node_transforms_[visit.node] = visit.transform;
    }
    const tinygltf::Skin& skin = item_of(model_.skins, index, "skins");
    const GltfAccessor* binds =
        skin.inverseBindMatrices < 0 ? nullptr : &accessor(skin.inverseBindMatrices, 16);
    if (binds != nullptr && binds->size() < skin.joints.size())
      throw GltfFault{fmt::format("{} has fewer matrices than skins[{}] has joints", binds->name(), index)};
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      const auto column = [&](std::size_t k) {
        return Vec3{binds->at(i, k), binds->at(i, k + 1), binds->at(i, k + 2)};
      };
      const NodeTransform bind =
          binds != nullptr ? NodeTransform{column(0), column(4), column(8), column(12)} : NodeTransform{};
      entry->second.push_back(item_of(node_transforms_, skin.joints[i], "nodes").after(bind));
    }
    return entry->second;
  }

  void place(const Placement& placement) {
    const std::uint64_t each = placement.mesh->triangles;
    if (each == 0) return;
    if (placement.instances.count > (max_triangles - triangle_count_) / each) {
      throw GltfFault{
          fmt::format("with nodes[{}] the level is over the limit of 5 million triangles", placement.node)};
    }
    triangle_count_ += placement.instances.count * each;
    morph_count_ += placement.instances.count * placement.mesh->morphs;
    if (morph_count_ > max_morphed_triangles) {
      throw GltfFault{
          fmt::format("with nodes[{}] the level is over the limit of 100 million triangles in morph targets",
                      placement.node)};
    }
    placements_.push_back(placement);
  }

  const GltfAccessor& accessor(int index, std::size_t width) {
    if constexpr (has_unpackers) unpacker_.unpack_meshopt(index);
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

  void add_deformers(const tinygltf::Primitive& primitive, Surface& surface) {
    const auto for_each_vertex = [&](int index, std::size_t width) {
      const GltfAccessor& values = accessor(index, width);
      if (values.size() < surface.positions->size())
        throw GltfFault{
            fmt::format("{} has fewer elements than {}", values.name(), surface.positions->name())};
      return &values;
    };
    for (std::size_t i = 0; i < primitive.targets.size(); ++i) {
      const auto target = primitive.targets[i].find("POSITION");
      if (target == primitive.targets[i].end()) continue;
      const tinygltf::Accessor& offsets = item_of(model_.accessors, target->second, "accessors");
      if (offsets.bufferView >= 0 || offsets.sparse.isSparse)
        surface.targets.emplace_back(i, for_each_vertex(target->second, 3));
    }
    for (const char set : {'0', '1'}) {
      const auto joints = primitive.attributes.find(std::string{"JOINTS_"} + set);
      const auto weights = primitive.attributes.find(std::string{"WEIGHTS_"} + set);
      if (joints == primitive.attributes.end() || weights == primitive.attributes.end()) break;
      const Influences& added = surface.influences.emplace_back(
          Influences{for_each_vertex(joints->second, 4), for_each_vertex(weights->second, 4)});
      if (!added.joints->holds_indices())
        throw GltfFault{added.joints->name() + " is used for joints, so it must hold unsigned integers"};
    }
  }

  /// Points and lines block nothing.
  Surface surface_of(tinygltf::Primitive primitive, int mesh_index) {
    const auto position = primitive.attributes.find("POSITION");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || position == primitive.attributes.end()) return {};
    if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
      throw GltfFault{fmt::format("meshes[{}] has the unknown 'mode' {}", mesh_index, primitive.mode)};
    }
    if constexpr (has_unpackers) unpacker_.unpack_draco(primitive);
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
    add_deformers(primitive, surface);
    return surface;
  }

  const Mesh& mesh(int index) {
    const auto [entry, is_new] = meshes_.try_emplace(index);
    if (!is_new) return entry->second;
    for (const tinygltf::Primitive& primitive : item_of(model_.meshes, index, "meshes").primitives) {
      const Surface surface = surface_of(primitive, index);
      if (surface.count > 0) entry->second.surfaces.push_back(surface);
      entry->second.triangles += surface.count;
      entry->second.morphs += surface.count * surface.targets.size();
      if (!surface.influences.empty()) entry->second.has_joints = true;
    }
    return entry->second;
  }

  static void add_instance(const Placement& placement, const NodeTransform& transform,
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
        const auto [a, b, c] = surface.triangle(i, placement.deformation);
        triangles.push_back({move(a), move(mirrors ? c : b), move(mirrors ? b : c)});
      }
    }
  }

  tinygltf::Model& model_;
  LevelParts& parts_;
  GltfUnpacker unpacker_;
  std::vector<NodeTransform> node_transforms_;  ///< by node; empty until a skin needs them
  std::map<int, std::vector<NodeTransform>> skins_;
  std::map<std::pair<int, std::size_t>, GltfAccessor> accessors_;
  std::map<int, Mesh> meshes_;
  std::vector<Placement> placements_;
  std::size_t triangle_count_ = 0;
  std::size_t sparse_count_ = 0;
  std::uint64_t morph_count_ = 0;
};

}  // namespace

std::vector<Triangle> scene_triangles(tinygltf::Model& model, LevelParts& parts) {
  return SceneReader{model, parts}.read();
}

}  // namespace infinity
