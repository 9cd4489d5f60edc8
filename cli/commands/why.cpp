#include <fmt/core.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "recording_input.hpp"
#include "tools/replay/bytes.hpp"
#include "tools/replay/playback.hpp"
#include "tools/report/why_report.hpp"
#include "tools/study/number_text.hpp"

namespace infinity::cli {
namespace {

/// The nearest, so that a time copied from a report names its tick however it was rounded.
Ticks tick_at(double seconds, const Clock& clock) {
  return (clock.duration(seconds) + one_tick / 2) / one_tick;
}

std::pair<Ticks, Ticks> stretch_of(const Arguments& arguments, const Clock& clock) {
  const std::string text = *arguments.text("--over");
  const std::vector<std::string_view> ends = split_list(text, ':');
  const auto tick = [&](std::string_view time, Ticks if_open) {
    if (time.empty()) return if_open;
    Arguments end;
    end.add("--over", std::string(time));
    return tick_at(*end.seconds("--over"), clock);
  };
  const std::pair stretch{tick(ends.front(), 0), tick(ends.back(), never)};
  if (ends.size() != 2 || stretch.first > stretch.second)
    arguments.refuse("--over", "two times in order, such as 2:5 or 500ms:1min");
  return stretch;
}

void explain(const Viewing& viewing, const Arguments& arguments) {
  const Clock& clock = viewing.simulation.model().clock;
  const std::string who = *arguments.text("--who");
  const auto show = [&](const auto& explanation) {
    print(arguments.has("--json") ? why_json(explanation) : why_text(explanation, palette()));
  };
  if (arguments.has("--over")) {
    const auto [first, last] = stretch_of(arguments, clock);
    return show(explain_stretch(viewing, who, first, last));
  }
  const std::optional<std::uint64_t> tick = arguments.whole("--tick", 0, never / one_tick);
  show(explain_moment(viewing, who,
                      tick ? static_cast<Ticks>(*tick) : tick_at(*arguments.seconds("--at"), clock)));
}

Status why(const Arguments& arguments) {
  if (int{arguments.has("--at")} + int{arguments.has("--tick")} + int{arguments.has("--over")} != 1)
    throw Refusal("say when, with one of --at SECONDS, --tick N and --over A:B");
  const std::string path = *arguments.text("SCENARIO");
  if (!is_recording(path)) {
    const Scenario scenario = load(arguments);
    if (arguments.has("--swapped")) check_swappable(scenario.model()->teams.size());
    Simulation simulation(scenario.model(), collision_backend(arguments));
    simulation.listen(true);
    simulation.start(first_seed(arguments, scenario), arguments.has("--swapped"));
    explain({simulation}, arguments);
    return Status::Fine;
  }
  refuse_match_flags(arguments);
  if (arguments.has("--swapped"))
    throw Refusal("--swapped does not apply to a recording, which has its own sides");
  const Recording recording = open_recording(path);
  try {
    Playback playback(recording);
    explain(viewing_of(playback, recording), arguments);
  } catch (const BadBytes& error) {
    throw Refusal(fmt::format("cannot play {}: {}", path, error.what()));
  }
  return Status::Fine;
}

}  // namespace

Command why_command() {
  return {"why",
          "Show what one combatant sensed, checked and pressed at a moment of a match",
          {"infinity why monster --who giant --at 0.2", "infinity why duel --seed 7 --who red1 --over 2:6"},
          {{"SCENARIO", "", "A scenario file, the name of a shipped one, or a recording", Times::Once},
           {"--who", "NAME", "The combatant", Times::Once},
           {"--at", "SECONDS", "The moment; the nearest tick is shown"},
           {"--tick", "N", "The moment, as a tick from 0"},
           {"--over", "A:B", "Sum up from one time to another; either may be left out"},
           {"--swapped", "", "The two teams exchange sides"}},
          why};
}

}  // namespace infinity::cli
