#include "tools/report/replay_report.hpp"

#include <fmt/core.h>

#include "infinity/version.hpp"
#include "tools/report/difference_report.hpp"
#include "tools/report/match_text.hpp"

namespace infinity {
namespace {

std::string why_not_simulated(const Recording& recording) {
  if (recording.needs_host) return "it depends on the code of the program that recorded it";
  return fmt::format("release {} made it with simulation {}, and this is simulation {}", recording.release,
                     recording.simulation_version, simulation_version());
}

std::string verdict_text(const Recording& recording, const Verdict& verdict, const Palette& palette) {
  if (!verdict.simulated) {
    return palette.paint("This is the fight as recorded. It cannot be reproduced: " +
                             why_not_simulated(recording) + '.',
                         Tone::Yellow) +
           '\n';
  }
  if (!verdict.difference) {
    const std::string ticks = counted(recording.frames.size() - 1, "tick", "ticks");
    return palette.paint("Verified: simulated again, " + ticks + " gave the same hashes.", Tone::Green) +
           '\n';
  }
  std::string text = palette.paint("Simulated again, it first differs at " +
                                       place_of(*verdict.difference, recording.tick_rate) + '.',
                                   Tone::Red) +
                     '\n' + details_of(*verdict.difference, "recorded", "now");
  if (recording.collision == CollisionBackend::Bullet)
    text += "It was recorded with --collision bullet, whose last bits depend on the machine.\n";
  return text;
}

}  // namespace

std::string replay_json(const Recording& recording, const Verdict& verdict) {
  return json_result([&](JsonWriter& json) {
    write_recording_fields(json, recording);
    json.field("verified", verdict.simulated && !verdict.difference);
    if (verdict.simulated) {
      write_difference_fields(json, verdict.difference);
    } else {
      json.key("same").null();
    }
  });
}

std::string replay_text(const Recording& recording, const Verdict& verdict, bool everything,
                        const Palette& palette) {
  Timeline timeline(everything);
  // Those who were there when a host began to record have no spawn in it.
  if (recording.first_tick > 0) {
    for (const Recording::Combatant& combatant : recording.combatants) {
      timeline.add({.kind = EventKind::Spawn,
                    .who = combatant.name,
                    .team = recording.teams[combatant.team],
                    .character = recording.characters[combatant.character].name});
    }
  }
  for (const Event& event : recording.events) {
    if (Timeline::wants(event.kind)) timeline.add(event);
  }
  return match_text(recording.result, timeline, everything, palette) + '\n' +
         verdict_text(recording, verdict, palette);
}

}  // namespace infinity
