#include "tools/report/match_json.hpp"

#include "engine/model/event_fields.hpp"
#include "tools/report/json_writer.hpp"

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
  json.key("time_in_state").object([&] {
    for (const TimeInState& time : combatant.time_in_state) json.field(time.state, time.seconds);
  });
}

}  // namespace

std::string match_json(const MatchResult& result) {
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

std::string event_json(const Event& event) {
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
  });
}

}  // namespace infinity
