#include "tools/report/difference_report.hpp"

#include <span>

#include <fmt/core.h>

#include "tools/report/table.hpp"
#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_fields_in_text = 6;

std::string text_of(const DifferingField& what) {
  return printable(what.who.empty() ? what.field : what.field + " of " + what.who);
}

std::vector<Cell> summary_of(std::string_view path, const Recording& recording) {
  const MatchResult& result = recording.result;
  const std::string outcome = result.reason.empty()   ? "unfinished"
                              : result.winner.empty() ? "a draw"
                                                      : result.winner + " wins";
  return {std::string(path), result.scenario,
          fmt::format("seed {}{}", result.seed, result.swapped ? ", swapped" : ""),
          fmt::format("simulation {}", recording.simulation_version),
          fmt::format("{} after {:.2f} s", outcome, result.time)};
}

}  // namespace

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

void write_recording_fields(JsonWriter& json, const Recording& recording) {
  const MatchResult& result = recording.result;
  json.field("simulation", recording.simulation_version);
  json.field("scenario", result.scenario);
  json.field("seed", result.seed);
  json.field("ticks", result.ticks);
  json.key("winner").name_or_null(result.winner);
  json.key("reason").name_or_null(result.reason);
  json.field("hash", hash_text(result.hash));
}

std::string place_of(const Difference& difference, int tick_rate) {
  return fmt::format("tick {} ({:.2f} s), in {}", difference.tick, Clock(tick_rate).seconds(difference.tick),
                     text_of(difference.fields.front()));
}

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

std::string recordings_json(const Recording& a, const Recording& b,
                            const std::optional<Difference>& difference) {
  return json_result([&](JsonWriter& json) {
    write_difference_fields(json, difference);
    json.key("a").object([&] { write_recording_fields(json, a); });
    json.key("b").object([&] { write_recording_fields(json, b); });
  });
}

std::string recordings_text(std::string_view a_path, const Recording& a, std::string_view b_path,
                            const Recording& b, const std::optional<Difference>& difference) {
  Table summaries("l");
  summaries.add(summary_of(a_path, a));
  summaries.add(summary_of(b_path, b));
  const std::string text = summaries.text({}) + '\n';
  if (!difference) return text + "They are the same in every tick.\n";
  return text + "They first differ at " + place_of(*difference, a.tick_rate) + ".\n" +
         details_of(*difference, a_path, b_path);
}

}  // namespace infinity
