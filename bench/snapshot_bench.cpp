// A rollback's save and restore against the tick, for 8 combatants in mid-fight. An item is one save with one
// restore, or one tick of the whole match.

#include "fights.hpp"
#include "infinity/match.hpp"

namespace infinity::bench {
namespace {

enum class Cast { Gunners, Heroes };

/// Ten seconds in. Among the heroes are two mystics, whose three seconds of history are most of the state.
std::optional<Match> fight_under_way(Cast cast, benchmark::State& state) {
  const LoadOptions heroes{{"teams.red.members=[ironclad, weaver, mystic, weaver]",
                            "teams.blue.members=[ironclad, weaver, mystic, weaver]"}};
  const auto model = cast == Cast::Gunners ? load_fight(Arena::Boxes30, state)
                                           : load_scenario("showdown", heroes).scenario.value().model();
  if (!model) return std::nullopt;
  Match match{Scenario(model)};
  while (match.ticks() < 600) match.step();
  return match;
}

void save_and_restore(benchmark::State& state, Cast cast) {
  std::optional<Match> match = fight_under_way(cast, state);
  if (!match) return;
  Snapshot snapshot = match->save();
  while (state.KeepRunning()) {
    match->save(snapshot);
    if (!match->restore(snapshot)) state.SkipWithError("the snapshot was refused");
  }
  state.SetItemsProcessed(state.iterations());
}

void step_once(benchmark::State& state, Cast cast) {
  std::optional<Match> match = fight_under_way(cast, state);
  if (!match) return;
  const Snapshot start = match->save();
  while (state.KeepRunning()) {
    match->step();
    if (match->over() && !match->restore(start)) state.SkipWithError("the snapshot was refused");
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK_CAPTURE(save_and_restore, , Cast::Gunners)->Name("snapshot/gunners/infinity");
BENCHMARK_CAPTURE(step_once, , Cast::Gunners)->Name("snapshot/gunners/one_tick");
BENCHMARK_CAPTURE(save_and_restore, , Cast::Heroes)->Name("snapshot/heroes/infinity");
BENCHMARK_CAPTURE(step_once, , Cast::Heroes)->Name("snapshot/heroes/one_tick");

}  // namespace
}  // namespace infinity::bench
