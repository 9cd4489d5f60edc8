#include "tools/report/html/fight_page.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "infinity/run.hpp"
#include "tools/report/html/detail_data.hpp"
#include "tools/report/html/event_data.hpp"
#include "tools/report/html/objective_data.hpp"
#include "tools/report/html/packer.hpp"
#include "tools/report/html/streaks.hpp"
#include "tools/report/html/tracks.hpp"

namespace infinity {
namespace {

/// The winning team, with its character if it has only one: a matrix's teams say nothing by their names.
std::string winner_of(const MatchResult& result) {
  std::set<std::string> characters;
  for (const auto& combatant : result.combatants)
    if (combatant.team == result.winner) characters.insert(combatant.character);
  if (characters.size() != 1 || characters.contains(result.winner)) return result.winner;
  return fmt::format("{} ({})", result.winner, *characters.begin());
}

std::string outcome_of(const MatchResult& result) {
  if (result.reason.empty()) return fmt::format("Unfinished after {:.1f} s", result.time);
  std::string reason = result.reason;
  std::replace(reason.begin(), reason.end(), '_', ' ');
  return fmt::format("{} after {:.1f} s ({})", result.winner.empty() ? "Draw" : winner_of(result) + " wins",
                     result.time, reason);
}

/// Empty unless it is a summon, whom results leave out.
std::string_view owner_in(const MatchResult& result, std::string_view name) {
  const std::size_t slash = name.rfind('/');
  if (slash == std::string_view::npos ||
      std::ranges::count(result.combatants, name, &CombatantResult::name) > 0)
    return "";
  return name.substr(0, slash);
}

void write_brain(JsonWriter& json, const Recording::Character& character) {
  json.field("name", character.brain);
  json.field("start", character.start);
  json.key("states").objects(character.states, [&](const Recording::BrainState& state) {
    json.field("name", state.name);
    json.field("sight_range", state.sight_range);
    json.field("sight_angle", state.sight_angle);
    json.key("patterns").objects(state.patterns, [&](const std::string& name) { json.field("name", name); });
  });
  json.key("rules").objects(character.transitions, [&](const Recording::Transition& rule) {
    json.field("from", rule.from);
    json.field("to", rule.to);
    json.field("when", rule.when);
  });
}

void write_character(JsonWriter& json, const Recording::Character& character) {
  json.field("name", character.name);
  json.field("health", character.health);
  json.field("radius", character.radius);
  json.field("half_height", character.half_height);
  json.field("eye_height", character.eye_height);
  json.key("actions").objects(character.actions, [&](const Recording::Action& action) {
    json.field("name", action.name);
    json.field("kind", action.kind);
    json.field("range", std::min(action.range, world_extent));
    json.field("arc", action.arc);
    json.field("windup", action.windup);
  });
  json.key("brain").object([&] { write_brain(json, character); });
}

std::string packed_streaks(const std::vector<Streak>& streaks) {
  Packer packer;
  packer.put(std::ssize(streaks));
  std::int64_t tick = 0;
  for (const Streak& streak : streaks) {
    packer.put(streak.tick - tick);
    tick = streak.tick;
    packer.put(streak.ticks);
    packer.put(static_cast<std::int64_t>(streak.kind));
    packer.put(streak.owner);
    const Vec2 way = streak.to - streak.from;
    for (const double length : {streak.radius, streak.from.x, streak.from.y, way.x, way.y})
      packer.put(to_whole(length));
  }
  return packer.text();
}

std::string fight_page(const Recording& recording, const std::string& kind, const std::string& command) {
  const MatchResult& result = recording.result;
  const std::string summary =
      fmt::format("{}. Seed {}{}.", outcome_of(result), result.seed, result.swapped ? ", sides swapped" : "");
  Page page({kind, result.scenario, summary, command, recording.teams});
  if (recording.scenario) add_fight(page, recording, "", command, lone_fight);
  return page.html();
}

}  // namespace

EmbeddedFight add_fight(Page& page, const Recording& recording, std::string_view label,
                        std::string_view command, const FightBudget& budget) {
  const Excerpt excerpt = excerpt_of(recording, budget);
  const std::int64_t end = excerpt.first_tick + std::ssize(excerpt.frames);
  const std::size_t level = page.add_level(fixed_boxes(*recording.scenario), recording.scenario->triangles);
  const std::size_t number = page.add_fight([&](JsonWriter& json) {
    json.field("label", label);
    json.field("outcome", outcome_of(recording.result));
    json.field("command", command);
    json.field("level", level);
    json.field("tick_rate", recording.tick_rate);
    json.field("first_tick", excerpt.first_tick);
    json.field("end_tick", end);
    json.field("match_ticks", recording.result.ticks);
    json.field("stride", excerpt.stride);
    json.key("types").objects(recording.characters, [&](const auto& it) { write_character(json, it); });
    json.key("combatants").objects(recording.combatants, [&](const Recording::Combatant& combatant) {
      json.field("name", combatant.name);
      json.field("team", recording.teams[combatant.team]);
      json.field("type", combatant.character);
      json.field("owner", owner_in(recording.result, combatant.name));
    });
    write_objectives(json, *recording.scenario);
    write_details(json, recording, excerpt, budget.poses / 2);
    json.field("poses", packed_poses(recording, excerpt));
    json.field("conditions", packed_conditions(recording, excerpt));
    json.field("streaks", packed_streaks(streaks_of(recording, excerpt)));
    json.key("events").object([&] { write_events(json, excerpt.events); });
  });
  return {number, Clock(recording.tick_rate).seconds(end)};
}

std::string to_html(const Recording& recording, const ReportStyle& style) {
  return fight_page(recording, "replay", style.command);
}

std::string to_html(const MatchReport& report, const ReportStyle& style) {
  if (report.page) return fight_page(*report.page, "run", style.command);
  return fight_page({.result = report.result}, "run", style.command);
}

}  // namespace infinity
