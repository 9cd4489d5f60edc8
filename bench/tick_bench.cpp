// Whole matches, in Infinity and in a straight port to Bullet. An item is a brain tick.

#include "engine/navigation/navigator.hpp"
#include "engine/sim/simulation.hpp"
#include "fights.hpp"
#include "infinity/scenario.hpp"
#include "port/fight.hpp"

namespace infinity::bench {
namespace {

void play(benchmark::State& state, const std::shared_ptr<const Model>& model) {
  if (!model) return;
  bake_meshes(*model);
  Simulation simulation(model);
  Totals totals;
  std::uint64_t seed = 0;
  while (state.KeepRunning()) {
    simulation.start(++seed);
    simulation.run();
    for (const Combatant& combatant : simulation.state().roster) {
      totals.shots += combatant.tally.shots;
      totals.hits += combatant.tally.hits;
      totals.kills += combatant.tally.kills;
    }
  }
  totals.brain_ticks = static_cast<std::int64_t>(simulation.brain_ticks());
  report(state, totals, state.iterations());
}

void play_in_infinity(benchmark::State& state, Arena arena) {
  play(state, load_fight(arena, state));
}

void play_without_routes(benchmark::State& state) {
  play(state, load_ports_fight(state));
}

void play_with_kits(benchmark::State& state) {
  play(state, load_fight_with_kits(state));
}

void play_heroes(benchmark::State& state, const char* level) {
  play(state, load_heroes(level, state));
}

void play_scenario(benchmark::State& state, const char* path) {
  const LoadResult loaded = load_scenario(path);
  if (!loaded.scenario) return state.SkipWithError("the scenario does not load");
  play(state, loaded.scenario->model());
}

void play_crowd(benchmark::State& state, int fighters) {
  play(state, load_crowd(fighters, false, state));
}

void play_perceiving_crowd(benchmark::State& state, int fighters) {
  play(state, load_crowd(fighters, true, state));
}

void play_in_port(benchmark::State& state, Arena arena) {
  const auto model = load_fight(arena, state);
  if (!model) return;
  port::Fight fight(*model);
  unsigned seed = 0;
  while (state.KeepRunning()) fight.play(++seed);
  report(state, fight.totals(), state.iterations());
}

BENCHMARK_CAPTURE(play_in_infinity, , Arena::Boxes30)->Name("tick/30_boxes/infinity");
BENCHMARK_CAPTURE(play_in_port, , Arena::Boxes30)->Name("tick/30_boxes/bullet_port");
BENCHMARK(play_with_kits)->Name("tick/30_boxes/with_kits");
BENCHMARK(play_without_routes)->Name("tick/30_boxes_no_routes/infinity");
BENCHMARK_CAPTURE(play_in_port, , Arena::Boxes30)->Name("tick/30_boxes_no_routes/bullet_port");
BENCHMARK_CAPTURE(play_in_infinity, , Arena::Dungeon)->Name("tick/dungeon/infinity");
BENCHMARK_CAPTURE(play_in_port, , Arena::Dungeon)->Name("tick/dungeon/bullet_port");

// The simplest stands as `infinity`, so that each ratio is how many times as much a brain tick costs.
BENCHMARK_CAPTURE(play_heroes, , "")->Name("tick/heroes/infinity");
BENCHMARK_CAPTURE(play_heroes, , "dungeon.obj")->Name("tick/heroes/dungeon");
BENCHMARK_CAPTURE(play_heroes, , "nav_test.obj")->Name("tick/heroes/nav_test");
BENCHMARK_CAPTURE(play_heroes, , "undulating.obj")->Name("tick/heroes/undulating");
BENCHMARK_CAPTURE(play_heroes, , "dive_level.glb")->Name("tick/heroes/dive_level");
BENCHMARK_CAPTURE(play_scenario, , "showdown")->Name("tick/showdown/infinity");
BENCHMARK_CAPTURE(play_scenario, , INFINITY_SOURCE_DIR "/tests/scenarios/kits.yaml")
    ->Name("tick/showdown/kits");
BENCHMARK_CAPTURE(play_crowd, , 10)->Name("tick/10_fighters/infinity");
BENCHMARK_CAPTURE(play_crowd, , 1000)->Name("tick/10_fighters/1000_fighters");
BENCHMARK_CAPTURE(play_crowd, , 10'000)->Name("tick/10_fighters/10000_fighters");
BENCHMARK_CAPTURE(play_perceiving_crowd, , 10)->Name("tick/10_with_perception/infinity");
BENCHMARK_CAPTURE(play_perceiving_crowd, , 1000)->Name("tick/10_with_perception/1000_fighters");

}  // namespace
}  // namespace infinity::bench
