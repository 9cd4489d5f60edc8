#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <benchmark/benchmark.h>

#include "engine/model/model.hpp"

namespace infinity::bench {

enum class Arena { Boxes30, Boxes3000, Dungeon };

/// A deathmatch of four against four: the `fighter` brain with a projectile weapon and a jump. If the arena
/// cannot be loaded, the benchmark is skipped with the reason and the result is null.
std::shared_ptr<const Model> load_fight(Arena arena, benchmark::State& state);

/// The fight among 30 boxes, but with fighters who weave on when they lose sight of their target, as the
/// port's do.
std::shared_ptr<const Model> load_ports_fight(benchmark::State& state);

/// The fight among 30 boxes, but each has a shield, armour and three effects, of which one pulses.
std::shared_ptr<const Model> load_fight_with_kits(benchmark::State& state);

/// The same deathmatch between two ironclads, four weavers and two mystics, who spawn anywhere. `level` is
/// the name of a sample mesh, or empty for the 30 boxes.
std::shared_ptr<const Model> load_heroes(std::string_view level, benchmark::State& state);

/// Half a minute of the first fight, with that many fighters of two teams mixed, and ten of them and 30 boxes
/// to each 40 m square. If it `perceives`, each sees 30 m, hears 25 m and shares over 15 m.
std::shared_ptr<const Model> load_crowd(int fighters, bool perceives, benchmark::State& state);

/// The text of that crowd, with further actions, and with fighters who need no routes.
std::string crowd_text(int fighters, std::string_view more_actions);

/// The text of that crowd on its floor alone.
std::string bare_crowd_text(int fighters);

}  // namespace infinity::bench
