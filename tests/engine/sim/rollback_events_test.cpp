#include <algorithm>
#include <map>
#include <random>

#include <gmock/gmock.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

constexpr const char* skirmish = R"(
match: {mode: deathmatch, respawn: 0.1, spawn_protection: 0, score_limit: 12}
arena: {floor: [20m, 20m], boxes: [{name: door, center: [0, 0, 150], size: [50, 3m, 300]}]}
characters:
  duellist: {health: 30, brain: fighter, actions: {fire: {kind: hitscan, damage: 8, pellets: 2, cooldown: 0.1}}}
teams:
  blue: {members: [{character: duellist, name: bob, at: [3m, 0], control: host}, {character: grunt, name: pet, at: [2m, 2m], health: 20}]}
  red: {members: [{character: duellist, name: ann, at: [-3m, 0], control: host}]}
)";

/// All that the host gives in a tick follows from one number.
void give(Match& match, std::uint32_t input) {
  match.set_solid("door", input % 5 == 0);
  if (input % 31 == 0) match.damage("ann", "bob", 100);
  if (input % 37 == 0) match.add("guest", "grunt", "red", {0, -400, 0});
  if (input % 11 == 0) match.remove("guest");
  const std::vector<AgentIntent> intents{
      {.who = handle_of("ann"),
       .move = {0, (input >> 8 & 1U) - 0.5},
       .aim = {1, 0, 0},
       .press = input >> 9 & 1U},
      {.who = handle_of("bob"), .aim = {-1, 0, 0}, .press = input >> 10 & 1U}};
  ASSERT_TRUE(match.set_intents(intents));
}

/// What a game believes to have happened.
struct Audience {
  std::vector<Event> standing;
  int retractions = 0;
  std::vector<Event> retracted_now;

  void listen(Match& match) {
    match.on_event([this](Event event) {
      if (!std::exchange(event.retracted, false)) {
        EXPECT_EQ(std::count(retracted_now.begin(), retracted_now.end(), event), 0)
            << "told twice: " << to_text(event);
        return standing.push_back(event);
      }
      const auto told = std::find(standing.rbegin(), standing.rend(), event);
      ASSERT_NE(told, standing.rend()) << "never announced: " << to_text(event);
      standing.erase(std::next(told).base());
      retracted_now.push_back(event);
      ++retractions;
    });
  }

  std::vector<std::string> sorted() const {
    std::vector<std::string> lines;
    lines.reserve(standing.size());
    for (const Event& event : standing) lines.push_back(to_text(event));
    std::sort(lines.begin(), lines.end());
    return lines;
  }
};

TEST(RollBack, AnnouncesWhatStandsOnceAndRetractsTheRest) {
  constexpr std::int64_t ticks = 240;
  constexpr std::uint32_t window = 8;
  const Scenario scenario = load(skirmish);
  int retractions = 0;
  int ends = 0;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    std::mt19937 random(seed);
    const auto draw = [&] { return static_cast<std::uint32_t>(random()); };
    std::vector<std::uint32_t> inputs(ticks);
    std::generate(inputs.begin(), inputs.end(), draw);
    const MatchOptions options{.seed = seed, .impacts = true, .rollback_ticks = window};
    Match match(scenario, options);
    Audience audience;
    audience.listen(match);
    std::map<std::int64_t, Snapshot> saved;
    std::int64_t furthest = 0;
    // A rollback may come while an earlier one is being played again, and may undo the end.
    while (match.ticks() < ticks) {
      saved.insert_or_assign(match.ticks(), match.save());
      give(match, inputs[match.ticks()]);
      audience.retracted_now.clear();
      match.step();
      furthest = std::max(furthest, match.ticks());
      const std::int64_t back = std::max<std::int64_t>(furthest - 1 - draw() % window, 0);
      if (draw() % (match.over() ? 2 : 9) == 0 && back < match.ticks()) {
        inputs[back] = draw();
        ASSERT_TRUE(match.roll_back(saved.at(back)));
      }
      if (match.over()) break;
    }
    Match straight(scenario, {.seed = seed, .impacts = true});
    Audience expected;
    expected.listen(straight);
    while (straight.ticks() < ticks && !straight.over()) {
      give(straight, inputs[straight.ticks()]);
      straight.step();
    }
    EXPECT_EQ(match.hash(), straight.hash()) << seed;
    EXPECT_EQ(audience.sorted(), expected.sorted()) << seed;
    retractions += audience.retractions;
    ends += match.over() ? 1 : 0;
  }
  EXPECT_GT(retractions, 100);
  EXPECT_GT(ends, 0);
}

TEST(RollBack, SaysNothingOfTicksThatComeOutTheSame) {
  Match match(load(skirmish), {.rollback_ticks = 30});
  int heard = 0;
  match.on_event([&](const Event&) { ++heard; });
  const Snapshot start = match.save();
  for (int pass = 0; pass < 3; ++pass) {
    heard = 0;
    match.mute(pass == 1);
    for (std::uint32_t tick = 0; tick < 30; ++tick) {
      give(match, 0x601 + tick);
      match.step();
    }
    EXPECT_EQ(heard > 0, pass == 0);
    ASSERT_TRUE(match.roll_back(start));
  }
}

TEST(RollBack, IsRefusedBeyondItsWindow) {
  Match match(load(skirmish), {.rollback_ticks = 2});
  const Snapshot start = match.save();
  for (int tick = 0; tick < 3; ++tick) match.step();
  EXPECT_EQ(match.roll_back(start).error,
            "the snapshot is of tick 0, and this match can roll back to the ticks from 1 to 3");
  EXPECT_EQ(match.ticks(), 3);
  EXPECT_THAT(Match(start.scenario()).roll_back(start).error, testing::HasSubstr("'rollback_ticks'"));
}

TEST(Reset, PlaysAsANewMatchDoes) {
  const Scenario scenario = load("duel");
  const Fight fresh = play(scenario, {.seed = 5, .swapped = true});
  Match match(scenario, {.rollback_ticks = 4});
  std::vector<Event> events;
  match.on_event([&](const Event& event) { events.push_back(event); });
  match.add("guest", "grunt", "red", {});
  match.run();
  match.add("queued", "grunt", "red", {});
  events.clear();
  ASSERT_TRUE(match.reset(5, true));
  EXPECT_EQ(match.find(handle_of("guest")), std::nullopt);
  EXPECT_EQ(match.run().hash, fresh.result.hash);
  EXPECT_EQ(events, fresh.events);
}

}  // namespace
}  // namespace infinity::test
