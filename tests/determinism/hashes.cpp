// usage: infinity_hashes SEEDS [DUNGEON_OBJ]
//
// Prints "scenario seed ticks hash" for seeds 1 to SEEDS of each file in scenarios/ here, of a fight in a
// generated maze of triangles and, if its path is given, of one in the dungeon from Recast's demo.

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>

#include "engine/core/embedded_file.hpp"
#include "infinity/match.hpp"
#include "load/scenario/resolved.hpp"
#include "maze.hpp"

namespace infinity {

/// Copies of the shipped scenarios that are never edited, so that retuning one changes no golden hash.
std::span<const EmbeddedFile> frozen_scenario_files();

}  // namespace infinity

namespace infinity::test {
namespace {

/// Every built-in brain and kind of action, between two spawn areas.
std::string skirmish(const std::string& level, const std::string& west, const std::string& east) {
  return "match: {mode: deathmatch, time_limit: 20, respawn: 2, spawn_protection: 1}\n"
         "characters: {schemer: {extends: weaver, brain: tactician}}\n"
         "arena: {level: {file: \"" +
         level +
         "\"}}\n"
         "teams:\n"
         "  west: {spawn: {radius: 200, at: " +
         west +
         "}, members: [ironclad, weaver, grunt]}\n"
         "  east: {spawn: {radius: 200, at: " +
         east + "}, members: [mystic, schemer, grunt]}\n";
}

bool print_hashes(const std::string& name, const LoadResult& loaded, std::uint64_t seeds) {
  if (!loaded.scenario) {
    for (const Diagnostic& diagnostic : loaded.diagnostics)
      std::fprintf(stderr, "%s\n", to_string(diagnostic).c_str());
    return false;
  }
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const MatchResult result = Match(*loaded.scenario, {.seed = seed}).run();
    std::printf("%s %" PRIu64 " %" PRId64 " %016" PRIx64 "\n", name.c_str(), seed, result.ticks, result.hash);
  }
  return true;
}

bool print_all(std::uint64_t seeds, const char* dungeon) {
  for (const EmbeddedFile& file : frozen_scenario_files()) {
    const std::string name(file.name.substr(0, file.name.rfind('.')));
    if (!print_hashes(name, parse_scenario(file.text, file.name), seeds)) return false;
  }
  const std::string in_maze = skirmish("maze.obj", "[-1350, 0, 100]", "[1350, 0, 100]");
  if (!print_hashes("maze", load_resolved(in_maze, {.triangles = maze()}), seeds)) return false;
  if (dungeon == nullptr) return true;
  const std::string in_dungeon = skirmish(dungeon, "[-400, -2000, 1000]", "[400, -2000, 1000]");
  return print_hashes("dungeon", parse_scenario(in_dungeon, "dungeon.yaml"), seeds);
}

}  // namespace
}  // namespace infinity::test

int main(int count, char** words) {
  const std::uint64_t seeds = count == 2 || count == 3 ? std::strtoull(words[1], nullptr, 10) : 0;
  if (seeds == 0) {
    std::fputs("usage: infinity_hashes SEEDS [DUNGEON_OBJ]\n", stderr);
    return 2;
  }
  return infinity::test::print_all(seeds, count == 3 ? words[2] : nullptr) ? 0 : 1;
}
