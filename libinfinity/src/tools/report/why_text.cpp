#include <cmath>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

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
  if (outcome == "closed") return "true, but cannot enter";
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
  if (moment.path.size() > 1)
    table.add({{"path", Tone::Faint}, fmt::format("{}", fmt::join(moment.path, " > "))});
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

std::string score_text(double score, double stickiness) {
  return "score " + amount_text(score, Unit::Number) +
         (stickiness == 0 ? "" : " + " + amount_text(stickiness, Unit::Number));
}

Cell child_cell(const ChildReading& child) {
  std::vector<std::string> parts;
  if (child.score) parts.push_back(score_text(*child.score, child.stickiness));
  if (!child.token.empty())
    parts.push_back(fmt::format(fmt::runtime(child.refused == "token" ? "no token {} is free" : "token {}"),
                                child.token));
  if (child.refused == "children") parts.emplace_back("no child can be entered");
  if (child.chosen || child.current) parts.emplace_back(child.chosen ? "chosen" : "current");
  return {fmt::format("{}", fmt::join(parts, ", ")), child.chosen ? Tone::Green : Tone::Plain};
}

std::string candidates_text(const TickExplanation& moment, const Palette& palette) {
  if (moment.candidates.empty()) return "";
  Table table("l");
  for (const CandidateReading& candidate : moment.candidates) {
    const bool is_target = moment.target && moment.target->name == candidate.name;
    add_clauses(table, candidate.name,
                {score_text(candidate.score, candidate.stickiness) + (is_target ? ", its target" : ""),
                 is_target ? Tone::Green : Tone::Plain},
                candidate.clauses);
  }
  return section(
      moment.retargeted ? "Candidates for its target" : "Candidates for its target, if it chose now", table,
      palette);
}

std::string choices_text(const TickExplanation& moment, const Palette& palette) {
  std::string out;
  for (const ChoiceReading& choice : moment.choices) {
    Table table("l");
    for (const ChildReading& child : choice.children)
      add_clauses(table, child.name, child_cell(child), child.clauses);
    out += section(fmt::format("Children of {} ({}){}", choice.state, choice.choose,
                               choice.made ? "" : ", which does not choose in this tick"),
                   table, palette);
  }
  if (moment.tokens.empty()) return out;
  const auto some = [](const std::vector<std::string>& names) {
    constexpr std::size_t most = 8;
    const std::string first =
        fmt::format("{}", fmt::join(std::span(names).first(std::min(names.size(), most)), ", "));
    return names.empty()         ? "nobody"
           : names.size() > most ? fmt::format("{} and {} more", first, names.size() - most)
                                 : first;
  };
  Table table("l");
  for (const TokenReading& token : moment.tokens) {
    table.add({token.name, fmt::format("{} of {}", token.holders.size(), token.limit),
               "held by " + some(token.holders), "awaited by " + some(token.waiting)});
  }
  return out + section("Tokens against its target", table, palette);
}

std::string child_histories(const std::vector<ChildHistory>& children, const Palette& palette) {
  if (children.empty()) return "";
  Table table("lrrrl");
  table.add_heading({"child", "choices", "when", "chosen", "score"});
  for (const ChildHistory& child : children) {
    const std::string least = child.min ? amount_text(*child.min, Unit::Number) : "";
    const std::string most = child.max ? amount_text(*child.max, Unit::Number) : "";
    table.add({child.parent + " > " + child.name,
               grouped(child.checks),
               share_text(child.held, child.checks),
               grouped(child.chosen),
               {least == most ? least : fmt::format("{} to {}", least, most), Tone::Faint}});
  }
  return section("Choices", table, palette);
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

std::string why_start(std::string_view scenario_arguments, std::optional<std::uint64_t> seed,
                      std::string_view who) {
  return fmt::format("infinity why {}{} --who{}{}", scenario_arguments,
                     seed ? fmt::format(" --seed {}", *seed) : "", who.starts_with('-') ? '=' : ' ',
                     shell_word(who));
}

}  // namespace

std::string to_text(const TickExplanation& moment, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::string title =
      heading(moment.who, fmt::format("at {}, tick {}", seconds_text(moment.time), moment.tick), palette);
  if (!moment.alive) return title + "  It is dead, and its brain rests.\n";
  Table rules("l");
  for (const CheckedRule& rule : moment.rules) {
    add_clauses(rules, route(rule.is_any ? "" : rule.from, rule.to), outcome_cell(rule.outcome),
                rule.clauses);
    if (!rule.because.empty()) rules.add({"", "", "", "", {rule.because, Tone::Faint}});
  }
  Table presses("l");
  for (const PressReading& press : moment.presses) {
    add_clauses(presses, press.action + (press.is_reaction ? " (reaction)" : ""),
                press.started ? Cell("started", Tone::Green) : Cell(press.because), press.clauses);
  }
  return title + situation(moment).text(palette) + candidates_text(moment, palette) +
         section("Rules, in the order checked", rules, palette) + choices_text(moment, palette) +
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
         section("Rules", rule_histories(interval.rules), palette) +
         child_histories(interval.children, palette) + section("Presses", presses, palette);
}

std::string why_line(std::string_view scenario_arguments, std::optional<std::uint64_t> seed,
                     std::string_view who, Ticks tick) {
  return fmt::format("{} --tick {}", why_start(scenario_arguments, seed, who), tick);
}

// Four decimals name a tick even at 1,000 a second.
std::string why_over_line(std::string_view scenario_arguments, std::optional<std::uint64_t> seed,
                          std::string_view who, double from, double to) {
  const auto rounded = [](double seconds) { return std::round(seconds * 1e4) / 1e4; };
  return fmt::format("{} --over {}:{}", why_start(scenario_arguments, seed, who), rounded(from), rounded(to));
}

}  // namespace infinity
