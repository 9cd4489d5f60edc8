#include "infinity/why.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {
namespace {

void write_explained(JsonWriter& json, const ExplainedCombatant& who) {
  json.field("scenario", who.scenario);
  json.field("seed", who.seed);
  json.field("swapped", who.swapped);
  json.field("who", who.name);
  json.field("character", who.character);
  json.field("brain", who.brain);
}

void write_clauses(JsonWriter& json, const std::vector<ClauseReading>& clauses) {
  json.key("clauses").objects(clauses, [&](const ClauseReading& clause) {
    json.field("text", clause.text);
    if (!clause.value) {
      json.key("value").null();
    } else if (clause.is_flag) {
      json.field("value", *clause.value != 0);
    } else {
      json.field("value", *clause.value);
    }
    json.field("holds", clause.holds);
  });
}

void write_rule(JsonWriter& json, const CheckedRule& rule) {
  json.field("from", rule.from);
  json.field("to", rule.to);
  json.field("any", rule.is_any);
  json.field("taken", rule.outcome == "taken");
  json.field("outcome", rule.outcome);
  write_clauses(json, rule.clauses);
  json.key("because").name_or_null(rule.because);
}

void write_optional(JsonWriter& json, std::string_view key, std::optional<double> number) {
  number ? json.field(key, *number) : json.key(key).null();
}

void write_child(JsonWriter& json, const ChildReading& child) {
  json.field("name", child.name);
  json.field("current", child.current);
  json.field("chosen", child.chosen);
  json.key("refused").name_or_null(child.refused);
  json.key("token").name_or_null(child.token);
  write_optional(json, "score", child.score);
  json.field("stickiness", child.stickiness);
  write_clauses(json, child.clauses);
}

void write_choices(JsonWriter& json, const TickExplanation& moment) {
  json.field("path", moment.path);
  json.key("choices").objects(moment.choices, [&](const ChoiceReading& choice) {
    json.field("state", choice.state);
    json.field("choose", choice.choose);
    json.field("made", choice.made);
    json.key("children").objects(choice.children, [&](const ChildReading& child) {
      write_child(json, child);
    });
  });
  json.field("retargeted", moment.retargeted);
  json.key("candidates").objects(moment.candidates, [&](const CandidateReading& candidate) {
    json.field("name", candidate.name);
    json.field("passes", candidate.passes);
    json.field("score", candidate.score);
    json.field("stickiness", candidate.stickiness);
    write_clauses(json, candidate.clauses);
  });
  json.key("tokens").objects(moment.tokens, [&](const TokenReading& token) {
    json.field("name", token.name);
    json.field("limit", token.limit);
    json.field("holders", token.holders);
    json.field("waiting", token.waiting);
  });
}

void write_kit(JsonWriter& json, const KitReading& kit) {
  json.key("pools").objects(kit.pools, [&](const PoolReading& pool) {
    json.field("name", pool.name);
    json.field("amount", pool.amount);
    json.field("max", pool.max);
  });
  json.key("effects").objects(kit.effects, [&](const EffectReading& effect) {
    json.field("name", effect.name);
    json.field("stacks", effect.stacks);
    json.key("source").name_or_null(effect.source);
    effect.seconds_left ? json.field("seconds_left", *effect.seconds_left) : json.key("seconds_left").null();
  });
  json.key("stats").objects(kit.stats, [&](const StatReading& stat) {
    json.field("name", stat.name);
    json.field("value", stat.value);
    json.field("base", stat.base);
    json.key("changes").objects(stat.changes, [&](const StatChange& change) {
      json.field("effect", change.effect);
      json.field(change.kind, change.value);
      json.field("stacks", change.stacks);
    });
  });
}

void write_history(JsonWriter& json, const RuleHistory& rule) {
  json.key("from").name_or_null(rule.from);
  json.field("to", rule.to);
  json.field("checks", rule.checks);
  json.field("taken", rule.taken);
  json.key("clauses").objects(rule.clauses, [&](const ClauseHistory& clause) {
    json.field("text", clause.text);
    json.field("held", clause.held);
    write_optional(json, "min", clause.min);
    write_optional(json, "max", clause.max);
  });
}

void write_beliefs(JsonWriter& json, const TickExplanation& moment) {
  json.key("beliefs").objects(moment.beliefs, [&](const BeliefReading& belief) {
    json.field("name", belief.name);
    json.field("believed_at", belief.believed_at);
    json.field("at", belief.at);
    json.field("age", belief.age);
    json.field("in_sight", belief.in_sight);
  });
  moment.noise ? json.field("noise_at", moment.noise->at) : json.key("noise_at").null();
}

}  // namespace

std::string to_json(const TickExplanation& moment, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    write_explained(json, moment.who);
    json.field("tick", moment.tick);
    json.field("time", moment.time);
    json.field("alive", moment.alive);
    write_kit(json, moment.kit);
    json.field("from", moment.opening_state);
    json.field("state", moment.state);
    json.key("pattern").name_or_null(moment.pattern);
    json.key("target").name_or_null(moment.target ? std::string_view(moment.target->name) : "");
    if (moment.has_perception) write_beliefs(json, moment);
    json.key("rules").objects(moment.rules, [&](const CheckedRule& rule) { write_rule(json, rule); });
    json.key("presses").objects(moment.presses, [&](const PressReading& press) {
      json.field("action", press.action);
      json.field("reaction", press.is_reaction);
      json.field("started", press.started);
      json.key("reason").name_or_null(press.reason);
      write_clauses(json, press.clauses);
    });
    write_choices(json, moment);
  });
}

std::string to_json(const IntervalExplanation& interval, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    write_explained(json, interval.who);
    json.field("tick", interval.tick);
    json.field("last_tick", interval.last_tick);
    json.key("states").objects(interval.states, [&](const StateHistory& state) {
      json.field("name", state.name);
      json.field("entries", state.entries);
      json.field("seconds", state.seconds);
    });
    json.key("rules").objects(interval.rules, [&](const RuleHistory& rule) { write_history(json, rule); });
    json.key("presses").objects(interval.presses, [&](const PressHistory& press) {
      json.field("action", press.action);
      json.field("outcome", press.reason);
      json.field("times", press.times);
    });
    json.key("children").objects(interval.children, [&](const ChildHistory& child) {
      json.field("parent", child.parent);
      json.field("name", child.name);
      json.field("checks", child.checks);
      json.field("held", child.held);
      json.field("chosen", child.chosen);
      write_optional(json, "min", child.min);
      write_optional(json, "max", child.max);
    });
  });
}

}  // namespace infinity
