#include "fights.hpp"

#include <map>
#include <random>
#include <string>

#include <fmt/format.h>

#include "infinity/scenario.hpp"

namespace infinity::bench {
namespace {

/// port/fighter.hpp repeats these numbers.
constexpr std::string_view gunner = R"(
characters:
  gunner:
    health: 300
    brain: fighter
    aim_error: 3
    lead: 0.5
    actions:
      fire: {kind: projectile, damage: 50, speed: 2000, radius: 0, cooldown: 0.3, range: 6000}
      jump: {kind: jump}
)";

/// The fighter without routes, as the port has it.
constexpr std::string_view without_routes = R"(
brains:
  fighter:
    states:
      move:
        patterns:
          chaotic: [face, chaotic: {unseen: weave}, press: {action: fire, every: 0.7}]
          strafing_jump: [face, strafe: {unseen: weave}, press: {action: jump, every: 2}, press: {action: fire, every: 2}]
      attack:
        do: [face, circle: {unseen: weave}, press: {action: fire, every: 0.5}]
)";

/// Two rows of four that face each other across X.
std::string teams(Vec3 middle, double apart, double spacing) {
  std::string yaml = "teams:\n";
  for (const int side : {-1, 1}) {
    yaml += fmt::format("  {}:\n    members:\n", side < 0 ? "red" : "blue");
    for (int i = 0; i < 4; ++i) {
      yaml += fmt::format("      - {{character: gunner, at: [{}, {}, {}]}}\n", middle.x + side * apart / 2,
                          middle.y + (i - 1.5) * spacing, middle.z);
    }
  }
  return yaml;
}

double side_for(int boxes) {
  return 4000 * std::sqrt(boxes / 30.0);
}

/// Boxes of 1 to 3 m at any yaw, 30 to each 40 m square, on a fenced floor.
std::string boxes(int count) {
  std::mt19937 random(1);
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random()) * 0x1p-32;
  };
  const double side = side_for(count);
  std::string yaml = fmt::format("arena:\n  floor: [{0}, {0}]\n  fence: true\n  boxes:\n", side);
  for (int i = 0; i < count; ++i) {
    const Vec3 size{between(100, 300), between(100, 300), between(100, 300)};
    const Vec2 place{between(-0.45, 0.45) * side, between(-0.45, 0.45) * side};
    yaml += fmt::format("    - {{center: [{}, {}, {}], size: [{}, {}, {}], yaw: {}}}\n", place.x, place.y,
                        size.z / 2, size.x, size.y, size.z, between(0, 90));
  }
  return yaml;
}

std::string mixed_teams(int fighters) {
  std::string yaml = "teams:\n";
  for (const char* team : {"red", "blue"}) {
    yaml += fmt::format(
        "  {}: {{spawn: {{at: [0, 0, 0], radius: {}}}, members: [{{character: gunner, count: {}}}]}}\n", team,
        0.45 * side_for(3 * fighters), fighters / 2);
  }
  return yaml;
}

std::string dungeon() {
  return "arena: {level: {file: ../shared/data/levels/dungeon.obj}}\n" + teams({0, -2000, 999.9}, 800, 100);
}

/// Each is loaded once: a benchmark is run several times while its length is being found.
std::shared_ptr<const Model> load(const std::string& place, int seconds, benchmark::State& state) {
  static std::map<std::string, LoadResult> known;
  const std::string yaml =
      fmt::format("match: {{mode: deathmatch, time_limit: {}}}{}{}", seconds, gunner, place);
  if (!known.contains(yaml)) known.emplace(yaml, parse_scenario(yaml, INFINITY_SOURCE_DIR "/fight.yaml"));
  const LoadResult& loaded = known.at(yaml);
  if (loaded.scenario) return loaded.scenario->model();
  std::string reasons;
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    if (diagnostic.severity == Severity::Error) reasons += diagnostic.message + ". ";
  }
  state.SkipWithError(reasons.c_str());
  return nullptr;
}

}  // namespace

std::shared_ptr<const Model> load_fight(Arena arena, benchmark::State& state) {
  if (arena == Arena::Dungeon) return load(dungeon(), 120, state);
  return load(boxes(arena == Arena::Boxes30 ? 30 : 3000) + teams({}, 3000, 600), 120, state);
}

std::shared_ptr<const Model> load_ports_fight(benchmark::State& state) {
  return load(std::string(without_routes) + boxes(30) + teams({}, 3000, 600), 120, state);
}

std::shared_ptr<const Model> load_fight_with_kits(benchmark::State& state) {
  // The first lines continue the gunner's keys.
  const std::string kits = R"(    pools: {shield: {max: 60, regen: 10, delay: 3s, absorbs: true}}
    mitigation: max(amount - armour, 1)
    stats: {armour: 2}
    effects: [plated, swift, poisoned]
effects:
  plated: {add: {armour: 3}}
  swift: {increase: {move_speed: 5%}}
  poisoned: {every: 1s, damage: 6}
)";
  return load(kits + boxes(30) + teams({}, 3000, 600), 120, state);
}

std::shared_ptr<const Model> load_heroes(std::string_view level, benchmark::State& state) {
  std::string yaml = boxes(30);
  if (!level.empty()) {
    yaml = fmt::format("arena: {{level: {{file: ../shared/data/levels/{}, offset: {}}}}}\n", level,
                       level == "undulating.obj" ? "[-505000, -505000, 0]" : "[0, 0, 0]");
  }
  const std::string team = "{spawn: anywhere, members: [ironclad, weaver, mystic, weaver]}";
  return load(fmt::format("{0}teams: {{red: {1}, blue: {1}}}\n", yaml, team), 120, state);
}

std::shared_ptr<const Model> load_crowd(int fighters, bool perceives, benchmark::State& state) {
  // These continue the gunner's keys.
  const std::string yaml =
      perceives ? "    sight_range: 30m\n    perception: {hearing: 25m, share: 15m}\n" : "";
  return load(yaml + boxes(3 * fighters) + mixed_teams(fighters), 30, state);
}

std::string crowd_text(int fighters, std::string_view more_actions) {
  return fmt::format("match: {{mode: deathmatch}}{}{}{}{}{}", gunner, more_actions, without_routes,
                     boxes(3 * fighters), mixed_teams(fighters));
}

std::string bare_crowd_text(int fighters) {
  return fmt::format("match: {{mode: deathmatch}}{0}arena: {{floor: [{1}, {1}], fence: true}}\n{2}", gunner,
                     side_for(3 * fighters), mixed_teams(fighters));
}

}  // namespace infinity::bench
