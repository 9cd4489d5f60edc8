// Plays each row of the manual's table of mechanics, and compares one figure with a sum done by hand.

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace infinity::test {
namespace {

/// The hero has the row's kit and a `gun`. The foe stands 5 m off, with another 2 m behind it.
constexpr const char* mechanics_stage = R"(
match: {{time_limit: 8s}}
effects: {{{effects}}}
characters:
  plain: {{health: 200, actions: {{gun: {{kind: hitscan, damage: 20, headshot: 1}}}}}}
  hero: {{extends: plain, {character}}}
  foe: {{extends: plain, health: 1000, tags: [armoured], actions: {{gun: {{damage: 40, type: fire}}}}}}
teams:
  red:
    members:
      - {{character: hero, name: hero, at: [0, 0, 0], script: [{hero}]}}
      - {{character: plain, name: friend, at: [3m, 3m, 0]}}
  blue:
    members:
      - {{character: foe, name: foe, at: [5m, 0, 0], script: [{foe}]}}
      - {{character: plain, name: behind, at: [7m, 0, 0]}}
)";

struct MechanicRow {
  std::string character;
  std::string effects;
};

std::map<std::string, MechanicRow> mechanic_rows() {
  const std::string manual = read_file(source_dir() / "docs/kits.md");
  std::map<std::string, MechanicRow> rows;
  for (const std::string& line : lines_of(manual.substr(manual.find("\n## Mechanics")))) {
    std::vector<std::size_t> quotes;
    for (std::size_t at = line.find('`'); at != std::string::npos; at = line.find('`', at + 1))
      quotes.push_back(at);
    if (!line.starts_with("| ") || quotes.empty()) continue;
    const auto code = [&](std::size_t i) {
      return i < quotes.size() ? line.substr(quotes[i] + 1, quotes[i + 1] - quotes[i] - 1) : "";
    };
    rows[line.substr(2, line.find(" | ") - 2)] = {code(0), code(2)};
  }
  return rows;
}

using Figure = std::function<double(const Fight&)>;

struct MechanicCheck {
  std::string name;
  std::string hero;  ///< steps of a script
  std::string foe;
  Figure figure;
  double expected = 0;
  double within = 1e-9;
  Words overrides;
};

/// Script steps that press an action at these times.
std::string taps(std::string_view action, const std::vector<double>& times, std::string_view aim = "foe") {
  Words steps;
  for (const double time : times)
    steps.push_back(fmt::format("{{time: {}, press: {}, aim: {}}}", time, action, aim));
  return fmt::format("{}", fmt::join(steps, ", "));
}

std::string held(std::string_view action, double from, double seconds, std::string_view aim = "foe") {
  return fmt::format("{{time: {}, for: {}, press: {}, aim: {}}}", from, seconds, action, aim);
}

std::string shots(const std::vector<double>& times) {
  return taps("gun", times, "hero");
}

Figure of(const std::string& who, double CombatantResult::*field) {
  return [=](const Fight& fight) { return fight[who].*field; };
}

Figure taken(const std::string& who) {
  return of(who, &CombatantResult::damage_taken);
}

Figure count_of(EventKind kind, const std::string& who) {
  return [=](const Fight& fight) { return static_cast<double>(fight.all(kind, who).size()); };
}

/// Of the first such event for which `Event::*field` is `value`.
Figure time_of(EventKind kind, std::string Event::*field, const std::string& value) {
  return [=](const Fight& fight) {
    const std::vector<Event> events = fight.all(kind);
    const auto found = std::ranges::find(events, value, field);
    return found == events.end() ? -1 : static_cast<double>(found->tick) / 60;
  };
}

double foes_top_speed(const Fight& fight) {
  double most = 0;
  for (const Frame& frame : fight.track("foe")) most = std::max(most, length(frame.body.velocity));
  return most;
}

double foes_first_step(const Fight& fight) {
  const std::vector<Frame> track = fight.track("foe");
  return static_cast<double>(
             std::ranges::count_if(track, [](const Frame& it) { return it.body.position.y == 0; })) /
         60;
}

constexpr double two_ticks = 2.01 / 60;
const std::string foe_runs = "{time: 0.1, for: 3, move: [0, 1]}";
const std::string same_kit = "characters.foe.extends=hero";

std::vector<MechanicCheck> control_checks() {
  using enum EventKind;
  const Figure foe_acts = time_of(Action, &Event::who, "foe");
  const auto hexed = [](const Fight& fight) {
    return static_cast<double>(fight.ticks_of(Effect, "hero").back()) / 60;
  };
  return {
      {"poison", taps("dart", {0}), "", taken("foe"), 5 + 4 * 3},
      {"stacking bleed", taps("cut", {0, 0.1, 0.2}), "", taken("foe"), 3 * 5 + 3 * 3 * 2},
      {"sticky bomb", taps("stick", {0}), "", time_of(Damage, &Event::who, "foe"), 2, two_ticks},
      {"stun", taps("bash", {0}), held("gun", 0.1, 1, "hero"), foe_acts, 1, two_ticks},
      {"root", taps("snare", {0}), foe_runs, foes_first_step, 2, two_ticks},
      {"slow", taps("frost", {0}), foe_runs, foes_top_speed, 0.5 * 600},
      {"silence", taps("hush", {0}), held("hush", 0.1, 4, "hero"), foe_acts, 3, two_ticks, {same_kit}},
      {"knockback", taps("shove", {0}), "", foes_top_speed, 1000, 10},
      {"taunt", taps("roar", {1.5}), "", time_of(Target, &Event::target, "hero"), 2, 0.5, {same_kit}},
      {"cleanse", taps("purge", {1}), "", hexed, 1, two_ticks, {"characters.hero.effects=[hexed]"}},
      {"immunity to control",
       taps("gun", {1}),
       shots({0}),
       taken("foe"),
       20,
       0,
       {"characters.foe.actions.gun.on_hit=[{apply: held}]"}},
  };
}

std::vector<MechanicCheck> defence_checks() {
  const Figure absorbed = of("hero", &CombatantResult::absorbed);
  const Figure healing = of("hero", &CombatantResult::healing);
  return {
      {"regenerating shield", "", shots({0, 2.4}), absorbed, 40 + 10 + 0.4 * 25, 0.5},
      {"fading ward", taps("ward", {0}), shots({3}), absorbed, 60 - 3 * 10, 0.2},
      {"flat armour", "", shots({0}), taken("hero"), 40 - 5},
      {"armour with diminishing returns", "", shots({0}), taken("hero"), 40 / 1.6},
      {"armour shred", taps("acid", {0, 1, 2}), "", taken("foe"), 14 + 16 + 18, 0, {same_kit}},
      {"resistance", "", shots({0}), taken("hero"), 20},
      // 480 shots, and four standard deviations.
      {"chance to dodge",
       "",
       held("gun", 0, 8, "hero"),
       count_of(EventKind::Damage, "hero"),
       0.7 * 480,
       40,
       {"characters.hero.health=1e6"}},
      {"invulnerability", taps("phase", {0}), shots({0.5, 1.5}), taken("hero"), 40},
      {"barrier", taps("wall", {0}), shots({1, 2, 3}), taken("hero"), 40},
      {"lifesteal", taps("gun", {1}), shots({0}), healing, 0.25 * 20},
      {"thorns", "", shots({0}), taken("foe"), 0.3 * 40},
      {"heal over time", taps("salve", {1}), shots({0}), healing, 4 * 8},
      {"healing aura", taps("aura", {1}), taps("gun", {0}, "friend"), healing, 5 * 5},
  };
}

std::vector<MechanicCheck> weapon_checks() {
  using enum EventKind;
  const Figure uses = count_of(Action, "hero");
  return {
      // 130 falls to 30 in five hits.
      {"execute", held("axe", 0, 1), "", count_of(Damage, "foe"), 6, 0, {"characters.foe.health=130"}},
      {"bonus against a type", taps("lance", {0}), "", taken("foe"), 25},
      {"critical hit",
       held("stab", 0, 8),
       "",
       taken("foe"),
       480 * 10 * 1.5,
       760,
       {"characters.foe.health=1e6"}},
      {"berserk", taps("rage", {1}), shots({0}), taken("foe"), 20 * 1.2},
      {"ramping damage", taps("drill", {0, 1, 2}), "", taken("foe"), 10 + 12 + 14},
      {"mark", taps("hunt", {0, 1}), "", taken("foe"), 10 + 15},
      {"attack speed", taps("frenzy", {0}) + ", " + held("gun", 1, 1.9), "", taken("foe"), 4 * 20},
      {"mana", held("bolt", 0, 3), "", uses, 3},
      // Each shot leaves 18 more: 0, 18, 36, 54 and 72 pass, and 90 takes half a second to cool.
      {"overheating", held("minigun", 0, 0.9), "", uses, 5},
      {"charge-up ultimate", taps("gun", {0, 1, 2, 3, 4}) + ", " + held("nova", 0, 6), "",
       time_of(Action, &Event::action, "nova"), 4, two_ticks},
      {"dash with charges", held("blink", 0, 2), "", uses, 3},
      {"reset on a kill",
       taps("strike", {0, 1, 2}, "[7m, 0, 88]"),
       "",
       uses,
       2,
       0,
       {"characters.foe.health=50"}},
      {"burst fire", taps("carbine", {0}), "", taken("foe"), 3 * 12},
      // The shot flies 470 cm, from the eye down to the foe's surface.
      {"damage falloff", taps("pistol", {0}), "", taken("foe"), 40 * (1 - 0.75 * 270 / 400), 0.2},
      {"piercing shot", taps("rail", {0}), "", taken("behind"), 60},
      {"grenade", taps("grenade", {0}), "", time_of(Damage, &Event::who, "behind"), 1.5 + 470.0 / 2000,
       two_ticks},
      {"burning ground", taps("blaze", {0.1}), "", taken("foe"), 6 * 5},
      {"timed pets", taps("call", {0}), "", time_of(Kill, &Event::who, "hero/2"), 3, two_ticks},
      {"splitting on death", "", shots({0, 1, 2, 3, 4}), time_of(Spawn, &Event::who, "hero/3"), 4, two_ticks},
  };
}

TEST(Mechanics, EveryRowOfTheManualDoesWhatItsNameSays) {
  std::map<std::string, MechanicRow> rows = mechanic_rows();
  EXPECT_GE(rows.size(), 30U);
  for (const auto& checks : {control_checks(), defence_checks(), weapon_checks()}) {
    for (const MechanicCheck& check : checks) {
      SCOPED_TRACE(check.name);
      const MechanicRow& row = rows.at(check.name);
      const std::string text = fmt::format(fmt::runtime(mechanics_stage), fmt::arg("effects", row.effects),
                                           fmt::arg("character", row.character), fmt::arg("hero", check.hero),
                                           fmt::arg("foe", check.foe));
      EXPECT_NO_THROW(EXPECT_NEAR(check.figure(play(text, check.overrides)), check.expected, check.within));
      rows.erase(check.name);
    }
  }
  for (const auto& [name, row] : rows) ADD_FAILURE() << "nothing checks " << name;
}

}  // namespace
}  // namespace infinity::test
