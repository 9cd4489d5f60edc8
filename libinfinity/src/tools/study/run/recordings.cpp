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

ByteSource open_recording(const std::string& path) {
  const std::shared_ptr<std::FILE> file = open_input(path);
  if (!file) throw BadBytes(std::strerror(errno));
  return [file](std::string& bytes, std::size_t count) {
    std::array<char, 1 << 16> block{};
    while (count > 0 && std::feof(file.get()) == 0) {
      const std::size_t size = std::fread(block.data(), 1, std::min(block.size(), count), file.get());
      if (std::ferror(file.get()) != 0) throw BadBytes(std::strerror(errno));
      bytes.append(block.data(), size);
      count -= size;
    }
  };
}

void label(Recording& recording, const std::string& name, const Registry* registry) {
  recording.name = name;
  if (registry != nullptr) recording.registry = std::make_shared<const Registry>(*registry);
}

StudyResult<Recording> read_named(const std::string& name, const Registry* registry, const auto& bytes) {
  StudyResult<Recording> read = guarded_study([&] {
    Recording recording = read_recording(bytes());
    label(recording, name, registry);
    return recording;
  });
  if (!read) read.error = "cannot read " + name + ": " + read.error;
  return read;
}

RecordingSummary summary_of(const Recording& it) {
  if (it.frames.empty()) throw BadBytes(it.name + " is empty");
  return {it.name, it.release, it.simulation_version, it.collision, it.needs_host, it.first_tick, it.result};
}

/// `next_part` is called until it gives null, whatever the verdict.
ReplayReport replay_parts(const Recording& first, const NextPart& next_part, const ReplayOptions& options,
                          const Execution& execution) {
  ReplayReport report{summary_of(first)};
  TimelineBuilder timeline(options.full);
  // Those who were there when a host began to record have no spawn in it.
  for (const Recording::Combatant& combatant : first.combatants) {
    if (first.first_tick == 0) break;
    timeline.add({.kind = EventKind::Spawn,
                  .who = combatant.name,
                  .team = first.teams[combatant.team],
                  .character = first.characters[combatant.character].name});
  }
  const auto show = [&](const Recording* part) {
    if (part == nullptr) return part;
    report.recording.result = part->result;
    for (const Event& event : part->events) {
      timeline.add(event);
      if (options.on_event) options.on_event(event);
    }
    return part;
  };
  const auto user = user_for(execution, first.result.seed, first.result.swapped);
  show(&first);
  const Verdict verdict = verify(first, user.get(), [&] { return show(next_part()); });
  while (show(next_part()) != nullptr) {
  }
  report.timeline = timeline.timeline();
  report.simulated = verdict.simulated;
  report.difference = verdict.difference;
  return report;
}

}  // namespace

StudyResult<Recording> load_recording(const std::string& path, const Registry* registry) {
  return read_named(path, registry, [&] { return open_recording(path); });
}

StudyResult<Recording> parse_recording(std::string_view bytes, const Registry* registry) {
  return read_named(Recording{}.name, registry, [&] { return bytes; });
}

bool is_recording(const std::string& path) {
  constexpr std::size_t signature_size = 8;
  const auto check = [&] {
    std::string signature;
    if (std::filesystem::is_regular_file(to_path(path))) open_recording(path)(signature, signature_size);
    return looks_like_recording(signature);
  };
  return guarded_study(check).value.value_or(false);
}

StudyResult<ReplayReport> replay(const Recording& recording, const ReplayOptions& options,
                                 const Execution& execution) {
  StudyResult<ReplayReport> result = guarded_study([&] {
    return replay_parts(
        recording, [] { return nullptr; }, options, execution);
  });
  if (!result) result.error = "cannot replay " + recording.name + ": " + result.error;
  return result;
}

StudyResult<ReplayReport> replay_file(const std::string& path, const ReplayOptions& options,
                                      const Execution& execution, const Registry* registry) {
  bool is_reading = true;
  StudyResult<ReplayReport> result = guarded_study([&] {
    PartReader reader(open_recording(path));
    Recording first = reader.next().value();
    label(first, path, registry);
    std::optional<Recording> part;
    const auto next_part = [&] {
      is_reading = true;
      part.reset();
      part = reader.next();
      is_reading = false;
      return part ? &*part : nullptr;
    };
    is_reading = false;
    return replay_parts(first, next_part, options, execution);
  });
  if (!result) result.error = (is_reading ? "cannot read " : "cannot replay ") + path + ": " + result.error;
  return result;
}

StudyResult<RecordingComparison> compare_recordings(const Recording& first, const Recording& second) {
  return guarded_study([&] {
    return RecordingComparison{summary_of(first), summary_of(second), first_difference(first, second)};
  });
}

}  // namespace infinity
