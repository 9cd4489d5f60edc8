// Whole matches, in Infinity and in a straight port to Bullet. An item is a brain tick.

#include "fights.hpp"
#include "port/fight.hpp"
#include "sim/simulation.hpp"

namespace infinity::bench {
namespace {

/// The averages for a match show that both sides play the same fight, and consume its results.
void report(benchmark::State& state, const port::Totals& totals) {
  const auto average = [](std::int64_t total) {
    return benchmark::Counter(static_cast<double>(total), benchmark::Counter::kAvgIterations);
  };
  state.SetItemsProcessed(totals.brain_ticks);
  state.counters["shots"] = average(totals.shots);
  state.counters["hits"] = average(totals.hits);
  state.counters["kills"] = average(totals.kills);
}

void play_in_infinity(benchmark::State& state, Arena arena) {
  const auto model = load_fight(arena, state);
  if (!model) return;
  Simulation simulation(model);
  port::Totals totals;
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
  report(state, totals);
}

void play_in_port(benchmark::State& state, Arena arena) {
  const auto model = load_fight(arena, state);
  if (!model) return;
  port::Fight fight(*model);
  unsigned seed = 0;
  while (state.KeepRunning()) fight.play(++seed);
  report(state, fight.totals());
}

BENCHMARK_CAPTURE(play_in_infinity, , Arena::Boxes30)->Name("tick/30_boxes/infinity");
BENCHMARK_CAPTURE(play_in_port, , Arena::Boxes30)->Name("tick/30_boxes/bullet_port");
BENCHMARK_CAPTURE(play_in_infinity, , Arena::Dungeon)->Name("tick/dungeon/infinity");
BENCHMARK_CAPTURE(play_in_port, , Arena::Dungeon)->Name("tick/dungeon/bullet_port");

}  // namespace
}  // namespace infinity::bench
