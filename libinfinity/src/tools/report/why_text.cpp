#include <cmath>

#include <fmt/format.h>

#include "tools/report/commands.hpp"
#include "tools/report/table.hpp"
#include "tools/report/why_commands.hpp"
#include "tools/results/numbers.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

std::string heading(const ExplainedCombatant& who, std::string_view when, const Palette& palette) {
  return palette.paint(fmt::format("{} ({}, brain {}) {}", who.name, who.character, who.brain, when),
                       Tone::Strong) +
         palette.paint(
             fmt::format(" of {}, seed {}{}", who.scenario, who.seed, who.swapped ? ", swapped" : "")) +
         '\n';
}

std::string section(std::string_view title, const Table& table, const Palette& palette) {
  const std::string rows = table.text(palette);
  return fmt::format("\n{}\n{}", palette.paint(title, Tone::Strong), rows.empty() ? "  none\n" : rows);
}

std::string route(std::string_view from, std::string_view to) {
  return fmt::format("{} -> {}", from.empty() ? "any" : from, to);
}

Cell outcome_cell(const std::string& outcome) {
  if (outcome == "failed") return "no";
  if (outcome == "spent") return "spent: it fires once a life";
  if (outcome == "held") return "holds it here";
  if (outcome == "revisit") return "true, but entered already";
  return {outcome, outcome == "taken" ? Tone::Green : Tone::Plain};
}

/// A row for each clause; the first also has the two leading cells.
void add_clauses(Table& table, Cell what, Cell outcome, const std::vector<ClauseReading>& clauses) {
  if (clauses.empty()) table.add({what, outcome});
  for (const ClauseReading& clause : clauses) {
    table.add({what,
               outcome,
               clause.text,
               clause.holds ? Cell("true", Tone::Green) : Cell("false", Tone::Red),
               {clause.reading, Tone::Faint}});
    what = outcome = "";
  }
}

void add_beliefs(Table& table, const TickExplanation& moment) {
  Cell title{"believes", Tone::Faint};
  if (moment.beliefs.empty()) table.add({title, "it knows of no enemy"});
  for (const BeliefReading& it : moment.beliefs) {
    const double error =
        std::hypot(it.at.x - it.believed_at.x, it.at.y - it.believed_at.y, it.at.z - it.believed_at.z);
    table.add(
        {title, fmt::format("{} at {}, {}; {}", it.name, place_text(it.believed_at),
                            it.in_sight ? "in sight" : fmt::format("sensed {} ago", seconds_text(it.age)),
                            error < 1 ? "true" : "really at " + place_text(it.at))});
    title = "";
  }
  if (moment.noise) {
    table.add({{"heard", Tone::Faint},
               fmt::format("a sound at {}, {} ago", place_text(moment.noise->at),
                           seconds_text(moment.noise->age))});
  }
}

void add_kit(Table& table, const KitReading& kit) {
  for (const PoolReading& pool : kit.pools) {
    table.add({{"pool", Tone::Faint},
               fmt::format("{} {} of {}", pool.name, amount_text(pool.amount, Unit::Number),
                           amount_text(pool.max, Unit::Number))});
  }
  for (const EffectReading& effect : kit.effects) {
    std::string text = effect.name;
    if (effect.stacks > 1) text += fmt::format(", {} stacks", effect.stacks);
    if (!effect.source.empty()) text += ", from " + effect.source;
    if (effect.seconds_left) text += ", for another " + seconds_text(*effect.seconds_left);
    table.add({{"effect", Tone::Faint}, text});
  }
  for (const StatReading& stat : kit.stats)
    table.add({{"stat", Tone::Faint}, stat.name + " " + stat.reading});
}

Table situation(const TickExplanation& moment) {
  Table table("l");
  std::string state = fmt::format("{} for {}", moment.opening_state, seconds_text(moment.state_time));
  if (moment.state != moment.opening_state) state += ", and now " + moment.state;
  if (!moment.pattern.empty()) state += "; pattern " + moment.pattern;
  table.add({{"state", Tone::Faint}, state});
  table.add({{"body", Tone::Faint},
             fmt::format("health {}, at {}, yaw {}", amount_text(moment.health, Unit::Number),
                         place_text(moment.at), amount_text(moment.yaw, Unit::Angle))});
  add_kit(table, moment.kit);
  const std::optional<TargetReading>& target = moment.target;
  table.add(
      {{"target", Tone::Faint},
       !target
           ? "none"
           : fmt::format("{}: distance {}, gap {}, angle {}, {}", target->name,
                         amount_text(target->distance, Unit::Length), amount_text(target->gap, Unit::Length),
                         amount_text(target->angle, Unit::Angle), target->visible ? "visible" : "hidden")});
  if (moment.has_perception) add_beliefs(table, moment);
  table.add({{"move", Tone::Faint},
             moment.move == Vec2{} ? "none" : fmt::format("[{:.2f}, {:.2f}]", moment.move.x, moment.move.y)});
  return table;
}

Table rule_histories(const std::vector<RuleHistory>& rules) {
  Table table("lrrlrl");
  if (!rules.empty()) table.add_heading({"rule", "checked", "taken", "clause", "true", "values"});
  for (const RuleHistory& rule : rules) {
    std::vector<Cell> row{route(rule.from, rule.to), grouped(rule.checks), grouped(rule.taken)};
    if (rule.clauses.empty()) table.add(row);
    for (const ClauseHistory& clause : rule.clauses) {
      row.insert(row.end(),
                 {clause.text,
                  {share_text(clause.held, rule.checks), clause.held == 0 ? Tone::Red : Tone::Plain},
                  {clause.reading, Tone::Faint}});
      table.add(row);
      row = {"", "", ""};
    }
  }
  return table;
}

std::string why_start(std::string_view scenario_arguments, std::uint64_t seed, std::string_view who) {
  return fmt::format("infinity why {} --seed {} --who{}{}", scenario_arguments, seed,
                     who.starts_with('-') ? '=' : ' ', shell_word(who));
}

}  // namespace

std::string to_text(const TickExplanation& moment, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::string title =
      heading(moment.who, fmt::format("at {}, tick {}", seconds_text(moment.time), moment.tick), palette);
  if (!moment.alive) return title + "  It is dead, and its brain rests.\n";
  Table rules("l");
  for (const CheckedRule& rule : moment.rules)
    add_clauses(rules, route(rule.is_any ? "" : rule.from, rule.to), outcome_cell(rule.outcome),
                rule.clauses);
  Table presses("l");
  for (const PressReading& press : moment.presses) {
    add_clauses(presses, press.action + (press.is_reaction ? " (reaction)" : ""),
                press.started ? Cell("started", Tone::Green) : Cell(press.because), press.clauses);
  }
  return title + situation(moment).text(palette) + section("Rules, in the order checked", rules, palette) +
         section("Presses", presses, palette);
}

std::string to_text(const IntervalExplanation& interval, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::string title =
      heading(interval.who,
              fmt::format("from {} to {}, ticks {} to {}", seconds_text(interval.time),
                          seconds_text(interval.last_time), interval.tick, interval.last_tick),
              palette);
  if (interval.states.empty()) return title + "  It is dead throughout.\n";
  Table states("lrl");
  for (const StateHistory& state : interval.states)
    states.add(
        {state.name, seconds_text(state.seconds), "entered " + counted(state.entries, "time", "times")});
  Table presses("lrl");
  for (const PressHistory& press : interval.presses) {
    presses.add(
        {press.action, counted(press.times, "time", "times"),
         press.because.empty() ? Cell("started", Tone::Green) : Cell("not started: " + press.because)});
  }
  return title + section("States", states, palette) +
         section("Rules", rule_histories(interval.rules), palette) + section("Presses", presses, palette);
}

std::string why_line(std::string_view scenario_arguments, std::uint64_t seed, std::string_view who,
                     Ticks tick) {
  return fmt::format("{} --tick {}", why_start(scenario_arguments, seed, who), tick);
}

// Four decimals name a tick even at 1,000 a second.
std::string why_over_line(std::string_view scenario_arguments, std::uint64_t seed, std::string_view who,
                          double from, double to) {
  const auto rounded = [](double seconds) { return std::round(seconds * 1e4) / 1e4; };
  return fmt::format("{} --over {}:{}", why_start(scenario_arguments, seed, who), rounded(from), rounded(to));
}

}  // namespace infinity
