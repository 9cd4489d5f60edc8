#include "load/scenario/starts.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/trigonometry.hpp"
#include "engine/movement/placement.hpp"
#include "engine/navigation/nav_mesh.hpp"
#include "load/scenario/circle.hpp"
#include "load/scenario/nav_meshes.hpp"

namespace infinity {
namespace {

constexpr std::size_t as_written = 0;
constexpr std::size_t swapped = 1;

std::string rounded(Vec3 point) {
  const auto tenth = [](double value) { return std::round(value * 10) / 10 + 0.0; };
  return fmt::format("[{}, {}, {}]", tenth(point.x), tenth(point.y), tenth(point.z));
}

bool overlap(const Capsule& a, const Capsule& b) {
  const double reach = a.radius + b.radius;
  return length_squared(xy(a.feet - b.feet)) < reach * reach &&
         std::abs(center_of(a).z - center_of(b).z) < a.half_height + b.half_height;
}

class Placer {
 public:
  Placer(const Lineup& lineup, const Arena& arena, Model& model, Diagnostics& diagnostics)
      : lineup_(lineup),
        arena_(arena),
        model_(model),
        diagnostics_(diagnostics),
        ground_(*arena.ground),
        ranks_(model.teams.size()) {
    for (std::size_t member = 0; member < model.members.size(); ++member) {
      ranks_[model.members[member].team].push_back(member);
    }
  }

  void place() {
    const std::size_t errors = diagnostics_.error_count();
    std::vector<std::vector<std::size_t>> on_circle;
    for (std::size_t team = 0; team < ranks_.size(); ++team) {
      for (const WrittenArea& area : lineup_.areas[team]) add_area(area, team);
      std::vector<std::size_t> unplaced;
      for (const std::size_t member : ranks_[team]) {
        if (!place_as_written(member)) unplaced.push_back(member);
      }
      if (!unplaced.empty()) on_circle.push_back(std::move(unplaced));
    }
    place_on_circle(on_circle, as_written);
    for (Member& member : model_.members) member.start[swapped] = member.start[as_written];
    if (diagnostics_.error_count() > errors || ranks_.size() != 2 || ranks_[0].empty() || ranks_[1].empty())
      return;
    if (on_circle.size() == 2 && on_circle[0].size() + on_circle[1].size() == model_.members.size()) {
      place_on_circle({on_circle[1], on_circle[0]}, swapped);
    } else {
      swap_team(0, 1);
      swap_team(1, 0);
    }
  }

 private:
  Capsule capsule_of(std::size_t member, Vec3 feet = {}) const {
    const Stats& stats = model_.types[model_.members[member].type].stats;
    return {feet, stats.radius, stats.half_height};
  }

  std::optional<Vec3> feet_at(const Spot& spot, const Capsule& shape, const Location& at) {
    const std::optional<Vec3> feet = spot.z ? with_z(spot.ground, *spot.z) : ground_.drop(spot.ground, shape);
    if (!feet)
      diagnostics_.error(at, fmt::format("there is no ground at [{}, {}]", spot.ground.x, spot.ground.y));
    return feet;
  }

  void add_anywhere(const WrittenArea& area, std::size_t team) {
    model_.teams[team].spawn.push_back({.anywhere = true});
    const NavMesh& mesh = *model_.spawn_mesh;
    if (!mesh.main_ground().polygons.empty()) return;
    diagnostics_.error(
        area.written_at,
        fmt::format("'spawn: anywhere' finds no ground with room for a capsule {} cm wide and {} cm "
                    "high; check the level's 'scale' and 'up'",
                    2 * mesh.build().radius, mesh.build().height));
  }

  void add_area(const WrittenArea& area, std::size_t team) {
    if (area.anywhere) return add_anywhere(area, team);
    const Stats stats = default_stats();
    const Capsule shape =
        ranks_[team].empty() ? Capsule{{}, stats.radius, stats.half_height} : capsule_of(ranks_[team][0]);
    const std::optional<Vec3> center = feet_at(area.at, shape, area.written_at);
    if (!center) return;
    model_.teams[team].spawn.push_back({*center, area.radius});
    bool is_free = false;
    bool has_ground = false;
    for (const Vec2 side : {Vec2{}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
      const Capsule sample = moved_to(shape, *center + with_z(side * area.radius, 0));
      is_free = is_free || fits(ground_.collision(), sample);
      has_ground = has_ground || ground_.is_below(sample);
    }
    if (!is_free) {
      diagnostics_.warning(area.written_at,
                           "this spawn area is inside geometry; spawns move to the nearest free place");
    } else if (!has_ground) {
      diagnostics_.warning(area.written_at, "there is no ground below this spawn area");
    }
  }

  /// False if neither the member nor its team says where it starts.
  bool place_as_written(std::size_t index) {
    Member& member = model_.members[index];
    const WrittenStart& written = lineup_.starts[index];
    member.start[as_written].yaw = written.yaw;
    if (!written.at) {
      if (!lineup_.areas[member.team].empty()) member.start[as_written].areas = member.team;
      return member.start[as_written].areas != none;
    }
    if (const std::optional<Vec3> feet = feet_at(*written.at, capsule_of(index), written.written_at)) {
      member.start[as_written].at = free_place(index, *feet, true);
    }
    return true;
  }

  /// Reports at most once for each entry of `members`.
  Vec3 free_place(std::size_t member, Vec3 feet, bool report) {
    const Capsule capsule = capsule_of(member, feet);
    const std::optional<Vec3> place = nearest_free_place(ground_.collision(), ground_.level(), capsule);
    const Location& at = lineup_.starts[member].written_at;
    if (report && (!place || *place != feet || !ground_.is_below(capsule)) &&
        reported_.emplace(at.source, at.line, at.column).second) {
      const std::string name = in_quotes(model_.members[member].name);
      if (!place) {
        diagnostics_.error(at, fmt::format("{} starts inside geometry, with no free place near", name));
      } else if (*place != feet) {
        diagnostics_.warning(
            at, fmt::format("{} starts inside geometry, and is moved to {}", name, rounded(*place)));
      } else {
        diagnostics_.warning(at, fmt::format("{} starts with no ground below it", name));
      }
    }
    return place.value_or(feet);
  }

  void place_on_circle(const std::vector<std::vector<std::size_t>>& teams, std::size_t side) {
    if (teams.empty()) return;
    std::vector<Formation> shapes;
    for (const std::vector<std::size_t>& team : teams) {
      Formation& shape = shapes.emplace_back();
      for (const std::size_t member : team) shape.push_back(capsule_of(member));
    }
    const auto formations = stand_on_circle(std::move(shapes), arena_, ground_);
    if (!formations) {
      return diagnostics_.error(
          lineup_.starts[teams[0][0]].written_at,
          "there is no ground round the arena's centre; give each team a 'spawn' or each member an 'at'");
    }
    for (std::size_t t = 0; t < teams.size(); ++t) {
      for (std::size_t i = 0; i < teams[t].size(); ++i) {
        Start& start = model_.members[teams[t][i]].start[side];
        start.at = free_place(teams[t][i], (*formations)[t][i].feet, side == as_written);
        if (side == swapped) start.yaw = lineup_.starts[teams[1 - t][i % teams[1 - t].size()]].yaw;
      }
    }
  }

  /// A yaw belongs to the place, so it is exchanged too.
  void swap_team(std::size_t team, std::size_t other) {
    std::vector<Capsule> taken;
    std::vector<int> tried(ranks_[other].size());
    for (std::size_t rank = 0; rank < ranks_[team].size(); ++rank) {
      const std::size_t member = ranks_[team][rank];
      const std::size_t other_rank = rank % ranks_[other].size();
      const Start& theirs = model_.members[ranks_[other][other_rank]].start[as_written];
      Start& start = model_.members[member].start[swapped];
      const bool uses_areas = !theirs.at || (!start.at && !model_.teams[other].spawn.empty());
      if (uses_areas) {
        start = {.areas = static_cast<TeamIndex>(other), .yaw = theirs.at ? std::nullopt : theirs.yaw};
        continue;
      }
      Capsule capsule = capsule_of(member, free_place(member, *theirs.at, false));
      if (rank != other_rank) capsule.feet = place_beside(capsule, taken, tried[other_rank]);
      taken.push_back(capsule);
      start = {.at = capsule.feet, .yaw = theirs.yaw};
    }
  }

  /// Searches outward on a sunflower spiral, which spaces its points evenly, from where the last search
  /// stopped.
  Vec3 place_beside(const Capsule& origin, const std::vector<Capsule>& taken, int& tried) {
    constexpr int most_tries = 32;
    for (const int last = tried + most_tries; tried < last;) {
      ++tried;
      const Vec2 offset = direction_of(golden_angle * tried) * (1.5 * origin.radius * std::sqrt(tried + 1.0));
      const Capsule beside = moved_to(origin, origin.feet + with_z(offset, 0));
      if (!ground_.collision().blocked(center_of(origin), center_of(beside)) &&
          fits(ground_.collision(), beside) && ground_.is_below(beside) &&
          std::none_of(taken.begin(), taken.end(),
                       [&](const Capsule& body) { return overlap(body, beside); })) {
        return beside.feet;
      }
    }
    return origin.feet;
  }

  const Lineup& lineup_;
  const Arena& arena_;
  Model& model_;
  Diagnostics& diagnostics_;
  Ground& ground_;
  std::vector<std::vector<std::size_t>> ranks_;  ///< each team's members, by name
  std::set<std::tuple<const Source*, int, int>> reported_;
};

}  // namespace

void place_members(const Lineup& lineup, const Arena& arena, Model& model, Diagnostics& diagnostics) {
  model.open_floor = arena.is_open;
  assign_nav_meshes(model, arena.level, *arena.meshes);
  Placer{lineup, arena, model, diagnostics}.place();
}

}  // namespace infinity
