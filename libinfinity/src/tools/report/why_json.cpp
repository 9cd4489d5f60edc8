#include <array>

#include "tools/report/json_writer.hpp"
#include "tools/report/why_report.hpp"

namespace infinity {
namespace {

void write_protagonist(JsonWriter& json, const Protagonist& who) {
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
  constexpr std::array<std::string_view, 5> outcomes{"failed", "spent", "taken", "held", "revisit"};
  json.field("from", rule.from);
  json.field("to", rule.to);
  json.field("any", rule.is_any);
  json.field("taken", rule.outcome == RuleOutcome::Taken);
  json.field("outcome", outcomes[static_cast<std::size_t>(rule.outcome)]);
  write_clauses(json, rule.clauses);
}

void write_history(JsonWriter& json, const RuleHistory& rule) {
  json.key("from").name_or_null(rule.from);
  json.field("to", rule.to);
  json.field("checks", rule.checks);
  json.field("taken", rule.taken);
  std::size_t next = 0;
  json.key("clauses").objects(rule.record, [&](const ClauseRecord& record) {
    json.field("text", rule.guard.clauses[next++].text);
    json.field("held", record.held);
    json.field("min", record.least);
    json.field("max", record.most);
  });
}

}  // namespace

std::string why_json(const MomentExplanation& moment) {
  return json_result([&](JsonWriter& json) {
    write_protagonist(json, moment.who);
    json.field("tick", moment.tick);
    json.field("time", moment.time);
    json.field("alive", moment.alive);
    json.field("from", moment.opening_state);
    json.field("state", moment.state);
    json.key("pattern").name_or_null(moment.pattern);
    json.key("target").name_or_null(moment.target ? std::string_view(moment.target->name) : "");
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

std::string why_json(const StretchExplanation& stretch) {
  return json_result([&](JsonWriter& json) {
    write_protagonist(json, stretch.who);
    json.field("tick", stretch.tick);
    json.field("last_tick", stretch.last_tick);
    json.key("states").objects(stretch.states, [&](const StateStay& state) {
      json.field("name", state.name);
      json.field("entries", state.entries);
      json.field("seconds", state.seconds);
    });
    json.key("rules").objects(stretch.rules, [&](const RuleHistory& rule) { write_history(json, rule); });
    json.key("presses").objects(stretch.presses, [&](const PressHistory& press) {
      json.field("action", press.action);
      json.field("outcome", press.reason);
      json.field("times", press.times);
    });
  });
}

}  // namespace infinity
