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
    clause.min ? json.field("min", *clause.min) : json.key("min").null();
    clause.max ? json.field("max", *clause.max) : json.key("max").null();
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
  });
}

}  // namespace infinity
