// Properties of every scenario. RC_PARAMS="seed=7 max_success=5000" tries others.

#include <cstdlib>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "engine/collision/level.hpp"
#include "engine/state/anatomy.hpp"
#include "engine/state/state_hash.hpp"
#include "support/fight.hpp"
#include "support/reference_geometry.hpp"
#include "tools/replay/difference.hpp"
#include "tools/replay/generated_scenario.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/stored_state.hpp"

namespace infinity::test {
namespace {

using Property = std::function<void(const GeneratedScenario&, const Scenario&)>;

bool holds_for_generated_scenarios(const Property& property) {
  setenv("RC_PARAMS", "seed=1 max_success=60 noshrink=1", 0);
  return rc::check([&] {
    const GeneratedScenario generated = generate_scenario();
    RC_LOG() << generated.yaml();
    property(generated, load(generated.yaml()));
  });
}

/// Calls `visit` after the start and after every tick.
void watch(const Scenario& scenario, const std::function<void(const Simulation&)>& visit) {
  Simulation simulation(scenario.model());
  simulation.listen(true);
  for (simulation.start(scenario.seed());; simulation.step_to_limit()) {
    visit(simulation);
    if (simulation.over()) return;
  }
}

TEST(GeneratedScenarios, RestoringAtAnyTickChangesNothing) {
  EXPECT_TRUE(holds_for_generated_scenarios([](const GeneratedScenario&, const Scenario& scenario) {
    std::vector<State> saved;
    watch(scenario, [&](const Simulation& simulation) { saved.push_back(simulation.state()); });
    const StoredScenario stored = store_scenario(*scenario.model());
    Simulation other(load_stored(stored).model());
    RC_ASSERT(other.model().fingerprint == scenario.model()->fingerprint);
    // Backward, so that no cache holds what the original's did. Every tenth state also goes through bytes.
    for (std::size_t tick = saved.size() - 1; tick-- > 0;) {
      const State& state = saved[tick];
      other.restore(tick % 10 == 0 ? decode_state(encode_state(state), stored.characters, other.model())
                                   : state);
      other.step_to_limit();
      RC_ASSERT(hash_of(other.state()) == hash_of(saved[tick + 1]));
    }
  }));
}

TEST(GeneratedScenarios, ReorderingTeamsAndMembersChangesNothing) {
  EXPECT_TRUE(holds_for_generated_scenarios([](GeneratedScenario reordered, const Scenario& scenario) {
    const auto shuffle = [](auto& list) {
      for (int i = static_cast<int>(list.size()) - 1; i > 0; --i) std::swap(list[i], list[pick(0, i)]);
    };
    shuffle(reordered.teams);
    for (GeneratedScenario::Team& team : reordered.teams) shuffle(team.members);
    RC_ASSERT(Match(load(reordered.yaml())).run().hash == Match(scenario).run().hash);
  }));
}

TEST(GeneratedScenarios, PositionsStayFiniteAndOutsideSolids) {
  constexpr double graze = 0.1;  // cm; sweeps let a capsule touch a surface by less
  EXPECT_TRUE(holds_for_generated_scenarios([](const GeneratedScenario&, const Scenario& scenario) {
    const Model& model = *scenario.model();
    std::vector<Vec3> checked(model.members.size() + model.summons.size(), Vec3{unlimited});
    std::uint64_t solid = 0;
    watch(scenario, [&](const Simulation& simulation) {
      const State& state = simulation.state();
      for (const Projectile& shot : state.projectiles) RC_ASSERT(std::isfinite(length(shot.position)));
      std::vector<Box> boxes;
      for (std::int32_t i = 0; i < std::ssize(model.level->boxes()); ++i) {
        const auto named = std::ranges::find(model.objectives.boxes, i, &NamedBox::position);
        if (named == model.objectives.boxes.end() ||
            state.boxes[named - model.objectives.boxes.begin()].solid)
          boxes.push_back(model.level->boxes()[i]);
      }
      const std::vector<Triangle> surfaces = triangles_of(boxes);
      const bool is_same_level = std::exchange(solid, solid_set(state.boxes)) == solid_set(state.boxes);
      for (const Slot slot : state.by_name) {
        const Combatant& self = state.roster[slot];
        RC_ASSERT(std::isfinite(length(self.body.position) + length(self.body.velocity) + self.body.yaw));
        // A door may shut on the dead.
        const bool has_moved = std::exchange(checked[slot], self.body.position) != self.body.position;
        if (!has_moved && (is_same_level || !self.alive)) continue;
        const Capsule capsule = capsule_of(model, self);
        const double room = clearance(surfaces, capsule);
        const auto holds_it = [&](const Box& box) { return is_inside(box, center_of(capsule)); };
        if (room < -graze || std::any_of(boxes.begin(), boxes.end(), holds_it))
          RC_FAIL(self.name + " is in a solid at tick " + std::to_string(state.tick) + ": " +
                  std::to_string(room));
      }
    });
  }));
}

TEST(GeneratedScenarios, TheirRecordingsVerifyAndTogetherShowEveryKindOfActionAndEvent) {
  std::set<std::string> action_kinds;
  std::set<EventKind> event_kinds;
  EXPECT_TRUE(holds_for_generated_scenarios([&](const GeneratedScenario&, const Scenario& scenario) {
    const Recording recording = read_recording(write_recording(record(scenario)));
    const Verdict verdict = verify(recording);
    RC_ASSERT(verdict.simulated && !verdict.difference);
    watch(scenario, [&](const Simulation& simulation) {
      for (const TickEvent& event : simulation.events()) {
        event_kinds.insert(event.kind);
        if (event.kind != EventKind::Action) continue;
        const CharacterType& type = type_of(simulation.model(), simulation.state().roster[event.who]);
        action_kinds.emplace(descriptor_of(type.actions[event.index].kind).name);
      }
    });
  }));
  EXPECT_EQ(action_kinds.size(), action_kind_count);
  EXPECT_EQ(event_kinds.size(), static_cast<std::size_t>(EventKind::Box) + 1);
}

}  // namespace
}  // namespace infinity::test
