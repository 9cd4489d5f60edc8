#include "tools/study/expect/match_log.hpp"

#include <deque>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/core.h>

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

}  // namespace

void for_each_event(Simulation& simulation, std::uint64_t seed, const std::function<void(Event)>& take) {
  simulation.listen(true);
  for (simulation.start(seed);; simulation.step_to_limit()) {
    for (const TickEvent& event : simulation.events()) take(simulation.describe(event));
    if (simulation.over()) return;
  }
}

void add_nearby_events(Simulation& simulation, TestFailure& failure) {
  constexpr std::size_t most_before = 5;
  constexpr std::size_t most_at = 12;
  constexpr std::size_t most_after = 2;
  const Breach& breach = failure.breach;
  std::deque<Event> before;
  std::vector<Event> at;
  std::vector<Event> after;
  for_each_event(simulation, failure.seed, [&](Event event) {
    const bool is_involved =
        event.who == breach.who || event.by == breach.who || event.kind == EventKind::End;
    if (!breach.who.empty() && !is_involved) return;
    if (event.tick < breach.tick) {
      before.push_back(std::move(event));
      if (before.size() > most_before) before.pop_front();
    } else if (event.tick == breach.tick) {
      if (at.size() < most_at) at.push_back(std::move(event));
    } else if (after.size() < most_after) {
      after.push_back(std::move(event));
    }
  });
  failure.events.assign(before.begin(), before.end());
  failure.events.insert(failure.events.end(), at.begin(), at.end());
  failure.events.insert(failure.events.end(), after.begin(), after.end());
}

std::optional<Breach> compare_with_stored(const std::string& path, std::string_view log,
                                          std::span<const Event> events) {
  std::error_code ignored;
  std::ifstream file;
  if (std::filesystem::is_regular_file(path, ignored)) file.open(path, std::ios::binary);
  if (!file.is_open())
    return Breach{.message = fmt::format("there is no log to read at {}; --update writes it", path)};
  std::ostringstream bytes;
  bytes << file.rdbuf();
  const std::string text = decode_text(bytes.str());
  std::string_view stored = text;
  for (std::size_t i = 0;; ++i) {
    const std::string_view was = take_line(stored);
    const std::string_view is = take_line(log);
    if (was.empty() && is.empty()) return std::nullopt;
    if (was == is) continue;
    const Event& event = events[std::min(i, events.size() - 1)];
    return Breach{
        event.tick, event.who,
        fmt::format("event {} differs; if that is meant, --update renews the log\nstored: {}\nplayed: {}",
                    i + 1, shown(was), shown(is))};
  }
}

}  // namespace infinity
