// Reading, replaying and comparing recordings.

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "infinity/diff.hpp"
#include "infinity/registry.hpp"
#include "load/text/system.hpp"
#include "tools/replay/difference.hpp"
#include "tools/replay/recording_file.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/run/timeline.hpp"

namespace infinity {
namespace {

/// Up to `limit` bytes, or only the first few if they are not a recording's: the input may be endless.
std::string recording_bytes(const std::string& path, std::size_t limit) {
  const OpenFile file = open_input(path);
  if (!file) throw BadBytes(std::strerror(errno));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  do {
    bytes.append(block.data(), std::fread(block.data(), 1, std::min(block.size(), limit), file.get()));
    if (std::ferror(file.get()) != 0) throw BadBytes(std::strerror(errno));
  } while (std::feof(file.get()) == 0 && bytes.size() < limit && looks_like_recording(bytes));
  return bytes;
}

StudyResult<Recording> read_named(const std::string& name, const Registry* registry, const auto& bytes) {
  StudyResult<Recording> read = guarded_study([&] {
    Recording recording = read_recording(bytes());
    recording.name = name;
    if (registry != nullptr) recording.registry = std::make_shared<const Registry>(*registry);
    return recording;
  });
  if (!read) read.error = "cannot read " + name + ": " + read.error;
  return read;
}

RecordingSummary summary_of(const Recording& it) {
  if (it.frames.empty()) throw BadBytes(it.name + " is empty");
  return {it.name, it.release, it.simulation_version, it.collision, it.needs_host, it.first_tick, it.result};
}

Timeline timeline_of(const Recording& recording, bool full) {
  TimelineBuilder builder(full);
  // Those who were there when a host began to record have no spawn in it.
  for (const Recording::Combatant& combatant : recording.combatants) {
    if (recording.first_tick == 0) break;
    builder.add({.kind = EventKind::Spawn,
                 .who = combatant.name,
                 .team = recording.teams[combatant.team],
                 .character = recording.characters[combatant.character].name});
  }
  for (const Event& event : recording.events) builder.add(event);
  return builder.timeline();
}

}  // namespace

StudyResult<Recording> load_recording(const std::string& path, const Registry* registry) {
  return read_named(path, registry, [&] { return recording_bytes(path, std::string::npos); });
}

StudyResult<Recording> parse_recording(std::string_view bytes, const Registry* registry) {
  return read_named(Recording{}.name, registry, [&] { return bytes; });
}

bool is_recording(const std::string& path) {
  constexpr std::size_t signature_size = 8;
  const auto check = [&] {
    return std::filesystem::is_regular_file(to_path(path)) &&
           looks_like_recording(recording_bytes(path, signature_size));
  };
  return guarded_study(check).value.value_or(false);
}

StudyResult<ReplayReport> replay(const Recording& recording, const ReplayOptions& options,
                                 const Execution& execution) {
  StudyResult<ReplayReport> result = guarded_study([&] {
    const auto user = user_for(execution, recording.result.seed, recording.result.swapped);
    const Verdict verdict = verify(recording, user.get());
    return ReplayReport{summary_of(recording), timeline_of(recording, options.full), verdict.simulated,
                        verdict.difference};
  });
  if (!result) result.error = "cannot replay " + recording.name + ": " + result.error;
  return result;
}

StudyResult<RecordingComparison> compare_recordings(const Recording& first, const Recording& second) {
  return guarded_study([&] {
    return RecordingComparison{summary_of(first), summary_of(second), first_difference(first, second)};
  });
}

}  // namespace infinity
