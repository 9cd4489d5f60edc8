#include "tools/replay/recording_file.hpp"

#include "tools/replay/details.hpp"
#include "tools/replay/recording_fields.hpp"
#include "tools/replay/stored_frames.hpp"
#include "tools/replay/stored_host.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {
namespace {

std::string encode_events(const std::vector<Event>& events) {
  std::string bytes;
  for (const Event& event : events) {
    put_text(bytes, descriptor_of(event.kind).name);
    put_value(bytes, event);
  }
  return bytes;
}

/// A kind that only a later release knows is left out.
std::vector<Event> decode_events(std::string_view bytes, const Recording& recording) {
  std::vector<Event> events;
  const auto kinds = event_descriptors();
  for (ByteReader reader(bytes); !reader.at_end();) {
    const std::string_view name = reader.text();
    const auto kind =
        std::find_if(kinds.begin(), kinds.end(), [&](const EventDescriptor& k) { return k.name == name; });
    if (kind == kinds.end()) {
      skip_value(reader);
      continue;
    }
    Event& event = events.emplace_back();
    event.kind = static_cast<EventKind>(kind - kinds.begin());
    get_value(reader, "event", event);
    if (event.kind == EventKind::State && event.path.empty()) event.path = {event.to};  // from release 1
    if (event.kind == EventKind::Damage && event.raw == 0)
      event.raw = event.amount;  // release 1 had no `raw`
    require_field(event.tick >= recording.first_tick && event.tick <= recording.result.ticks, "tick");
    event.time = Clock(recording.tick_rate).seconds(event.tick);
  }
  return events;
}

void check_characters(const Recording& recording) {
  for (const Recording::Character& character : recording.characters) {
    require_field(is_index(character.start, character.states), "start");
    for (const Recording::Transition& transition : character.transitions) {
      require_field(
          is_index_or_none(transition.from, character.states) && is_index(transition.to, character.states),
          "transitions");
    }
  }
  for (const Recording::Combatant& combatant : recording.combatants) {
    require_field(is_index(combatant.team, recording.teams), "team");
    require_field(is_index(combatant.character, recording.characters), "character");
  }
}

void check_frames(const Recording& recording) {
  const auto character_of = [&](std::int32_t who) -> const Recording::Character& {
    require_field(is_index(who, recording.combatants), "who");
    return recording.characters[recording.combatants[who].character];
  };
  require_field(!recording.frames.empty() &&
                    recording.first_tick + std::ssize(recording.frames) - 1 == recording.result.ticks,
                "ticks");
  for (const Recording::Frame& frame : recording.frames) {
    for (const Recording::Pose& pose : frame.poses) {
      const std::vector<Recording::BrainState>& states = character_of(pose.who).states;
      require_field(is_index(pose.state, states), "state");
      require_field(is_index_or_none(pose.pattern, states[pose.state].patterns), "pattern");
      require_field(is_index_or_none(pose.target, recording.combatants), "target");
      require_field(std::isfinite(pose.health), "health");
    }
    for (const Recording::Shot& shot : frame.shots)
      require_field(is_index(shot.action, character_of(shot.owner).actions), "action");
  }
}

}  // namespace

std::string write_recording(const Recording& recording) {
  if (!recording.scenario) return {};
  std::vector<Chunk> chunks{{"HEAD", encode(recording)}};
  add_scenario_chunks(*recording.scenario, chunks);
  add_frame_chunks(recording.frames, chunks);
  chunks.push_back({"EVNT", encode_events(recording.events)});
  if (recording.details) chunks.push_back(details_chunk(*recording.details));
  add_host_chunks(recording, chunks);
  return pack_chunks(recording_file, chunks);
}

Recording read_recording(std::string_view bytes) {
  const std::vector<Chunk> chunks = unpack_chunks(recording_file, bytes);
  Recording recording;
  decode(chunk_named(chunks, "HEAD"), "recording", recording);
  ValueCheck{}("recording", recording);
  require_field(recording.tick_rate > 0, "tick_rate");
  require_field(recording.first_tick >= 0, "first_tick");
  require_field(
      recording.collision == CollisionBackend::Native || recording.collision == CollisionBackend::Bullet,
      "collision");
  check_characters(recording);
  recording.scenario = std::make_shared<const StoredScenario>(read_scenario_chunks(chunks));
  recording.frames = read_frame_chunks(chunks);
  check_frames(recording);
  recording.events = decode_events(chunk_named(chunks, "EVNT"), recording);
  ValueCheck{}("events", recording.events);
  recording.details = read_details(chunks, recording);
  read_host_chunks(chunks, recording);
  return recording;
}

bool looks_like_recording(std::string_view first_bytes) {
  // Any four right bytes will do, so that a recording with a damaged signature is still called one.
  return first_bytes.starts_with(recording_file.signature.substr(0, 4)) ||
         (first_bytes.size() >= 8 && first_bytes.substr(4, 4) == recording_file.signature.substr(4));
}

}  // namespace infinity
