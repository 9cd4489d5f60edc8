#include "engine/navigation/main_ground.hpp"

#include <map>
#include <set>

#include "engine/navigation/cost_queue.hpp"
#include "engine/navigation/footing.hpp"
#include "engine/navigation/places.hpp"
#include "engine/navigation/surface_samples.hpp"

namespace infinity {
namespace {

struct Island {
  std::vector<const Region*> regions;
  double places = 0;
  double rim = 0;     ///< cm
  double walled = 0;  ///< cm
  int samples = 0;
  int buried_samples = 0;
};

/// A roof or the tops of walls can be larger than the floor, but they end in drops where a floor ends at
/// walls. So an island counts by its area times the share of its rim that is walled.
double score_of(const Island& island) {
  // Among islands without walls, the largest wins.
  constexpr double unwalled_weight = 0.02;
  return island.places * (unwalled_weight + (island.rim > 0 ? island.walled / island.rim : 0));
}

/// Parts that overlap a solid show their fronts inside it, so not every sample there looks buried.
bool is_buried(const Island& island) {
  return 4 * island.buried_samples > 3 * island.samples;
}

class Survey {
 public:
  explicit Survey(const NavMesh& mesh)
      : mesh_(mesh), collision_(make_collision(mesh.level(), CollisionBackend::Native)) {}

  std::vector<Island> islands() && {
    for (const SurfaceSample& sample :
         sample_surfaces(mesh_.level(), mesh_.grid(), mesh_.build().height, *collision_)) {
      if (is_spent()) break;
      const std::optional<Footing> footing = footing_near(mesh_, sample.at);
      if (!footing || std::abs(footing->at.z - sample.at.z) > mesh_.build().height) continue;
      const Region* region = footing->polygon->region;
      if (!island_of_.contains(region)) flood(*region);
      Island& island = islands_[island_of_[region]];
      ++island.samples;
      island.buried_samples += sample.is_buried ? 1 : 0;
    }
    return std::move(islands_);
  }

 private:
  /// Keeps the survey to a few seconds: about 550 m square of the default capsule's tiles.
  bool is_spent() const { return voxel_tiles_.size() >= 2500; }

  /// Large tiles go first, so that little of the area is left out if the survey is cut short.
  void flood(const Region& first) {
    Island& island = islands_.emplace_back();
    CostQueue<const Region*> open;
    const auto reach = [&](const Region* region) {
      if (!island_of_.try_emplace(region, islands_.size() - 1).second) return;
      open.push(-region->tile->square.side, region);
      if (!region->tile->is_plain) voxel_tiles_.insert(region->tile);
      measure(*region, island);
    };
    for (reach(&first); open.size() > 0 && !is_spent();) {
      const Region& region = *open.pop();
      mesh_.link(*region.tile);
      for (const Region* next : region.beside) reach(next);
    }
  }

  void measure(const Region& region, Island& island) {
    island.regions.push_back(&region);
    const Tile& tile = *region.tile;
    for (const NavPolygon& polygon : tile.polygons) {
      if (polygon.region == &region) island.places += static_cast<double>(count_places(polygon));
    }
    for (const Rim& rim : tile.rim) {
      if (tile.polygons[rim.polygon].region != &region) continue;
      const Vec3 middle = (rim.left + rim.right) / 2 + Vec3{0, 0, mesh_.build().height / 2};
      const double span = length(xy(rim.right - rim.left));
      island.rim += span;
      if (collision_->blocked(middle, middle + with_z(rim.outward() * (2 * mesh_.margin()), 0)))
        island.walled += span;
    }
  }

  const NavMesh& mesh_;
  std::unique_ptr<Collision> collision_;
  std::vector<Island> islands_;
  // These are only looked into, never walked through, so addresses decide nothing.
  std::map<const Region*, std::size_t> island_of_;
  std::set<const Tile*> voxel_tiles_;
};

}  // namespace

MainGround find_main_ground(const NavMesh& mesh) {
  const std::vector<Island> islands = Survey(mesh).islands();
  MainGround ground;
  if (islands.empty()) return ground;
  const auto rank = [](const Island& island) {
    return std::pair{island.places > 0 && !is_buried(island), score_of(island)};
  };
  const auto best = std::max_element(islands.begin(), islands.end(),
                                     [&](const Island& a, const Island& b) { return rank(a) < rank(b); });
  double places = 0;
  for (const Region* region : best->regions) {
    for (const NavPolygon& polygon : region->tile->polygons) {
      if (polygon.region != region || count_places(polygon) == 0) continue;
      places += static_cast<double>(count_places(polygon));
      ground.polygons.push_back(&polygon);
      ground.places.push_back(places);
    }
  }
  return ground;
}

Vec3 place_at(const MainGround& ground, double share) {
  const double pick = std::min(std::floor(share * ground.places.back()), ground.places.back() - 1);
  const auto found = std::upper_bound(ground.places.begin(), ground.places.end(), pick);
  return place_of(*ground.polygons[found - ground.places.begin()],
                  static_cast<std::int64_t>(*found - pick) - 1);
}

}  // namespace infinity
