#include "engine/brain/match_facts.hpp"

#include "engine/expression/evaluate.hpp"

namespace infinity {
namespace {

/// `index` counts the members and then the named boxes. A member that a host has removed counts as dead.
bool is_named_dead(const Model& model, const State& state, std::size_t index) {
  if (index >= model.members.size()) {
    index -= model.members.size();
    return model.objectives.boxes[index].health == state.boxes[index].damage;
  }
  const Combatant& self = state.roster[index];
  return !is_waiting(self) && (!self.alive || self.name != model.members[index].name);
}

struct SelflessFacts {
  const MatchMoment& match;

  std::optional<double> read(const Reading& reading, double /*argument*/) const {
    return match_fact(match, reading);
  }
  static double draw() { return 0; }  // the loader allows no `random` here
};

}  // namespace

[[gnu::noinline]] double match_fact(const MatchMoment& match, const Reading& reading) {
  const auto zone = [&] {
    return match.state.zones[reading.subject * match.model.teams.size() + reading.second];
  };
  switch (reading.fact) {
    case Fact::MatchTime: return match.model.clock.seconds(match.ticks);
    case Fact::Alive: return match.census.standing(reading.subject);
    case Fact::Kills: return match.state.team_kills[reading.subject];
    case Fact::Inside: return zone().inside;
    case Fact::Held: return match.model.clock.seconds(zone().held);
    case Fact::NamedDead: return as_flag(is_named_dead(match.model, match.state, reading.subject));
    default: return 0;
  }
}

[[gnu::noinline]] double match_value(const MatchMoment& match, const Expression& expression) {
  return expression.is_constant() ? expression.constant
                                  : evaluate(expression.code, SelflessFacts{match}).value;
}

double match_value(const Model& model, const State& state, const Expression& expression) {
  Census census;
  census.take(state);
  return match_value({model, state, census, state.tick}, expression);
}

}  // namespace infinity
