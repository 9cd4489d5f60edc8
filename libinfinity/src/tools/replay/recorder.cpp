#include "tools/replay/recorder.hpp"

#include <utility>

#include "engine/collision/level.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/model/event_fields.hpp"
#include "engine/sim/workspace.hpp"
#include "engine/state/state_hash.hpp"
#include "infinity/version.hpp"
#include "tools/replay/frame.hpp"
#include "tools/replay/stored_inputs.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/stored_state.hpp"

namespace infinity {
namespace {

void describe_brain(const Brain& brain, Recording::Character& out) {
  out.brain = brain.name;
  out.start = brain.start;
  for (const BrainState& state : brain.states) {
    const auto index = static_cast<StateIndex>(out.states.size());
    Recording::BrainState& described = out.states.emplace_back();
    described.name = state.name;
    described.sight_range = state.stats.sight_range < unlimited ? state.stats.sight_range : 0;
    described.sight_angle = state.stats.sight_angle;
    for (const Pattern& pattern : state.patterns) described.patterns.push_back(pattern.name);
    // Every state has its own copy of the `any` rules, and of its parents'.
    for (const Rule& rule : state.rules) {
      if (rule.is_any ? index == 0 : rule.from == index)
        out.transitions.push_back({rule.from, rule.to, rule.when.text});
    }
  }
}

Recording::Character describe_character(const CharacterType& type) {
  const Stats& stats = type.stats;
  Recording::Character out{type.name, stats.health, stats.radius, stats.half_height, stats.eye_height};
  for (const ActionSpec& spec : type.actions)
    out.actions.push_back({spec.name, std::string(descriptor_of(spec.kind).name), spec.range, spec.radius,
                           spec.windup, spec.arc});
  describe_brain(type.brain, out);
  return out;
}

/// With only the fields that its kind has, which is what a file keeps.
Event as_logged(const Event& event) {
  Event logged{event.kind, event.tick, event.time};
  for (const EventField& field : descriptor_of(event.kind).fields)
    std::visit([&](auto member) { logged.*member = event.*member; }, field.member);
  return logged;
}

}  // namespace

Recorder::Recorder(const Simulation& simulation, CollisionBackend collision, RecordFor purpose)
    : purpose_(purpose),
      details_(simulation.model()),
      collision_(make_collision(simulation.model(), CollisionBackend::Native)) {
  const Model& model = simulation.model();
  recording_.release = version();
  recording_.simulation_version = simulation_version();
  recording_.collision = collision;
  recording_.scenario = std::make_shared<const StoredScenario>(store_scenario(model));
  recording_.registry = model.registry;
  if (purpose == RecordFor::Replay && (model.registry || simulation.runs_only_brains())) {
    host_ = std::make_unique<HostRecorder>();
    recording_.host = std::make_shared<const StoredHost>(
        StoredHost{simulation.runs_only_brains(), simulation.workspace().navigator != nullptr,
                   model.registry ? *model.registry : Registry{}});
  }
  recording_.tick_rate = model.clock.tick_rate();
  for (const Team& team : model.teams) recording_.teams.push_back(team.name);
  recording_.fields = marked_fields();
  recording_.first_tick = simulation.state().tick;
  if (recording_.first_tick > 0 || host_) recording_.first_state = encode_state(simulation.state());
  if (recording_.first_tick == 0) add_events(simulation);
  add_frame(simulation);
  details_.add_frame(simulation.model(), simulation.state(), who_, {});
}

void Recorder::add_tick(const Simulation& simulation, const Inputs& inputs) {
  add_frame(simulation);
  details_.add_frame(simulation.model(), simulation.state(), who_, simulation.workspace().events.details);
  recording_.frames.back().inputs = encode_inputs(inputs);
  if (host_) recording_.frames.back().answers = host_->take_tick();
  add_events(simulation);
}

bool Recorder::go_back(const Simulation& simulation) {
  const State& state = simulation.state();
  const auto frame = static_cast<std::size_t>(state.tick - recording_.first_tick);
  std::vector<Recording::Frame>& frames = recording_.frames;
  if (state.tick < recording_.first_tick || frame >= frames.size() || frames[frame].hash != hash_of(state))
    return false;
  // The opening events share tick 0 with those that the tick itself logged.
  if (state.tick == 0) return false;
  frames.resize(frame + 1);
  if (host_) host_->take_tick();
  std::vector<Event>& events = recording_.events;
  while (!events.empty() && events.back().tick >= state.tick) events.pop_back();
  marks_ = marks_of(state);
  identify(simulation.model(), state);
  details_.go_back(frame, simulation.model(), state, who_);
  return true;
}

std::size_t Recorder::size() const {
  constexpr std::size_t poses_per_frame = 3;
  constexpr std::size_t poses_per_event = 6;
  constexpr std::size_t detail_bytes_per_pose = 20;
  return poses_ + poses_per_frame * recording_.frames.size() + poses_per_event * recording_.events.size() +
         (details_.bytes() - detail_bytes_taken_) / detail_bytes_per_pose;
}

Recording Recorder::take_part(const Simulation& simulation) {
  std::vector<Recording::Frame> frames = std::exchange(recording_.frames, {});
  std::vector<Event> events = std::exchange(recording_.events, {});
  Recording part = recording_;
  part.frames = std::move(frames);
  part.events = std::move(events);
  part.details = details_.take();
  const State& state = simulation.state();
  part.result = {.seed = state.seed, .swapped = state.swapped, .ticks = state.tick};
  recording_.first_tick = state.tick + 1;
  recording_.scenario = nullptr;
  recording_.first_state.clear();
  poses_ = 0;
  detail_bytes_taken_ = details_.bytes();
  return part;
}

Recording Recorder::recording(const Simulation& simulation) const& {
  Recording copy = recording_;
  copy.result = simulation.result();
  copy.details = DetailRecorder(details_).take();
  return copy;
}

Recording Recorder::recording(const Simulation& simulation) && {
  recording_.result = simulation.result();
  recording_.details = details_.take();
  return std::move(recording_);
}

void Recorder::add_frame(const Simulation& simulation) {
  const State& state = simulation.state();
  identify(simulation.model(), state);
  collision_->set_solid(solid_set(state.boxes));
  Recording::Frame& frame =
      recording_.frames.emplace_back(frame_of(simulation.model(), state, who_, *collision_));
  poses_ += frame.poses.size() + frame.shots.size();
  if (purpose_ == RecordFor::Page) return;
  frame.hash = hash_of(state);
  Marks marks = marks_of(state);
  frame.marks = changes_between(marks_, marks);
  marks_ = std::move(marks);
}

void Recorder::add_events(const Simulation& simulation) {
  for (const TickEvent& event : simulation.events()) {
    if (event.kind != EventKind::Impact) recording_.events.push_back(as_logged(simulation.describe(event)));
  }
}

void Recorder::identify(const Model& model, const State& state) {
  std::vector<std::int32_t> before =
      std::exchange(who_, std::vector<std::int32_t>(state.roster.size(), none));
  before.resize(who_.size(), none);
  const auto is_same = [&](const Combatant& self, const Recording::Combatant& known) {
    const auto character = characters_.find(self.type);
    return known.name == self.name && known.team == self.team && character != characters_.end() &&
           known.character == character->second;
  };
  for (const Slot slot : state.by_name) {
    const Combatant& self = state.roster[slot];
    if (before[slot] != none && is_same(self, recording_.combatants[before[slot]])) {
      who_[slot] = before[slot];
      continue;
    }
    const auto key = std::tie(self.name, self.team, self.type);
    auto known = combatants_.find(key);
    if (known == combatants_.end()) {
      const auto [character, is_new] = characters_.emplace(self.type, characters_.size());
      if (is_new) {
        recording_.characters.push_back(describe_character(model.types[self.type]));
        details_.add_character(model, model.types[self.type]);
      }
      recording_.combatants.push_back({self.name, self.team, character->second});
      known = combatants_.emplace(key, combatants_.size()).first;
    }
    who_[slot] = known->second;
  }
}

Recording record(const Scenario& scenario, const MatchOptions& options) {
  Simulation simulation(scenario.model(), options.collision);
  simulation.set_user(options.user);
  simulation.listen(true);
  simulation.start(options.seed.value_or(scenario.seed()), options.swapped);
  Recorder recorder(simulation, options.collision);
  simulation.watch(recorder.observer());
  while (!simulation.over()) {
    simulation.step_to_limit();
    recorder.add_tick(simulation);
  }
  return std::move(recorder).recording(simulation);
}

}  // namespace infinity
