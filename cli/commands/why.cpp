#include "infinity/why.hpp"

#include "common_flags.hpp"
#include "console.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

void read_interval(const Arguments& arguments, int tick_rate, WhyOptions& options) {
  const std::vector<std::string> ends = split(*arguments.text("--over"), ':');
  const auto read = [&](const std::string& time, std::int64_t& tick) {
    if (time.empty()) return;
    Arguments end;
    end.add("--over", time);
    tick = nearest_tick(*end.seconds("--over"), tick_rate);
  };
  read(ends.front(), options.tick);
  read(ends.back(), options.last_tick);
  if (ends.size() != 2 || options.tick > options.last_tick)
    arguments.refuse("--over", "two times in order, such as 2:5 or 500ms:1min");
}

/// `match` is a scenario or a recording.
void explain(const auto& match, int tick_rate, const Arguments& arguments) {
  constexpr std::uint64_t latest_tick =
      (std::uint64_t{1} << 61) / 1'000'000;  // that a match's clock can count
  WhyOptions options{
      .who = *arguments.text("--who"), .seed = seed_of(arguments), .swapped = arguments.has("--swapped")};
  const Execution how{.collision = collision_backend(arguments)};
  const auto show = [&](const auto& explanation) {
    print(arguments.has("--json") ? to_json(explanation) : to_text(explanation, report_style(arguments)));
  };
  if (arguments.has("--over")) {
    read_interval(arguments, tick_rate, options);
    return show(accept(explain_interval(match, options, how)));
  }
  const std::optional<std::uint64_t> tick = arguments.whole("--tick", 0, latest_tick);
  options.tick =
      tick ? static_cast<std::int64_t>(*tick) : nearest_tick(*arguments.seconds("--at"), tick_rate);
  show(accept(explain_tick(match, options, how)));
}

Status why(const Arguments& arguments) {
  if (int{arguments.has("--at")} + int{arguments.has("--tick")} + int{arguments.has("--over")} != 1)
    throw Refusal("say when, with one of --at SECONDS, --tick N and --over A:B");
  const std::string path = *arguments.text("SCENARIO");
  if (!is_recording(path)) {
    const Scenario scenario = load(arguments);
    explain(scenario, scenario.tick_rate(), arguments);
    return Status::Fine;
  }
  refuse_match_flags(arguments);
  if (arguments.has("--swapped"))
    throw Refusal("--swapped does not apply to a recording, which has its own sides");
  const Recording recording = accept(load_recording(path));
  explain(recording, recording.tick_rate, arguments);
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
