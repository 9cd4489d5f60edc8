#include "support/fight.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "engine/model/event_fields.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity::test {

Scenario load(std::string_view yaml_or_name, const std::vector<std::string>& overrides) {
  const bool is_name =
      yaml_or_name.find('\n') == std::string_view::npos && yaml_or_name.find(": ") == std::string_view::npos;
  LoadResult loaded = is_name ? load_scenario(yaml_or_name, {overrides})
                              : parse_scenario(yaml_or_name, "test.yaml", {overrides});
  if (loaded.scenario) return *loaded.scenario;
  std::string errors;
  for (const Diagnostic& diagnostic : loaded.diagnostics) errors += to_string(diagnostic) + '\n';
  throw std::runtime_error(errors);
}

std::vector<Event> Fight::all(EventKind kind, std::string_view who) const {
  std::vector<Event> found;
  std::copy_if(events.begin(), events.end(), std::back_inserter(found),
               [&](const Event& event) { return event.kind == kind && (who.empty() || event.who == who); });
  return found;
}

std::vector<std::int64_t> Fight::ticks_of(EventKind kind, std::string_view who) const {
  std::vector<std::int64_t> ticks;
  for (const Event& event : all(kind, who)) ticks.push_back(event.tick);
  return ticks;
}

std::vector<std::string> Fight::states_of(std::string_view who) const {
  std::vector<std::string> states;
  for (const Event& event : all(EventKind::State, who))
    states.push_back(std::to_string(event.tick) + ':' + event.to);
  return states;
}

std::vector<Frame> Fight::track(std::string_view who) const {
  std::vector<Frame> found;
  std::copy_if(frames.begin(), frames.end(), std::back_inserter(found),
               [&](const Frame& f) { return f.who == who; });
  return found;
}

const CombatantResult& Fight::operator[](std::string_view who) const {
  for (const CombatantResult& combatant : result.combatants) {
    if (combatant.name == who) return combatant;
  }
  throw std::runtime_error("nobody is named " + std::string(who));
}

Fight play(const Scenario& scenario, const MatchOptions& options) {
  Fight fight;
  Simulation simulation(scenario.model(), options.collision);
  const State& state = simulation.state();
  const auto keep_events = [&] {
    for (const TickEvent& event : simulation.events()) fight.events.push_back(simulation.describe(event));
  };
  simulation.listen(true);
  simulation.start(options.seed.value_or(scenario.seed()), options.swapped);
  keep_events();
  while (!simulation.over()) {
    std::vector<Slot> alive;
    for (const Slot slot : state.by_name) {
      const Combatant& self = state.roster[slot];
      if (!self.alive) continue;
      alive.push_back(slot);
      fight.frames.push_back({state.tick, self.name, self.body, self.health});
    }
    simulation.step_to_limit();
    keep_events();
    auto frame = fight.frames.end() - static_cast<std::ptrdiff_t>(alive.size());
    for (const Slot slot : alive) {
      frame->state =
          type_of(simulation.model(), state.roster[slot]).brain.states[simulation.decided_in(slot)].name;
      (frame++)->move = simulation.intent(slot).move;
    }
  }
  fight.result = simulation.result();
  return fight;
}

Fight play(std::string_view yaml_or_name, const std::vector<std::string>& overrides) {
  return play(load(yaml_or_name, overrides));
}

std::string to_text(const Event& event) {
  std::ostringstream text;
  text.precision(17);
  text << event.tick << ' ' << descriptor_of(event.kind).name;
  for (const EventField& field : descriptor_of(event.kind).fields) {
    text << ' ' << field.name << '=';
    std::visit(
        [&]<class T>(T Event::*member) {
          if constexpr (std::is_same_v<T, Vec3>) {
            text << (event.*member).x << ',' << (event.*member).y << ',' << (event.*member).z;
          } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
            for (const std::string& name : event.*member) text << '/' << name;
          } else {
            text << event.*member;
          }
        },
        field.member);
  }
  return text.str();
}

}  // namespace infinity::test
