#include "engine/navigation/navigator.hpp"

#include "engine/navigation/level_layouts.hpp"
#include "engine/navigation/routes.hpp"
#include "engine/navigation/spots.hpp"

namespace infinity {
namespace {

class MeshNavigator final : public Navigator {
 public:
  explicit MeshNavigator(const Model& model) : model_(model) {
    for (const auto& mesh : model.nav_meshes) search_.reserve(*mesh);
    if (!model.objectives.layouts) return;
    for (const auto& mesh : model.objectives.layouts->kept()) search_.reserve(*mesh);
    current_.resize(model.types.size());
  }

  void set_solid(std::uint64_t set) override {
    if (set == solid_) return;
    solid_ = set;
    search_.connectivity().forget();
    for (auto& mesh : current_) mesh.reset();
  }

  std::size_t route(const RouteQuery& query, std::span<Vec3> bends) override {
    return bends_toward(mesh_for(query.walker), search_, query.from, query.to, query.any_height, bends);
  }

  std::vector<Vec3> whole_route(const RouteQuery& query) override {
    return find_path(mesh_for(query.walker), search_, query.from, query.to).value_or(Path{}).points;
  }

  bool reaches(const RouteQuery& query, double reach) override {
    return comes_within(mesh_for(query.walker), search_, query.from, query.to, query.any_height, reach);
  }

  std::optional<Vec3> hidden_spot(TypeIndex walker, Collision& collision, const HidingQuery& query) override {
    const Vec3 center = center_of(query.walker);
    if (collision.blocked(query.threat, center)) return center;
    const NavMesh& mesh = mesh_for(walker);
    const std::optional<Footing> start = footing_near(mesh, query.walker.feet);
    return start ? nearest_hidden_place(mesh, search_, *start, collision, query)
                 : find_hidden_spot(collision, query);
  }

  std::optional<Vec3> refuge(TypeIndex walker, Collision& collision, const RefugeQuery& query) override {
    const NavMesh& mesh = mesh_for(walker);
    const std::optional<Footing> start = footing_near(mesh, query.walker.feet);
    return start ? best_refuge(mesh, search_, *start, query) : find_refuge(collision, query);
  }

  std::span<const StandingPlace> places(Collision& collision, const PlacesQuery& query,
                                        StandingPlaces& buffer) override {
    const NavMesh& mesh = mesh_for(query.type);
    const std::optional<Footing> start = footing_near(mesh, query.walker.feet);
    return start ? places_on_mesh(mesh, search_, *start, query, buffer)
                 : places_by_traces(collision, nullptr, query, buffer);
  }

 private:
  const NavMesh& mesh_for(TypeIndex walker) {
    const NavMesh& whole = *model_.nav_meshes[walker];
    if (current_.empty()) return whole;
    if (!current_[walker]) current_[walker] = model_.objectives.layouts->mesh(solid_, whole.build());
    return *current_[walker];
  }

  const Model& model_;
  Search search_;
  std::uint64_t solid_ = 0;
  std::vector<std::shared_ptr<const NavMesh>> current_;  ///< by type, in a level with named boxes
};

bool has_routes(const Model& model) {
  return !model.open_floor && !model.nav_meshes.empty();
}

}  // namespace

std::unique_ptr<Navigator> make_navigator(const Model& model) {
  return has_routes(model) ? make_mesh_navigator(model) : nullptr;
}

std::unique_ptr<Navigator> make_mesh_navigator(const Model& model) {
  return std::make_unique<MeshNavigator>(model);
}

void bake_meshes(const Model& model) {
  if (!has_routes(model) || model.objectives.layouts) return;
  constexpr int most_tiles = 2500;
  for (const TypeIndex type : types_in_play(model)) model.nav_meshes[type]->link_all(most_tiles);
}

}  // namespace infinity
