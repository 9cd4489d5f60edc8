#include <fmt/format.h>

#include "tools/report/json_writer.hpp"
#include "tools/report/table.hpp"
#include "tools/study/bench/cost_ratio.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

double rate_of(const Throughput& measured) {
  return ratio(measured.brain_ticks, measured.seconds);
}

/// With one tick in each frame, on one thread.
double characters_per_millisecond(const Throughput& measured) {
  return std::floor(rate_of(measured) / measured.working / 1000);
}

double per_tick(const Throughput& measured, double PartShare::*queries) {
  double sum = 0;
  for (const PartShare& step : measured.steps) sum += step.*queries;
  return sum;
}

std::string whole_text(double number) {
  return grouped(static_cast<std::uint64_t>(number));
}

std::string duration_text(double seconds) {
  if (seconds < 1e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
  return seconds < 1e-3 ? fmt::format("{:.2f} µs", seconds * 1e6) : fmt::format("{:.2f} ms", seconds * 1e3);
}

std::string rate_text(const Throughput& measured, const Palette& palette) {
  const char* unit = measured.decisions ? "decisions" : "brain ticks";
  return palette.paint(
             fmt::format("{}: {} {} a second", measured.scenario, whole_text(rate_of(measured)), unit),
             Tone::Strong) +
         fmt::format("\n  {} to {} in nine of ten slices of the run\n  {} {} and {} in {:.2f} s, on {}\n",
                     whole_text(measured.slow_rate), whole_text(measured.fast_rate),
                     grouped(measured.brain_ticks), unit,
                     counted(measured.matches, "whole match", "whole matches"), measured.seconds,
                     counted(measured.working, "thread", "threads"));
}

std::string parts_text(const std::vector<PartShare>& parts, const char* kind, const char* each,
                       const Palette& palette) {
  Table table("lr");
  table.add_heading({kind, "share", each, "traces", "sweeps"});
  for (const PartShare& part : parts) {
    table.add({part.brain.empty() ? part.name : part.brain + "." + part.name, percent(part.share),
               duration_text(part.seconds), fmt::format("{:.2f}", part.traces),
               fmt::format("{:.2f}", part.sweeps)});
  }
  return "\n" + table.text(palette);
}

void write_part(JsonWriter& json, const PartShare& part) {
  if (!part.brain.empty()) json.field("brain", part.brain);
  json.field(part.brain.empty() ? "step" : "state", part.name);
  json.field("share", part.share);
  json.field("seconds", part.seconds);
  json.field("traces", part.traces);
  json.field("sweeps", part.sweeps);
}

void write_throughput(JsonWriter& json, const Throughput& measured) {
  json.field("scenario", measured.scenario);
  json.field("brain_ticks", measured.brain_ticks);
  json.field("seconds", measured.seconds);
  json.field("brain_ticks_per_second", rate_of(measured));
  json.field("matches", measured.matches);
  json.field("threads", measured.threads);
  json.field("decisions", measured.decisions);
  json.key("spread").object([&] {
    json.field("p5", measured.slow_rate);
    json.field("p95", measured.fast_rate);
  });
  json.key("tick_seconds").object([&] {
    json.field("p50", measured.median_tick);
    json.field("p99", measured.slow_tick);
  });
  json.field("bytes_per_combatant", measured.bytes_per_combatant);
  json.field("characters_per_millisecond", characters_per_millisecond(measured));
  json.field("traces_per_tick", per_tick(measured, &PartShare::traces));
  json.field("sweeps_per_tick", per_tick(measured, &PartShare::sweeps));
  json.key("steps").objects(measured.steps, [&](const PartShare& part) { write_part(json, part); });
  json.key("states").objects(measured.states, [&](const PartShare& part) { write_part(json, part); });
}

std::string verdict_text(const CostRatio& cost, double limit, const Palette& palette) {
  const std::string allowed = percent(limit);
  if (!has_interval(cost)) return palette.paint("No verdict: it was stopped too soon.", Tone::Yellow);
  if (exceeds(cost, limit))
    return palette.paint("Failed: it is more than " + allowed + " slower.", Tone::Red);
  if (cost.high <= 1 + limit)
    return palette.paint("Passed: it is at most " + allowed + " slower.", Tone::Green);
  return palette.paint("Passed, but it may be more than " + allowed + " slower. More --seconds would tell.",
                       Tone::Yellow);
}

}  // namespace

std::string to_text(const Throughput& measured, const ReportStyle& style) {
  const Palette palette{style.colour};
  return rate_text(measured, palette) +
         fmt::format(
             "\n  {} {} at the median, and {} at the 99th percentile\n"
             "  a tick makes {:.1f} traces and {:.1f} sweeps\n"
             "  a combatant takes {} bytes\n"
             "  {} such characters fit in 1 ms of a frame\n",
             measured.decisions ? "a tick's decisions take" : "a tick takes",
             duration_text(measured.median_tick), duration_text(measured.slow_tick),
             per_tick(measured, &PartShare::traces), per_tick(measured, &PartShare::sweeps),
             whole_text(measured.bytes_per_combatant), whole_text(characters_per_millisecond(measured))) +
         parts_text(measured.steps, "step", "a tick", palette) +
         parts_text(measured.states, "state, within decide", "a turn", palette);
}

std::string to_json(const Throughput& measured, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) { write_throughput(json, measured); });
}

std::string to_text(const SpeedComparison& compared, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::optional<double> limit = compared.max_slowdown;
  const CostRatio& cost = compared.cost;
  const std::string interval = !has_interval(cost)
                                   ? "too few rounds for an interval"
                                   : fmt::format("95% interval {:.3f} to {:.3f}", cost.low, cost.high);
  return rate_text(compared.candidate, palette) + rate_text(compared.baseline, palette) +
         fmt::format("\nA {} of the first takes {:.3f} times as long as one of the second ({}).\n",
                     compared.candidate.decisions ? "decision" : "brain tick", cost.value, interval) +
         (limit ? verdict_text(cost, *limit, palette) + "\n" : "");
}

std::string to_json(const SpeedComparison& compared, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    write_throughput(json, compared.candidate);
    json.key("against").object([&] { write_throughput(json, compared.baseline); });
    json.key("cost_ratio").object([&] {
      json.field("value", compared.cost.value);
      json.field("low", compared.cost.low);
      json.field("high", compared.cost.high);
    });
    if (!compared.max_slowdown) return;
    json.field("max_slowdown", *compared.max_slowdown);
    json.key("passed");
    has_interval(compared.cost) ? json.value(!compared.too_slow) : json.null();
  });
}

}  // namespace infinity
