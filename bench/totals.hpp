#pragma once

#include <cstdint>

#include <benchmark/benchmark.h>

namespace infinity::bench {

/// Over all the matches that a benchmark played.
struct Totals {
  std::int64_t brain_ticks = 0;
  std::int64_t shots = 0;
  std::int64_t hits = 0;
  std::int64_t kills = 0;
};

/// Counts brain ticks as the items. The averages show how alike two fights are, and consume their results.
inline void report(benchmark::State& state, const Totals& totals, std::int64_t matches) {
  state.SetItemsProcessed(totals.brain_ticks);
  state.counters["shots"] = static_cast<double>(totals.shots) / static_cast<double>(matches);
  state.counters["hits"] = static_cast<double>(totals.hits) / static_cast<double>(matches);
  state.counters["kills"] = static_cast<double>(totals.kills) / static_cast<double>(matches);
}

}  // namespace infinity::bench
