// A C++ host written against release 1. Its argument is the path of range.yaml.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

#include <infinity/axes.hpp>
#include <infinity/batch.hpp>
#include <infinity/match.hpp>
#include <infinity/pacer.hpp>
#include <infinity/registry.hpp>
#include <infinity/version.hpp>

#define REQUIRE(...) require(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace {

void require(bool holds, const char* text, int line) {
  if (holds) return;
  std::fprintf(stderr, "host.cpp:%d: %s is false\n", line, text);
  std::exit(1);
}

bool about(double a, double b) {
  return std::abs(a - b) < 1e-6;
}

infinity::Scenario accepted(const infinity::LoadResult& loaded) {
  if (loaded.scenario) return *loaded.scenario;
  for (const infinity::Diagnostic& fault : loaded.diagnostics)
    std::fprintf(stderr, "%s\n", to_string(fault).c_str());
  std::exit(1);
}

infinity::CombatantView view_of(const infinity::Match& match, const char* who) {
  return match.combatant(match.find(who).value_or(match.combatant_count()));
}

void check_loading(const char* path) {
  const infinity::LoadResult wrong =
      infinity::parse_scenario("name: a\ntick_rate: x\nteams: {a: {members: [grunt]}}", "wrong.yaml");
  REQUIRE(!wrong.scenario && !wrong.diagnostics.empty());
  const infinity::Diagnostic& fault = wrong.diagnostics[0];
  REQUIRE(fault.severity == infinity::Severity::Error && fault.file == "wrong.yaml" && fault.line == 2 &&
          fault.column == 12);
  REQUIRE(to_string(fault) == "wrong.yaml:2:12: " + fault.message);
  const infinity::Scenario range = accepted(infinity::load_scenario(path, {{"seed=9"}, nullptr}));
  REQUIRE(range.name() == "range" && range.seed() == 9 && range.tick_rate() == 20);
}

void check_shooting(const infinity::Scenario& range, infinity::CollisionBackend collision) {
  infinity::Match match(range, {.collision = collision});
  std::map<infinity::EventKind, int> counts;
  double damage = 0;
  std::string killer;
  match.on_event([&](const infinity::Event& event) { ++counts[event.kind]; });
  match.on_damaged([&](const infinity::Event& event) { damage += event.amount; });
  match.on_kill([&](const infinity::Event& event) { killer = event.by; });
  match.start_recording();
  while (!match.over()) {
    REQUIRE(match.set_intent("hero", {.aim = {500, 0, -60}, .press = {"gun"}}));
    match.step();
  }
  REQUIRE(counts[infinity::EventKind::Spawn] == 2 && counts[infinity::EventKind::End] == 1);
  REQUIRE(damage == 3 * 40 && killer == "hero");
  REQUIRE(match.action(0, 0).name == "gun" && match.action(0, 0).ammo == 6 - 3);
  REQUIRE(match.recording().starts_with("\x89INREC\r\n"));

  const infinity::MatchResult result = match.result();
  REQUIRE(result.scenario == "range" && result.seed == 5 && result.winner == "red" &&
          result.reason == "elimination");
  REQUIRE(result.hash == match.hash() && result.ticks == match.ticks());
  REQUIRE(about(result.time * 20, static_cast<double>(result.ticks)));
  const infinity::CombatantResult& hero = result.combatants.at(0);
  REQUIRE(hero.name == "hero" && hero.team == "red" && hero.character == "gunner" && hero.health == 200);
  REQUIRE(hero.shots == 3 && hero.hits == 3 && hero.kills == 1 && hero.damage_dealt == 3 * 40);
  const infinity::CombatantResult& post = result.combatants.at(1);
  REQUIRE(post.deaths == 1 && post.health == 0 && post.time_in_state.at(0).seconds > 0);
}

void check_inputs(const infinity::Scenario& range) {
  infinity::Match match(range);
  // Release 1 returns plain bools, which a host may store.
  const bool added = match.add("extra", "post", "blue", {-900, 0, 0}, 45);
  const bool hurt = match.damage("post", "hero", 30);
  REQUIRE(added && hurt && !match.remove("nobody") && !match.report("hero", infinity::BodyReport{}));
  for (int tick = 0; tick < 40; ++tick) {
    match.set_intent("hero", {{0, 1}, 90, {}, {}});
    match.step();
  }
  const infinity::CombatantView hero = view_of(match, "hero");
  REQUIRE(hero.position.y > 400 && about(hero.velocity.y, hero.move_speed) && about(hero.yaw, 90) &&
          hero.grounded);
  REQUIRE(view_of(match, "post").health == 70 && about(view_of(match, "extra").position.x, -900));
  REQUIRE(match.remove("extra"));
  match.step();
  REQUIRE(match.combatant_count() == 2 && !match.find("extra"));
}

void check_snapshots(const infinity::Scenario& duel, const infinity::Scenario& other) {
  infinity::Match match(duel, {7, true});
  infinity::Snapshot snapshot = match.save();
  for (int tick = 0; tick < 30; ++tick) match.step();
  match.save(snapshot);
  infinity::Match fork = match.fork();
  const infinity::MatchResult result = match.run();
  REQUIRE(result.swapped && snapshot.ticks() == 30 && fork.run().hash == result.hash);

  int heard = 0;
  match.on_event([&](const infinity::Event&) { ++heard; });
  match.mute(true);
  REQUIRE(match.restore(snapshot) && match.ticks() == 30);
  REQUIRE(match.run().hash == result.hash && heard == 0);
  const infinity::RestoreResult refused = infinity::Match(other).restore(snapshot);
  REQUIRE(!refused && !refused.error.empty());

  REQUIRE(!infinity::read_snapshot("not a snapshot").error.empty());
  const infinity::SnapshotResult read = infinity::read_snapshot(infinity::write_snapshot(snapshot));
  if (!read.snapshot) return require(false, read.error.c_str(), __LINE__);
  match = infinity::Match(read.snapshot->scenario());
  REQUIRE(match.restore(*read.snapshot) && match.run().hash == result.hash);
}

void check_batch(const infinity::Scenario& duel) {
  const infinity::BatchResult batch =
      infinity::run_batch(duel, {.seed = 3, .matches = 4, .swap_sides = true, .threads = 2});
  REQUIRE(batch.error.empty() && batch.seed == 3 && batch.matches == 4 && batch.teams.size() == 2);
  std::map<std::string, std::uint64_t> wins;
  std::int64_t ticks = 0;
  for (std::uint64_t i = 0; i < 4; ++i) {
    const infinity::MatchResult result =
        infinity::Match(duel, {.seed = 3 + i / 2, .swapped = i % 2 == 1}).run();
    ++wins[result.winner];
    ticks += result.ticks;
  }
  REQUIRE(batch.ticks == ticks && batch.draws == wins[""] &&
          batch.draw_rate.value * 4 == static_cast<double>(batch.draws));
  for (const infinity::TeamOutcome& team : batch.teams) {
    const infinity::Rate rate = team.win_rate;
    REQUIRE(team.wins == wins[team.name] && rate.low <= rate.value && rate.value <= rate.high);
  }
  REQUIRE(infinity::run_batch(duel, {3, 4, true, 0, 1, infinity::CollisionBackend::Native}).hash ==
          batch.hash);
  REQUIRE(!infinity::run_batch(duel, {.matches = 3, .swap_sides = true}).error.empty());
}

infinity::Scenario crypt() {
  infinity::Registry registry;
  registry.facts.push_back(
      {.name = "light",
       .read = [](const infinity::Situation& now, std::size_t) { return *static_cast<double*>(now.user); },
       .unit = infinity::Unit::Share});
  const auto spin = [](const infinity::Situation&, std::span<const double> parameters,
                       std::span<std::uint8_t> state) {
    return infinity::Steering{.yaw = parameters[0] * ++state[0]};
  };
  registry.tasks.push_back({"spin", spin, {{"step", infinity::Unit::Angle, 1}}, 1});
  return accepted(infinity::parse_scenario(R"(
brains:
  bat:
    states:
      rest: {transitions: [{to: panic, when: [light > 60%, target_visible]}]}
      panic: {do: [{spin: {step: 10}}]}
characters: {bat: {brain: bat}}
teams: {a: {members: [{character: bat, name: bat}]}, b: {members: [{character: weaver, name: hunter}]}})",
                                           "crypt.yaml", {.registry = &registry}));
}

void check_brains_only() {
  double light = 0;
  int traces = 0;
  infinity::HostWorld world;
  world.trace = [&](infinity::Vec3, infinity::Vec3) {
    ++traces;
    return std::optional<infinity::HostHit>();
  };
  world.route = [](infinity::Vec3, infinity::Vec3 to, double, std::span<infinity::Vec3> corners) {
    corners[0] = to;
    return std::size_t{1};
  };
  infinity::Match match(crypt(), {.user = &light, .host = std::move(world)});
  std::string because;
  match.on_state([&](const infinity::Event& event) {
    if (event.to == "panic") because = event.because;
  });
  REQUIRE(match.report("bat", {.position = {100, 200, 0}, .health = 12}));
  REQUIRE(match.report("hunter", "fire", {.ammo = 3}));
  for (int tick = 0; tick < 120; ++tick) match.step();
  const infinity::CombatantView bat = view_of(match, "bat");
  REQUIRE(bat.state == "rest" && bat.position == infinity::Vec3{100, 200, 0} && bat.health == 12);

  light = 0.7;
  match.step();
  const infinity::Decision before = match.decision(0);
  match.step();
  REQUIRE(because.starts_with("light > 60%") && traces > 0);
  REQUIRE(about(match.decision(0).yaw.value_or(0) - before.yaw.value_or(0), 10));
}

void check_conversions() {
  using infinity::Axes;
  infinity::Pacer pacer{.tick_rate = 20};
  REQUIRE(advance(pacer, 0.125) == 2 && about(pacer.alpha, 0.5));
  const infinity::Vec3 unity = point_to_host(Axes::Unity, {100, 200, 300});
  REQUIRE(about(unity.x, -1) && about(unity.y, 3) && about(point_from_host(Axes::Unity, unity).y, 200));
  REQUIRE(direction_to_host(Axes::Godot, {0, 0, 1}) == infinity::Vec3{0, 1, 0});
  REQUIRE(direction_from_host(Axes::Godot, {0, 1, 0}) == infinity::Vec3{0, 0, 1});
  REQUIRE(about(yaw_to_host(Axes::Unity, 120), 30) && about(yaw_from_host(Axes::Unity, 30), 120));
}

}  // namespace

int main(int count, char** words) {
  REQUIRE(count == 2 && !infinity::version().empty() && infinity::simulation_version() >= 1);
  check_loading(words[1]);
  const infinity::Scenario range = accepted(infinity::load_scenario(words[1]));
  const infinity::Scenario duel = accepted(infinity::load_scenario("duel"));
  check_shooting(range, infinity::CollisionBackend::Native);
  check_shooting(range, infinity::CollisionBackend::Bullet);
  check_inputs(range);
  check_snapshots(duel, range);
  check_batch(duel);
  check_brains_only();
  check_conversions();
}
