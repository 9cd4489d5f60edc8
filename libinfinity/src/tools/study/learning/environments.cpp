#include "tools/study/learning/environments.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "engine/brain/senses.hpp"
#include "engine/model/by_name.hpp"
#include "load/text/suggestion.hpp"
#include "load/text/text.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

constexpr double diagonal = std::numbers::sqrt2 / 2;

/// Toward the target, and to the side of a yaw 90 degrees greater.
constexpr std::array<Vec2, 9> agent_moves{{{0, 0},
                                           {1, 0},
                                           {diagonal, diagonal},
                                           {0, 1},
                                           {-diagonal, diagonal},
                                           {-1, 0},
                                           {-diagonal, -diagonal},
                                           {0, -1},
                                           {diagonal, -diagonal}}};

std::size_t within(std::string_view name, std::size_t value, std::size_t least, std::size_t most) {
  if (value >= least && value <= most) return value;
  throw Refusal(fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
}

std::vector<MemberIndex> members_named(const Model& model, const std::vector<std::string>& names) {
  if (names.empty()) throw Refusal("name at least one member as an agent");
  std::vector<MemberIndex> members;
  for (const std::string& name : names) {
    const MemberIndex member = index_named(model.members, name);
    if (member == none) {
      Names known;
      for (const Member& other : model.members) known.push_back(other.name);
      throw Refusal(unknown_name("member", name, known));
    }
    if (std::ranges::count(members, member) > 0)
      throw Refusal(fmt::format("the agent {} is named twice", in_quotes(name)));
    members.push_back(member);
  }
  return members;
}

ObservationShape shape_for(const Model& model, std::span<const MemberIndex> agents,
                           const EnvironmentOptions& options) {
  constexpr std::size_t usual = 4;
  constexpr std::size_t most = 256;
  ObservationShape shape{.rays = within("rays", options.rays, 0, most)};
  for (const MemberIndex agent : agents) {
    const Member& member = model.members[agent];
    const auto team = static_cast<std::size_t>(std::ranges::count(model.members, member.team, &Member::team));
    shape.actions = std::max(shape.actions, model.types[member.type].actions.size());
    shape.enemies = std::max(shape.enemies, model.members.size() - team);
    shape.allies = std::max(shape.allies, team - 1);
  }
  if (!model.summons.empty()) shape.enemies = shape.allies = usual;
  shape.enemies =
      within("enemies", options.enemies.value_or(std::clamp<std::size_t>(shape.enemies, 1, usual)), 1, most);
  shape.allies = within("allies", options.allies.value_or(std::min(shape.allies, usual)), 0, most);
  return shape;
}

}  // namespace

Environments::Environments(const Scenario& scenario, std::size_t count, const EnvironmentOptions& options)
    : scenario_(scenario),
      members_(members_named(*scenario.model(), options.agents)),
      shape_(shape_for(*scenario.model(), members_, options)),
      observations_(shape_),
      features_(feature_names(shape_)),
      reward_(*scenario.model(), options.reward, Metric::About::Combatant),
      frame_skip_(within("frame_skip", options.frame_skip, 1, 10'000)) {
  for (const std::string& text : options.observe) {
    observed_.emplace_back(*scenario.model(), text, Metric::About::Combatant);
    features_.push_back(text);
  }
  episodes_.reserve(within("the number of matches", count, 1, 65'536));
  for (std::size_t i = 0; i < count; ++i) {
    episodes_.push_back({Simulation(scenario.model()), scenario.seed() + i, std::vector<Slot>(agents()),
                         std::vector<double>(agents()), std::vector<LifeId>(agents() * choices()[1])});
  }
  inputs_.commands.resize(agents());
}

std::array<std::size_t, 3> Environments::choices() const {
  return {agent_moves.size(), shape_.enemies + shape_.allies, 1 + shape_.actions};
}

void Environments::reset(std::optional<std::uint64_t> seed, const StepResults& results) {
  for (std::size_t i = 0; i < count(); ++i) {
    if (seed) episodes_[i].next_seed = *seed + i;
    start(episodes_[i]);
    report(i, results);
  }
}

void Environments::step(std::span<const std::int64_t> actions, const StepResults& results) {
  if (episodes_.front().simulation.state().roster.empty()) throw Refusal("call reset before the first step");
  constexpr std::array<std::string_view, 3> parts{"a move", "a target", "a press"};
  const std::array<std::size_t, 3> limits = choices();
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (static_cast<std::uint64_t>(actions[i]) >= limits[i % 3])
      throw Refusal(fmt::format("{} is from 0 to {}, not {}", parts[i % 3], limits[i % 3] - 1, actions[i]));
  }
  for (std::size_t i = 0; i < count(); ++i) {
    Episode& episode = episodes_[i];
    if (episode.simulation.over()) {
      start(episode);
    } else {
      for (std::size_t tick = 0; tick < frame_skip_ && !episode.simulation.over(); ++tick) {
        command(episode, actions.subspan(3 * agents() * i, 3 * agents()));
        episode.simulation.step_to_limit(inputs_);
      }
    }
    report(i, results);
  }
}

void Environments::start(Episode& episode) {
  episode.simulation.start(episode.next_seed);
  episode.next_seed += count();
  const std::vector<Combatant>& roster = episode.simulation.state().roster;
  for (std::size_t agent = 0; agent < agents(); ++agent) {
    const auto found = std::ranges::find(roster, members_[agent], &Combatant::member);
    episode.slots[agent] = static_cast<Slot>(found - roster.begin());
    episode.scores[agent] = found->present ? reward_.value(episode.simulation, episode.slots[agent]) : 0;
  }
}

void Environments::command(Episode& episode, std::span<const std::int64_t> actions) {
  const World world = episode.simulation.world_as_is();
  for (std::size_t agent = 0; agent < agents(); ++agent) {
    const Slot slot = episode.slots[agent];
    const Combatant& self = world.state.roster[slot];
    Inputs::Command& command = inputs_.commands[agent];
    command.who = life_of(world.state, slot);
    clear(command.intent);
    if (!self.alive) continue;
    const LifeId chosen =
        episode.shown[agent * choices()[1] + static_cast<std::size_t>(actions[3 * agent + 1])];
    const Senses senses(world, slot, living(world.state, chosen));
    const bool has_target = senses.target() != nullptr;
    const Vec2 to = has_target ? senses.to() : direction_of(self.body.yaw);
    const Vec2 move = agent_moves[static_cast<std::size_t>(actions[3 * agent])];
    command.intent.move = to * move.x + Vec2{-to.y, to.x} * move.y;
    if (has_target || move != Vec2{}) command.intent.yaw = degrees_of(has_target ? to : command.intent.move);
    const auto action = static_cast<ActionIndex>(actions[3 * agent + 2] - 1);
    if (action >= 0 && action < std::ssize(self.actions))
      command.intent.presses.push_back({.action = action, .target = has_target ? chosen : LifeId{}});
  }
}

void Environments::report(std::size_t index, const StepResults& results) {
  Episode& episode = episodes_[index];
  Simulation& simulation = episode.simulation;
  const State& state = simulation.state();
  const auto [moves, targets, presses] = choices();
  for (std::size_t agent = 0; agent < agents(); ++agent) {
    const std::size_t row = index * agents() + agent;
    const Slot slot = episode.slots[agent];
    const auto value_of = [&](const Metric& metric) {
      return state.roster[slot].present ? metric.value(simulation, slot) : 0;
    };
    const std::span<LifeId> shown = std::span(episode.shown).subspan(agent * targets, targets);
    float* out = observations_.write(simulation.world_as_is(), slot,
                                     &results.observations[row * features_.size()], shown);
    for (const Metric& metric : observed_) *out++ = static_cast<float>(value_of(metric));
    write_mask(simulation, slot, shown, &results.masks[row * (moves + targets + presses)]);
    const double score = value_of(reward_);
    results.rewards[row] = score - episode.scores[agent];
    episode.scores[agent] = score;
  }
  // A time limit that decides the winner is an end like any other.
  results.truncated[index] = state.reason == EndReason::TimeLimit && state.winner == none;
  results.terminated[index] = simulation.over() && !results.truncated[index];
  results.winners[index] = state.winner;
}

void Environments::write_mask(const Simulation& simulation, Slot slot, std::span<const LifeId> shown,
                              bool* out) const {
  const Combatant& self = simulation.state().roster[slot];
  const std::vector<ActionSpec>& specs = type_of(simulation.model(), self).actions;
  *out++ = true;
  out = std::fill_n(out, agent_moves.size() - 1, self.alive && (self.blocks & blocks_move) == 0);
  for (std::size_t i = 0; i < shown.size(); ++i) *out++ = i == 0 || shown[i].slot != none;
  *out++ = true;
  for (std::size_t i = 0; i < shape_.actions; ++i) {
    *out++ = self.alive && i < specs.size() &&
             obstacle_to(specs[i], self.actions[i], self, time_of(simulation.state().tick)) == Obstacle::None;
  }
}

}  // namespace infinity
