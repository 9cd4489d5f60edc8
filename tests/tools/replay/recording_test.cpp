#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "tools/replay/chunks.hpp"
#include "tools/replay/difference.hpp"
#include "tools/replay/fights.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"
#include "tools/replay/rollback_check.hpp"

namespace infinity::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> texts_of(const std::vector<Event>& events) {
  std::vector<std::string> texts(events.size());
  std::transform(events.begin(), events.end(), texts.begin(), to_text);
  return texts;
}

std::string fault_in(std::string_view bytes) {
  try {
    read_recording(bytes);
    return "";
  } catch (const BadBytes& fault) {
    return fault.what();
  }
}

/// "tick who field", or "same".
std::string place(const std::optional<Difference>& difference) {
  if (!difference) return "same";
  const DifferingField& first = difference->fields.front();
  return std::to_string(difference->tick) + ' ' + first.who + ' ' + first.field;
}

TEST(Recording, TwoMinutesOfShowdownAreUnderAMegabyteAndShowEveryTickAndEvent) {
  const Scenario scenario = load("showdown");
  const std::string bytes = write_recording(record(scenario));
  EXPECT_LT(bytes.size(), 1'000'000);
  const Recording recording = read_recording(bytes);
  EXPECT_EQ(write_recording(recording), bytes);
  ASSERT_EQ(recording.frames.size(), 120 * 60 + 1);

  const Fight fight = play(scenario);
  EXPECT_EQ(texts_of(recording.events), texts_of(fight.events));
  EXPECT_EQ(recording.frames.back().hash, fight.result.hash);
  constexpr double rounding = 0.0501;
  for (const Frame& frame : fight.frames) {
    const auto& poses = recording.frames[frame.tick].poses;
    const Recording::Pose& pose = *std::find_if(poses.begin(), poses.end(), [&](const Recording::Pose& p) {
      return recording.combatants[p.who].name == frame.who;
    });
    const Vec3 error = pose.at - frame.body.position;
    ASSERT_LE(std::max({std::abs(error.x), std::abs(error.y), std::abs(error.z)}), rounding);
    ASSERT_NEAR(pose.yaw, frame.body.yaw, rounding);
    ASSERT_EQ(pose.health, frame.health);
    ASSERT_TRUE(pose.alive);
  }
  for (const Event& kill : fight.all(EventKind::Kill)) {
    for (const Recording::Pose& pose : recording.frames[kill.tick + 1].poses) {
      const Recording::Combatant& combatant = recording.combatants[pose.who];
      if (combatant.name != kill.who) continue;
      EXPECT_FALSE(pose.alive);
      EXPECT_EQ(recording.characters[combatant.character].states[pose.state].name, "die");
    }
  }
}

TEST(Recording, ShowsShotsBeamsAndPullsWhereTheyAre) {
  const Recording busy = read_recording(write_recording(record(load(busy_yaml))));
  const Recording::Frame& frame = busy.frames[6];
  ASSERT_EQ(frame.shots.size(), 2);
  const auto flat = [](Vec3 v) { return std::hypot(v.x, v.z - 0.85 * 176); };
  EXPECT_EQ(busy.characters[0].actions[frame.shots[0].action].name, "gun");
  EXPECT_NEAR(flat(frame.shots[0].from), 3 * 50, 0.1);  // 50 cm in each of ticks 2 to 5
  EXPECT_NEAR(flat(frame.shots[0].to), 4 * 50, 0.1);
  EXPECT_EQ(busy.characters[0].actions[frame.shots[1].action].kind, "beam");
  EXPECT_EQ(frame.shots[1].to.x, 1000);  // the fence
  EXPECT_EQ(frame.poses[0].target, 1);

  const Recording pull = record(load(busy_yaml, {"characters.acrobat.actions.gun={kind: pull, speed: 500}"}));
  const Recording::Frame& dragging = pull.frames[4];
  ASSERT_EQ(dragging.shots.size(), 1);
  EXPECT_EQ(dragging.shots[0].to, (Vec3{500 - 25, 0, 88}));
}

TEST(Recording, AnyChangedByteOrCutIsRefused) {
  const std::string bytes = write_recording(record(load(busy_yaml)));
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] = static_cast<char>(changed[i] ^ 1 << i % 8);
    ASSERT_THAT(fault_in(changed), HasSubstr("damaged")) << i;
    ASSERT_TRUE(looks_like_recording(changed)) << i;
    ASSERT_THAT(fault_in(bytes.substr(0, i)), HasSubstr(i == 0 ? "empty" : "cut short")) << i;
  }
  EXPECT_THAT(fault_in(bytes + '\n'), HasSubstr("damaged"));
  EXPECT_THAT(fault_in(busy_yaml), HasSubstr("not a recording"));
}

TEST(Recording, AChunkWrittenWronglyIsRefusedOrSafeToCompare) {
  const Recording original = record(load(busy_yaml, {"match.time_limit=0.4"}));
  std::vector<Chunk> chunks = unpack_chunks(recording_file, write_recording(original));
  std::erase_if(chunks, [](const Chunk& chunk) { return chunk.name == "SCEN"; });
  chunks.push_back({"SCEN", std::string("\4\0", 2)});  // an empty record, which is quicker to pack
  int refused = 0;
  for (Chunk& chunk : chunks) {
    for (std::size_t i = 0; i < chunk.bytes.size(); i += 1 + chunk.bytes.size() / 200) {
      const char byte = std::exchange(chunk.bytes[i], i % 2 == 0 ? '\xff' : '\x06');
      try {
        first_difference(read_recording(pack_chunks(recording_file, chunks)), original);
      } catch (const BadBytes&) {
        ++refused;
      }
      chunk.bytes[i] = byte;
    }
  }
  EXPECT_GT(refused, 100);
  EXPECT_EQ(fault_in(pack_chunks(recording_file, chunks)), "");
}

TEST(Recording, AnUnknownChunkIsSkippedAndANewerOneRefused) {
  const std::string bytes = write_recording(record(load(busy_yaml)));
  std::vector<Chunk> chunks = unpack_chunks(recording_file, bytes);
  chunks.insert(chunks.begin(), {"NEWS", "from a later release", 7});
  EXPECT_EQ(write_recording(read_recording(pack_chunks(recording_file, chunks))), bytes);
  chunks.back().version = 2;
  EXPECT_THAT(fault_in(pack_chunks(recording_file, chunks)), HasSubstr("later release"));
}

// Recordings of different releases are compared by their marks.
TEST(Marks, AreThePolynomialOfFormat1) {
  const auto mark_of = [](std::initializer_list<double> numbers) {
    std::uint64_t mark = 0;
    for (const double x : numbers)
      mark = (mark * 40'503 + std::bit_cast<std::uint64_t>(x) % 65'521 + 1) % 65'521;
    return mark;
  };
  const std::vector<std::string> fields = marked_fields();
  const auto column = [&](const char* name) { return std::ranges::find(fields, name) - fields.begin(); };
  State state{.roster = {{.body = {.position = {-1e5 / 3, 0.1, 7}}, .health = -1e300, .present = true}},
              .by_name = {0}};
  state.roster[0].mind.route.bends = {{{1, -2}, {3, 4}, {}, {}, {}, {5, -0.6}}};
  state.projectiles = {{.owner = {0}, .travelled = 0.3}, {.owner = {0}, .travelled = -8}};
  const Marks marks = marks_of(state);
  EXPECT_EQ(marks.at(1, column("health")), mark_of({-1e300}));
  EXPECT_EQ(marks.at(1, column("body.position")), mark_of({-1e5 / 3, 0.1, 7}));
  EXPECT_EQ(marks.at(1, column("mind.route.bends")), mark_of({1, -2, 3, 4, 0, 0, 0, 0, 0, 0, 5, -0.6}));
  EXPECT_EQ(marks.at(1, column("projectiles.travelled")), mark_of({0.3, -8}));
}

TEST(FirstDifference, NamesTheTickTheCombatantAndTheField) {
  const Recording base = record(load(busy_yaml));
  const auto against = [&](const std::string& change) {
    return first_difference(base, record(load(busy_yaml, {change})));
  };
  EXPECT_EQ(place(against("characters.weaver.health=1")), "same");
  EXPECT_EQ(place(against("characters.dummy.health=99")), "0 post health");
  EXPECT_EQ(place(against("characters.acrobat.actions.gun.speed=1001")), "2 hero projectiles.position");
  EXPECT_EQ(place(against("characters.acrobat.jump_speed=420.00000000000006")), "4 hero body.position");
  EXPECT_EQ(place(against("match.time_limit=0.5")), "9  reason");
  EXPECT_EQ(place(against("teams.blue.members=[{character: dummy, name: pole}]")), "0 post present");

  const auto harder = against("characters.acrobat.actions.beam.damage=11");
  EXPECT_EQ(harder->tick, 4);
  EXPECT_THAT(harder->fields,
              ElementsAre(DifferingField{"post", "health"}, DifferingField{"hero", "tally.damage_dealt"},
                          DifferingField{"post", "tally.damage_taken"}));
  EXPECT_EQ(harder->values, std::pair(std::string("90"), std::string("89")));
}

TEST(FirstDifference, ALastBitShowsInItsOwnTick) {
  const Scenario scenario = load("coop");
  Simulation simulation(scenario.model());
  simulation.start(1);
  Recorder recorder(simulation, CollisionBackend::Native);
  while (simulation.state().tick < 200) {
    simulation.step();
    if (simulation.state().tick == 124) {
      State state = simulation.state();
      double& y = state.roster[1].body.velocity.y;
      y = std::nextafter(y, unlimited);
      simulation.restore(state);
    }
    recorder.add_tick(simulation);
  }
  const auto difference = verify(read_recording(write_recording(recorder.recording(simulation)))).difference;
  EXPECT_EQ(place(difference), "123 ironclad body.velocity");
  EXPECT_EQ(difference->fields.size(), 1);
}

TEST(FirstDifference, BetweenReleasesOnlyTheSharedFieldsCount) {
  const Recording now = record(load(busy_yaml));
  const auto as_if_older = [](Recording recording) {
    std::replace(recording.fields.begin(), recording.fields.end(), std::string("health"), std::string("hp"));
    for (Recording::Frame& frame : recording.frames) ++frame.hash;
    return recording;
  };
  EXPECT_EQ(place(first_difference(as_if_older(now), now)), "same");
  const Recording harder = record(load(busy_yaml, {"characters.acrobat.actions.beam.damage=11"}));
  EXPECT_EQ(place(first_difference(as_if_older(harder), now)), "4 hero tally.damage_dealt");
  Recording odd = now;
  ++odd.frames[3].hash;
  EXPECT_EQ(place(first_difference(odd, now)), "2  hash");
}

/// One tick of an endless match in which a host steers, adds and removes.
void host_tick(Match& match, double side = 1) {
  match.set_intent("red1", {.move = {0.3, side}, .yaw = 20, .press = {"fire"}});
  if (match.ticks() == 20 || match.ticks() == 70)
    match.add("guest", match.ticks() == 20 ? "grunt" : "mystic", "red", {});
  match.set_intent("guest", {.move = {side, 0}});
  match.damage("guest", "red1", 0.25);
  if (match.ticks() == 60) match.remove("guest");
  match.step();
}

Scenario hosted() {
  return load("duel", {"match.mode=endless", "match.time_limit=1"});
}

TEST(HostRecording, KeepsTheInputsAndFollowsARollback) {
  Match straight(hosted());
  EXPECT_EQ(straight.recording(), "");
  straight.start_recording();
  while (straight.ticks() < 100) host_tick(straight);
  const Recording recording = read_recording(straight.recording());
  EXPECT_EQ(recording.result.ticks, 100);
  EXPECT_EQ(recording.combatants.size(), 4);
  EXPECT_EQ(place(verify(recording).difference), "same");
  EXPECT_EQ(place(first_difference(recording, record(hosted()))), "0 red1 body.position");

  Match rolled(hosted());
  rolled.start_recording();
  while (rolled.ticks() < 100) {
    const Snapshot before = rolled.save();
    for (int guess = 0; guess < 3; ++guess) host_tick(rolled, -1);
    ASSERT_TRUE(rolled.restore(before));
    rolled.mute(true);
    host_tick(rolled);
    rolled.mute(false);
  }
  EXPECT_EQ(rolled.recording(), straight.recording());
}

TEST(HostRecording, CanBeginInMidMatchAndEndAtTheLimit) {
  Match match(hosted());
  while (match.ticks() < 30) host_tick(match);
  match.start_recording();
  while (match.ticks() < 80) host_tick(match);
  match.run();
  match.step();
  const Recording recording = read_recording(match.recording());
  EXPECT_EQ(recording.first_tick, 30);
  EXPECT_EQ(recording.frames.size(), 52);
  EXPECT_EQ(recording.result.reason, "time_limit");
  EXPECT_EQ(place(verify(recording).difference), "same");

  Match stranger(hosted(), {.seed = 8});
  while (stranger.ticks() < 40) stranger.step();
  ASSERT_TRUE(match.restore(stranger.save()));
  match.step();
  const Recording anew = read_recording(match.recording());
  EXPECT_EQ(anew.first_tick, 40);
  EXPECT_EQ(place(verify(anew).difference), "same");
  EXPECT_EQ(place(first_difference(anew, record(hosted(), {.seed = 8}))), "0  ticks");
}

TEST(RollbackCheck, FindsWhatNoSnapshotHolds) {
  const Scenario scenario = load(busy_yaml);
  Simulation simulation(scenario.model());
  RollbackCheck rollback(scenario.model(), CollisionBackend::Native);
  for (simulation.start(1); simulation.state().tick < 15; simulation.step())
    ASSERT_EQ(place(rollback.check(simulation)), "same");
  ASSERT_EQ(place(rollback.check(simulation)), "same");
  simulation.step({.damage = {{.who = life_of(simulation.state(), 0), .amount = 1}}});
  const auto difference = rollback.check(simulation);
  EXPECT_EQ(place(difference), "15 hero health");
  EXPECT_THAT(difference->fields, Contains(DifferingField{"hero", "wound.tick"}));
}

}  // namespace
}  // namespace infinity::test
