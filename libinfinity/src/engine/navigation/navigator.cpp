#include "engine/navigation/navigator.hpp"

#include "engine/navigation/bake.hpp"
#include "engine/navigation/routes.hpp"
#include "engine/navigation/spots.hpp"

namespace infinity {
namespace {

class MeshNavigator final : public Navigator {
 public:
  explicit MeshNavigator(const Model& model) : model_(model) {
    for (const auto& lazy : model.nav_meshes) {
      if (lazy->baked) search_.reserve(lazy->mesh);
    }
  }

  std::size_t route(const RouteQuery& query, std::span<Vec3> bends) override {
    return bends_toward(mesh_for(query.walker), search_, query.from, query.to, query.any_height, bends);
  }

  bool reaches(const RouteQuery& query, double reach) override {
    const NavMesh& mesh = mesh_for(query.walker);
    const std::optional<Footing> start = footing_near(mesh, query.from);
    if (!start) return true;
    // A body gets nearer to a wall than its mesh does.
    const double slack = margin_of(mesh) - mesh.build.radius;
    const auto end = find_footing(mesh, {query.to, reach + slack, mesh.polygons[start->polygon].island});
    return end && std::abs(end->at.z - query.to.z) <= reach + mesh.build.height;
  }

  std::optional<Vec3> hidden_spot(TypeIndex walker, Collision& collision, const HidingQuery& query) override {
    const Vec3 center = center_of(query.walker);
    if (collision.blocked(query.threat, center)) return center;
    const NavMesh& mesh = mesh_for(walker);
    const std::optional<Footing> start = footing_near(mesh, query.walker.feet);
    return start ? nearest_hidden_place(mesh, search_, *start, collision, query)
                 : find_hidden_spot(collision, query);
  }

  std::optional<Vec3> refuge(TypeIndex walker, Vec3 from, Vec3 threat) override {
    const NavMesh& mesh = mesh_for(walker);
    const std::optional<Footing> start = footing_near(mesh, from);
    if (!start) return std::nullopt;
    return furthest_place(mesh, search_, *start, threat);
  }

 private:
  const NavMesh& mesh_for(TypeIndex walker) { return mesh_of(*model_.nav_meshes[walker], *model_.level); }

  const Model& model_;
  Search search_;
};

bool has_routes(const Model& model) {
  return !model.open_floor && !model.nav_meshes.empty();
}

}  // namespace

std::unique_ptr<Navigator> make_navigator(const Model& model) {
  if (!has_routes(model)) return nullptr;
  return std::make_unique<MeshNavigator>(model);
}

void bake_meshes(const Model& model) {
  if (!has_routes(model)) return;
  for (const Member& member : model.members) mesh_of(*model.nav_meshes[member.type], *model.level);
}

}  // namespace infinity
