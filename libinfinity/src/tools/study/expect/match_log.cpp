#include "tools/study/expect/match_log.hpp"

#include <deque>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "infinity/run.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Removes the next line that is not blank; empty at the end.
std::string_view take_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return line;
}

std::string shown(std::string_view line) {
  constexpr std::size_t longest = 400;
  return line.empty() ? "no more events" : std::string(line.substr(0, longest));
}

struct LineComparison {
  bool same = false;          ///< in every field that the stored line has
  bool other_fields = false;  ///< it is the same kind of event, but the two lines have different fields
};

LineComparison compare_lines(std::string_view stored_line, std::string_view played_line) {
  if (stored_line == played_line) return {true};
  const auto stored = nlohmann::json::parse(stored_line, nullptr, false);
  const auto played = nlohmann::json::parse(played_line, nullptr, false);
  if (!stored.is_object() || !played.is_object() || !stored.contains("event") ||
      stored["event"] != played["event"])
    return {};
  LineComparison comparison{true, stored.size() != played.size()};
  for (const auto& field : stored.items()) {
    const auto found = played.find(field.key());
    if (found == played.end()) comparison.other_fields = true;
    if (found == played.end() || *found != field.value()) comparison.same = false;
  }
  return comparison;
}

}  // namespace

void for_each_event(Simulation& simulation, std::uint64_t seed, const Execution& execution,
                    const std::function<void(Event)>& take) {
  simulation.listen(true);
  const auto user = start_with_user(simulation, execution, seed);
  for (;; simulation.step_to_limit()) {
    for (const TickEvent& event : simulation.events()) take(simulation.describe(event));
    if (simulation.over() || stopped(execution)) return;
  }
}

void add_nearby_events(Simulation& simulation, const Execution& execution, TestFailure& failure) {
  constexpr std::size_t most_before = 5;
  constexpr std::size_t most_at = 12;
  constexpr std::size_t most_after = 2;
  std::deque<Event> before;
  std::vector<Event> at;
  std::vector<Event> after;
  for_each_event(simulation, failure.seed, execution, [&](Event event) {
    const bool is_involved =
        event.who == failure.who || event.by == failure.who || event.kind == EventKind::End;
    if (!failure.who.empty() && !is_involved) return;
    if (event.tick < failure.tick) {
      before.push_back(std::move(event));
      if (before.size() > most_before) before.pop_front();
    } else if (event.tick == failure.tick) {
      if (at.size() < most_at) at.push_back(std::move(event));
    } else if (after.size() < most_after) {
      after.push_back(std::move(event));
    }
  });
  failure.events.assign(before.begin(), before.end());
  failure.events.insert(failure.events.end(), at.begin(), at.end());
  failure.events.insert(failure.events.end(), after.begin(), after.end());
}

std::optional<Violation> compare_with_log(const std::string& path, std::span<const Event> events,
                                          int version) {
  std::error_code ignored;
  std::ifstream file;
  if (std::filesystem::is_regular_file(to_path(path), ignored)) file.open(to_path(path), std::ios::binary);
  if (!file.is_open())
    return Violation{.message = fmt::format("there is no log to read at {}; --update writes it", path)};
  std::ostringstream bytes;
  bytes << file.rdbuf();
  const std::string text = decode_text(bytes.str());
  std::string_view stored = text;
  // A log does not state its version. It may be of another one unless there has been only this one, and it
  // has the same fields.
  bool may_be_other_version = version > 1;
  for (std::size_t i = 0;; ++i) {
    const std::string line = i < events.size() ? to_json(events[i]) : "";
    const std::string_view was = take_line(stored);
    const std::string_view is = trimmed(line);
    if (was.empty() && is.empty()) return std::nullopt;
    const LineComparison comparison = compare_lines(was, is);
    may_be_other_version = may_be_other_version || comparison.other_fields;
    if (comparison.same) continue;
    std::string message =
        fmt::format("event {} differs; if that is meant, --update renews the log\nstored: {}\nplayed: {}",
                    i + 1, shown(was), shown(is));
    if (may_be_other_version)
      message += fmt::format("\nthe log may be from another simulation version; this is version {}", version);
    const Event& event = events[std::min(i, events.size() - 1)];
    return Violation{event.tick, event.who, message};
  }
}

}  // namespace infinity
