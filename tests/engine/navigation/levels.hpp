#pragma once

#include <random>
#include <string>

#include <fmt/format.h>

#include "engine/collision/collision.hpp"
#include "engine/model/model.hpp"
#include "engine/navigation/main_ground.hpp"
#include "engine/navigation/routes.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"

namespace infinity::test {

/// A box across the X axis.
inline const std::string wall = "{center: [0, 0, 150], size: [20, 1000, 300]}";

/// Two characters who start anywhere in an arena.
inline Scenario meeting(const std::string& arena, const std::string& red = "grunt",
                        const std::string& blue = "dummy", const std::vector<std::string>& set = {}) {
  return load(fmt::format(R"(
arena: {}
teams:
  red: {{spawn: anywhere, members: [{}]}}
  blue: {{spawn: anywhere, members: [{}]}})",
                          arena, red, blue),
              set);
}

inline std::string arena_of(const std::filesystem::path& level) {
  return fmt::format("{{level: {{file: '{}'}}}}", level.string());
}

inline const NavMesh& shared_mesh(const Scenario& scenario) {
  return *scenario.model()->spawn_mesh;
}

inline Vec3 main_place(const NavMesh& mesh, std::mt19937& random) {
  return place_at(mesh.main_ground(), static_cast<double>(random()) * 0x1p-32);
}

inline std::optional<Path> path_in(const Scenario& scenario, Vec3 from, Vec3 to) {
  Search search;
  return find_path(shared_mesh(scenario), search, from, to);
}

}  // namespace infinity::test
