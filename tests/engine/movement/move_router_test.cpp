#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/movement/contact_solver.hpp"
#include "engine/sim/simulation.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// A match of one team whose members are slots in the order of their names.
Simulation crowd(std::string_view members, std::string_view boxes = "") {
  const std::string yaml =
      fmt::format("arena: {{boxes: [{}]}}\nteams: {{all: {{members: [{}]}}}}", boxes, members);
  Simulation simulation(load(yaml).model());
  simulation.start(1);
  return simulation;
}

void step(Simulation& simulation, int ticks) {
  for (int i = 0; i < ticks; ++i) simulation.step();
}

Vec3 place(const Simulation& simulation, Slot slot) {
  return simulation.state().roster[slot].body.position;
}

/// Runs a tick in which a host holds each body at a place, so that it may overlap others.
void pose(Simulation& simulation, const std::vector<Vec3>& places) {
  Inputs inputs;
  for (Slot slot = 0; slot < std::ssize(places); ++slot) {
    inputs.poses.push_back({life_of(simulation.state(), slot), {.position = places[slot], .grounded = true}});
  }
  simulation.step(inputs);
}

TEST(Pushing, PartsTwoBodiesOfEqualMassEquallyWhateverTheirSizes) {
  Simulation simulation = crowd("dummy, {character: dummy, radius: 66, mass: 100}");
  pose(simulation, {{0, 0, 0}, {0, 60, 0}});
  step(simulation, 1);
  EXPECT_EQ(place(simulation, 0), (Vec3{0, -20, 0}));
  EXPECT_EQ(place(simulation, 1), (Vec3{0, 80, 0}));
  EXPECT_EQ(simulation.state().roster[0].body.velocity, Vec3{});
}

TEST(Pushing, MassIsInProportionToVolumeByDefault) {
  Simulation simulation = crowd("dummy, {character: dummy, radius: 68, half_height: 176, at: [900, 0, 0]}");
  pose(simulation, {{0, 0, 0}, {0, 57, 0}});
  step(simulation, 1);
  // Twice the size is eight times the mass, so of 45 cm it yields 5.
  EXPECT_NEAR(place(simulation, 0).y, -40, 1e-6);
  EXPECT_NEAR(place(simulation, 1).y, 62, 1e-6);
}

TEST(Pushing, ABodyThatAHostPosesDoesNotYield) {
  Simulation simulation = crowd("dummy, {character: dummy, at: [50, 0, 0]}");
  pose(simulation, {{0, 0, 0}});
  EXPECT_EQ(place(simulation, 0), Vec3{});
  EXPECT_EQ(place(simulation, 1), (Vec3{68, 0, 0}));
}

TEST(Pushing, LeavesAloneABodyOnTheFloorAbove) {
  Simulation simulation = crowd("{character: dummy, at: [0, 0, 0]}, {character: dummy, at: [5, 0, 178]}",
                                "{center: [0, 0, 177], size: [500, 500, 2]}");
  step(simulation, 10);
  EXPECT_EQ(place(simulation, 0), Vec3{});
  EXPECT_EQ(place(simulation, 1), (Vec3{5, 0, 178}));
}

TEST(Pushing, SpreadsAStackOfBodiesOverTheGround) {
  constexpr int count = 30;
  Simulation simulation = crowd(fmt::format("{{character: dummy, count: {}}}", count));
  pose(simulation, std::vector<Vec3>(count));
  step(simulation, 120);
  for (Slot one = 0; one < count; ++one) {
    EXPECT_LT(length(place(simulation, one)), 400);
    for (Slot other = 0; other < one; ++other) {
      EXPECT_GT(length(place(simulation, one) - place(simulation, other)), 67.9);
    }
  }
}

TEST(Pushing, GivesTheSameBitsWhateverTheNames) {
  const std::vector<Vec3> places{{0, 0, 0}, {30.1, 7.3, 0}, {-11.7, 40.9, 0}, {9.9, -33.3, 0}};
  Simulation forward = crowd("{character: dummy, count: 4}");
  Simulation backward = crowd("{character: dummy, count: 4}");
  pose(forward, places);
  pose(backward, {places.rbegin(), places.rend()});
  step(forward, 5);
  step(backward, 5);
  for (Slot slot = 0; slot < 4; ++slot) {
    EXPECT_NE(place(forward, slot), places[slot]);
    EXPECT_EQ(place(forward, slot), place(backward, 3 - slot));
  }
}

TEST(Pushing, NeverForcesABodyThroughAWall) {
  Simulation simulation = crowd(
      "{character: dummy, at: [200, 0, 0]}, {character: dummy, at: [0, 0, 0], script: [{time: 0, for: 9, "
      "move: [1, 0]}]}",
      "{center: [300.5, 0, 150], size: [1, 1000, 300]}");
  step(simulation, 300);
  EXPECT_NEAR(place(simulation, 0).x, 266, contact_tolerance);
  EXPECT_NEAR(place(simulation, 1).x, 266 - 68, 2 * contact_tolerance);
}

TEST(Pushing, RunnersWhoMeetHeadOnDoNotPassThroughEachOther) {
  for (const int rate : {10, 20, 60}) {
    const Fight fight = play(fmt::format(R"(
tick_rate: {}
match: {{time_limit: 3}}
teams:
  all:
    members:
      - {{character: dummy, name: a, at: [-300, 0, 0], script: [{{time: 0, for: 9, move: [1, 0]}}]}}
      - {{character: dummy, name: b, at: [300, 0, 0], script: [{{time: 0, for: 9, move: [-1, 0]}}]}}
)",
                                         rate));
    EXPECT_NEAR(fight.track("a").back().body.position.x, -34, 1e-6) << rate;
    EXPECT_NEAR(fight.track("b").back().body.position.x, 34, 1e-6) << rate;
  }
}

}  // namespace
}  // namespace infinity::test
