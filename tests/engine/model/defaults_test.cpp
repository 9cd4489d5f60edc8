#include <algorithm>

#include <gtest/gtest.h>

#include "engine/model/model.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"

namespace infinity::test {
namespace {

template <class Named>
Named named(const std::vector<Named>& items, std::string_view name) {
  return items.at(
      std::find_if(items.begin(), items.end(), [&](const Named& item) { return item.name == name; }) -
      items.begin());
}

CharacterType character(std::string_view name) {
  return named(load("duel").model()->types, name);
}

TEST(BuiltIns, HeroesHaveThePrototypesNumbers) {
  for (const auto& [name, brain, speed] : {std::tuple{"ironclad", "wingman", 2000.0},
                                           {"weaver", "fighter", 5000.0},
                                           {"mystic", "fighter", 2000.0}}) {
    const CharacterType hero = character(name);
    const ActionSpec fire = named(hero.actions, "fire");
    const Stats& s = hero.stats;
    EXPECT_EQ(hero.brain.name, brain);
    EXPECT_EQ((std::array{s.health, fire.damage, fire.magazine, fire.reserve, fire.speed, fire.headshot}),
              (std::array{300.0, 50.0, 20.0, 100.0, speed, 1.5}));
    EXPECT_EQ((std::array{s.attack_range, s.attack_delay, s.idle_delay, s.knockback, s.damage_delay,
                          s.rotate_threshold, s.stagger_immunity}),
              (std::array{200.0, 1.0, 0.5, 300.0, 1.5, 10.0, 3.0}));
    EXPECT_EQ(named(hero.actions, "jump").kind, ActionKind::Jump);
    EXPECT_EQ(named(hero.actions, "dash").kind, ActionKind::Dash);
  }
}

TEST(BuiltIns, SkillsHaveThePrototypesNumbers) {
  const ActionSpec beam = named(character("ironclad").actions, "skill1");
  EXPECT_EQ((std::array{beam.windup, beam.duration, beam.radius, beam.damage, beam.push, beam.recoil}),
            (std::array{0.3, 0.5, 80.0, 50.0, 8000.0, 1500.0}));
  const ActionSpec pull = named(character("weaver").actions, "skill1");
  EXPECT_EQ((std::array{pull.range, pull.stop, pull.speed, pull.damage}),
            (std::array{1500.0, 150.0, 2000.0, 0.0}));
  const ActionSpec shot = named(character("mystic").actions, "fire");
  EXPECT_EQ((std::array{shot.return_after, shot.return_speed, shot.cooldown}),
            (std::array{2.0, 3000.0, 0.5}));
  EXPECT_EQ(named(character("mystic").actions, "skill1").seconds, 3);
}

TEST(BuiltIns, AGiantIsALargeGrunt) {
  for (const auto& [name, radius, half_height] : {std::tuple{"grunt", 34.0, 88.0}, {"giant", 150.0, 400.0}}) {
    const CharacterType monster = character(name);
    const ActionSpec strike = named(monster.actions, "strike");
    const Stats& s = monster.stats;
    EXPECT_EQ((std::array{s.health, s.attack_range, s.radius, s.half_height, strike.range, strike.windup,
                          strike.cooldown, strike.arc}),
              (std::array{100.0, 100.0, radius, half_height, 100.0, 0.4, 1.0, 45.0}));
  }
}

TEST(Manual, ItNamesEveryFactTaskAndTaskParameter) {
  const std::string page = read_file(source_dir() / "docs/brains.md");
  const auto expect_named = [&](std::string_view name) {
    const std::string code = "`" + std::string(name);
    EXPECT_TRUE(std::ranges::any_of(std::string_view("`.("), [&](char end) {
      return page.find(code + end) != std::string::npos;
    })) << name;
  };
  for (const FactDescriptor& fact : fact_descriptors()) expect_named(fact.name);
  for (const TaskDescriptor& task : task_descriptors()) {
    expect_named(task.name);
    for (const Parameter& parameter : task.parameters) expect_named(parameter.name);
  }
}

}  // namespace
}  // namespace infinity::test
