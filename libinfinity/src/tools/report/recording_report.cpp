// The reports of `replay`, and of `diff` on two recordings.

#include <span>

#include <fmt/format.h>

#include "infinity/diff.hpp"
#include "infinity/run.hpp"
#include "infinity/version.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/table.hpp"
#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_fields_in_text = 6;

std::string text_of(const DifferingField& what) {
  return printable(what.who.empty() ? what.field : what.field + " of " + what.who);
}

std::vector<Cell> summary_row(const RecordingSummary& recording) {
  const MatchResult& result = recording.result;
  const std::string outcome = result.reason.empty()   ? "unfinished"
                              : result.winner.empty() ? "a draw"
                                                      : result.winner + " wins";
  return {recording.name, result.scenario,
          fmt::format("seed {}{}", result.seed, result.swapped ? ", swapped" : ""),
          fmt::format("simulation {}", recording.simulation_version),
          fmt::format("{} after {:.2f} s", outcome, result.time)};
}

void write_difference_fields(JsonWriter& json, const std::optional<Difference>& difference) {
  json.field("same", !difference);
  if (!difference) return;
  const auto write = [&](const DifferingField& what) {
    json.key("who").name_or_null(what.who);
    json.field("field", what.field);
  };
  json.key("first_difference").object([&] {
    json.field("tick", difference->tick);
    write(difference->fields.front());
    json.key("also").objects(std::span(difference->fields).subspan(1), write);
  });
}

void write_recording_fields(JsonWriter& json, const RecordingSummary& recording) {
  const MatchResult& result = recording.result;
  json.field("simulation", recording.simulation_version);
  json.field("scenario", result.scenario);
  json.field("seed", result.seed);
  json.field("ticks", result.ticks);
  json.key("winner").name_or_null(result.winner);
  json.key("reason").name_or_null(result.reason);
  json.field("hash", hash_text(result.hash));
}

/// Lines with the two values, if they are known, and the other fields that differ in that tick.
std::string details_of(const Difference& difference, std::string_view first_side,
                       std::string_view second_side) {
  Table values("l");
  if (difference.values) {
    values.add({std::string(first_side), difference.values->first});
    values.add({std::string(second_side), difference.values->second});
  }
  std::string text = values.text({});
  const std::vector<DifferingField>& fields = difference.fields;
  const std::size_t shown = std::min(fields.size(), most_fields_in_text);
  for (std::size_t i = 1; i < shown; ++i)
    text += (i == 1 ? "Also in that tick: " : ", ") + text_of(fields[i]);
  if (shown < fields.size()) text += fmt::format(" and {} more", fields.size() - shown);
  return shown > 1 ? text + ".\n" : text;
}

std::string why_not_simulated(const RecordingSummary& recording) {
  if (recording.needs_host) return "it depends on the code of the program that recorded it";
  return fmt::format("release {} made it with simulation {}, and this is simulation {}", recording.release,
                     recording.simulation_version, simulation_version());
}

std::string verification_text(const ReplayReport& report, const Palette& palette) {
  const RecordingSummary& recording = report.recording;
  if (!report.simulated) {
    const std::string why = why_not_simulated(recording);
    return palette.paint("This is the fight as recorded. It cannot be reproduced: " + why + '.',
                         Tone::Yellow) +
           '\n';
  }
  if (!report.difference) {
    const std::string ticks = counted(recording.result.ticks - recording.first_tick, "tick", "ticks");
    return palette.paint("Verified: simulated again, " + ticks + " gave the same hashes.", Tone::Green) +
           '\n';
  }
  const std::string place = to_string(*report.difference);
  std::string text = palette.paint("Simulated again, it first differs at " + place + '.', Tone::Red) + '\n' +
                     details_of(*report.difference, "recorded", "now");
  if (recording.collision == CollisionBackend::Bullet)
    text += "It was recorded with --collision bullet, whose last bits depend on the machine.\n";
  return text;
}

}  // namespace

std::string to_string(const Difference& difference) {
  return fmt::format("tick {} ({:.2f} s), in {}", difference.tick, difference.time,
                     text_of(difference.fields.front()));
}

std::string to_json(const RecordingComparison& comparison, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    write_difference_fields(json, comparison.difference);
    json.key("a").object([&] { write_recording_fields(json, comparison.first); });
    json.key("b").object([&] { write_recording_fields(json, comparison.second); });
  });
}

std::string to_text(const RecordingComparison& comparison, const ReportStyle& /*style*/) {
  Table summaries("l");
  summaries.add(summary_row(comparison.first));
  summaries.add(summary_row(comparison.second));
  const std::string text = summaries.text({}) + '\n';
  if (!comparison.difference) return text + "They are the same in every tick.\n";
  return text + "They first differ at " + to_string(*comparison.difference) + ".\n" +
         details_of(*comparison.difference, comparison.first.name, comparison.second.name);
}

std::string to_json(const ReplayReport& report, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    write_recording_fields(json, report.recording);
    json.field("verified", report.simulated && !report.difference);
    report.simulated ? write_difference_fields(json, report.difference) : json.key("same").null();
  });
}

std::string to_text(const ReplayReport& report, const ReportStyle& style) {
  return to_text(MatchReport{report.recording.result, report.timeline}, style) + '\n' +
         verification_text(report, {style.colour});
}

}  // namespace infinity
