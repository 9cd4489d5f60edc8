// A match for programs: its result and events as JSON, and its trace as CSV.

#include "engine/model/event_fields.hpp"
#include "infinity/run.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/results/csv_writer.hpp"

namespace infinity {
namespace {

void write_combatant(JsonWriter& json, const CombatantResult& combatant) {
  json.field("name", combatant.name);
  json.field("team", combatant.team);
  json.field("character", combatant.character);
  json.field("health", combatant.health);
  json.field("at", combatant.at);
  json.field("kills", combatant.kills);
  json.field("deaths", combatant.deaths);
  json.field("shots", combatant.shots);
  json.field("hits", combatant.hits);
  json.field("damage_dealt", combatant.damage_dealt);
  json.field("damage_taken", combatant.damage_taken);
  json.field("overkill", combatant.overkill);
  json.field("healing", combatant.healing);
  json.field("absorbed", combatant.absorbed);
  json.key("uptime").object([&] {
    for (const EffectUptime& uptime : combatant.uptime) json.field(uptime.effect, uptime.seconds);
  });
  json.key("time_in_state").object([&] {
    for (const TimeInState& time : combatant.time_in_state) json.field(time.state, time.seconds);
  });
}

}  // namespace

std::string to_json(const MatchResult& result, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    json.field("scenario", result.scenario);
    json.field("seed", result.seed);
    json.field("swapped", result.swapped);
    json.field("ticks", result.ticks);
    json.field("time", result.time);
    json.key("winner").name_or_null(result.winner);
    json.key("reason").name_or_null(result.reason);
    json.field("hash", hash_text(result.hash));
    json.key("combatants").objects(result.combatants, [&](const CombatantResult& combatant) {
      write_combatant(json, combatant);
    });
  });
}

std::string to_json(const Event& event) {
  return json_line([&](JsonWriter& json) {
    const EventDescriptor& descriptor = descriptor_of(event.kind);
    json.field("tick", event.tick);
    json.field("time", event.time);
    json.field("event", descriptor.name);
    for (const EventField& field : descriptor.fields) {
      json.key(field.name);
      if (const auto* text = std::get_if<std::string Event::*>(&field.member)) {
        json.name_or_null(event.**text);
      } else {
        std::visit([&](auto member) { json.value(event.*member); }, field.member);
      }
    }
    if (event.retracted) json.field("retracted", true);
  });
}

std::string trace_header() {
  return "tick,time,who,x,y,z,yaw,health,state,move_x,move_y\n";
}

std::string to_csv(const TraceRow& row) {
  std::string out;
  CsvWriter csv(out);
  csv.number(row.tick);
  csv.number(row.time);
  csv.text(row.who);
  for (const double number : {row.at.x, row.at.y, row.at.z, row.yaw, row.health}) csv.number(number);
  csv.text(row.state);
  csv.number(row.move.x);
  csv.number(row.move.y);
  csv.end_row();
  return out;
}

}  // namespace infinity
