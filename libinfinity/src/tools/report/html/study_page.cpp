#include "tools/report/html/study_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/collision/level.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/html/heat_grid.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

constexpr double heat_brain_ticks = 4e6;
constexpr double most_heat_matches = 1000;
constexpr int heat_samples_per_second = 5;
constexpr std::int64_t position_cells_across = 100;
constexpr std::int64_t death_cells_across = 50;

struct Heat {
  HeatGrid positions;
  HeatGrid deaths;
};

Heat heat_of(Simulation& simulation, const MatchId& match, const Execution& execution) {
  const int stride = simulation.model().clock.tick_rate() / heat_samples_per_second;
  const State& state = simulation.state();
  Heat heat;
  simulation.listen(true);
  simulation.start(match.seed, match.swapped);
  while (!simulation.over() && !stopped(execution)) {
    if (state.tick % stride == 0) {
      for (const Combatant& self : state.roster)
        if (self.alive) heat.positions.add(self.team, self.body.position);
    }
    simulation.step_to_limit();
    for (const TickEvent& event : simulation.events()) {
      if (event.kind == EventKind::Kill)
        heat.deaths.add(state.roster[event.who].team, state.roster[event.who].body.position);
    }
  }
  return heat;
}

/// `share` is the scenario's part of the budget.
std::uint64_t heat_matches(const Played& played, double share) {
  const double each = ratio(played.ticks, played.matches) * static_cast<double>(played.model->members.size());
  const double affordable = share * std::min(heat_brain_ticks / std::max(each, 1.0), most_heat_matches);
  return std::min(std::max<std::uint64_t>(static_cast<std::uint64_t>(affordable), 1), played.matches);
}

std::vector<std::string> team_names(const Model& model) {
  std::vector<std::string> names;
  names.reserve(model.teams.size());
  for (const Team& team : model.teams) names.push_back(team.name);
  return names;
}

}  // namespace

PageHeading study_heading(std::string_view kind, const Model& model, std::string summary,
                          std::string command) {
  return {std::string(kind), model.name, std::move(summary), std::move(command), team_names(model)};
}

void add_heat_maps(Page& page, std::span<const Played> played, const Execution& execution) {
  Heat sum;
  std::uint64_t matches = 0;
  for (const Played& each : played) {
    const auto make_player = [&] {
      return [&, simulation = Simulation(each.model, execution.collision)](std::uint64_t position) mutable {
        return heat_of(simulation, match_at(each.plan, position), execution);
      };
    };
    play_in_order(heat_matches(each, ratio(1, played.size())), execution, make_player, [&](Heat& heat) {
      sum.positions.add(std::move(heat.positions));
      sum.deaths.add(std::move(heat.deaths));
      ++matches;
      return true;
    });
  }
  if (matches == 0) return;
  sum.positions.fit(position_cells_across);
  sum.deaths.fit(death_cells_across);
  const Model& model = *played.front().model;
  const std::size_t level = page.add_level(model.level->boxes(), model.level->triangles());
  const std::string note =
      fmt::format("From {}. Drag to pan; Ctrl and the wheel zoom.", counted(matches, "match", "matches"));
  page.add_section("heat", "Where they stand and where they die", note, [&](JsonWriter& json) {
    json.field("level", level);
    json.key("teams").array(model.teams, [&](const Team& team) { json.value(team.name); });
    json.key("positions").object([&] { sum.positions.write(json); });
    json.key("deaths").object([&] { sum.deaths.write(json); });
  });
}

EmbeddedFight add_match(Page& page, const Played& played, const MatchId& match, std::string_view why,
                        const Execution& execution) {
  Simulation simulation(played.model, execution.collision);
  simulation.listen(true);
  simulation.start(match.seed, match.swapped);
  PageRecorder recorder(simulation, execution.collision);
  while (!simulation.over() && !stopped(execution)) {
    simulation.step_to_limit();
    recorder.add_tick(simulation);
  }
  const std::string label = fmt::format("{} · seed {}{}", why, match.seed, match.swapped ? ", swapped" : "");
  return add_fight(page, std::move(recorder).finish(simulation), label, rerun_line(played.arguments, match),
                   study_fight);
}

}  // namespace infinity
