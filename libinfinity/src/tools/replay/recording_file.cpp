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
std::vector<Event> decode_events(std::string_view bytes, const Recording& recording, Ticks first_tick) {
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
    require_field(event.tick >= first_tick && event.tick <= recording.result.ticks, "tick");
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

void check_indices(const Recording& recording) {
  check_characters(recording);
  check_frames(recording);
  if (recording.details) check_details(*recording.details, recording);
}

Recording read_part(const std::vector<Chunk>& chunks, bool is_first) {
  Recording recording;
  decode(chunk_named(chunks, "HEAD"), "recording", recording);
  ValueCheck{}("recording", recording);
  require_field(recording.tick_rate > 0, "tick_rate");
  require_field(recording.first_tick >= 0, "first_tick");
  require_field(
      recording.collision == CollisionBackend::Native || recording.collision == CollisionBackend::Bullet,
      "collision");
  if (is_first) recording.scenario = std::make_shared<const StoredScenario>(read_scenario_chunks(chunks));
  recording.frames = read_frame_chunks(chunks);
  recording.details = read_details(chunks);
  check_indices(recording);
  recording.events =
      decode_events(chunk_named(chunks, "EVNT"), recording, recording.first_tick - (is_first ? 0 : 1));
  ValueCheck{}("events", recording.events);
  read_host_chunks(chunks, recording);
  return recording;
}

template <class T>
void move_to_end(std::vector<T>& whole, std::vector<T>& more) {
  whole.insert(whole.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace

std::string write_part(const Recording& recording, Part part) {
  std::vector<Chunk> chunks{{"HEAD", encode(recording)}};
  if (recording.scenario) add_scenario_chunks(*recording.scenario, chunks);
  add_frame_chunks(recording.frames, chunks);
  chunks.push_back({"EVNT", encode_events(recording.events)});
  if (recording.details) chunks.push_back(details_chunk(*recording.details));
  add_host_chunks(recording, chunks);
  return pack_chunks(recording_file, chunks, part);
}

std::string write_recording(const Recording& recording) {
  return recording.scenario ? write_part(recording, Part::Last) : "";
}

ByteSource source_of(std::string_view bytes) {
  return [bytes](std::string& out, std::size_t count) mutable {
    out += bytes.substr(0, count);
    bytes.remove_prefix(std::min(count, bytes.size()));
  };
}

std::string PartReader::next_container() {
  std::string bytes;
  source_(bytes, container_header_size);
  if (next_tick_ && bytes.empty()) throw BadBytes("it is cut short");
  const std::optional<std::uint64_t> size = size_if_continued(bytes);
  has_ended_ = !size;
  // What is no recording may be endless.
  if (looks_like_recording(bytes))
    source_(bytes, size ? std::max<std::uint64_t>(*size, bytes.size()) - bytes.size() : std::string::npos);
  return bytes;
}

std::optional<Recording> PartReader::next() {
  if (has_ended_) return std::nullopt;
  Recording part = read_part(unpack_chunks(recording_file, next_container()), !next_tick_);
  require(part.first_tick == next_tick_.value_or(part.first_tick), "its parts do not follow each other");
  next_tick_ = part.result.ticks + 1;
  return part;
}

Recording read_recording(ByteSource source) {
  PartReader reader(std::move(source));
  Recording whole = reader.next().value();
  std::optional<Recording> part = reader.next();
  if (!part) return whole;

  StoredDetails details = whole.details ? *whole.details : StoredDetails{};
  for (; part; part = reader.next()) {
    if (part->details) {
      std::vector<std::string> frames = std::move(details.frames);
      frames.resize(whole.frames.size());
      details = *part->details;
      move_to_end(frames, details.frames);
      details.frames = std::move(frames);
    }
    move_to_end(whole.frames, part->frames);
    move_to_end(whole.events, part->events);
    whole.characters = std::move(part->characters);
    whole.combatants = std::move(part->combatants);
    whole.result = std::move(part->result);
  }
  if (!details.frames.empty()) whole.details = std::make_shared<const StoredDetails>(std::move(details));
  check_indices(whole);
  return whole;
}

Recording read_recording(std::string_view bytes) {
  return read_recording(source_of(bytes));
}

bool looks_like_recording(std::string_view first_bytes) {
  // Any four right bytes will do, so that a recording with a damaged signature is still called one.
  return first_bytes.starts_with(recording_file.signature.substr(0, 4)) ||
         (first_bytes.size() >= 8 && first_bytes.substr(4, 4) == recording_file.signature.substr(4));
}

}  // namespace infinity
