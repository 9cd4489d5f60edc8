#include "tools/report/timeline.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tools/results/numbers.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_changes = 80;
constexpr std::size_t most_kills = 60;
constexpr std::size_t kills_before_summary = 30;  ///< of more than `most_kills`
constexpr std::size_t most_stretches = 10;

}  // namespace

void Timeline::add(const Event& event) {
  ++events_;
  if (event.kind == EventKind::Spawn) team_and_character_[event.who] = {event.team, event.character};
  if (event.kind == EventKind::State && !event.from.empty()) add_change(event);
  if (event.kind == EventKind::Kill) add_kill(event);
}

// One line beyond the limit is kept, as the sign that the list does not fit.
void Timeline::keep(std::vector<Line>& lines, const Line& line) const {
  if (everything_ || lines.size() <= most_changes) lines.push_back(line);
}

void Timeline::add_change(const Event& event) {
  const auto& [team, character] = team_and_character_[event.who];
  const Line line{events_, event.time, event.who, team, event.from + " -> " + event.to, event.because};
  ++change_count_;
  keep(changes_, line);
  if (entered_.insert({event.who, event.to}).second) keep(combatant_firsts_, line);
  if (entered_.insert({team, character, event.to}).second) keep(character_firsts_, line);
}

void Timeline::add_kill(const Event& event) {
  if (++kill_count_ <= most_kills || everything_) {
    const bool fell = event.by.empty();
    kills_.push_back(
        {events_, event.time, fell ? event.who : event.by, fell ? event.team : event.by_team,
         Cell(fell ? "dies" : "kills " + event.who, Tone::Strong),
         fell ? "no killer"
              : fmt::format("with {}; now {}, {}", event.action, counted(event.by_kills, "kill", "kills"),
                            counted(event.by_deaths, "death", "deaths"))});
  }
  if (kill_count_ > kills_before_summary) add_to_summary(event);
}

void Timeline::add_to_summary(const Event& event) {
  Stretch& stretch = stretches_[static_cast<std::size_t>(event.time / stretch_seconds_)];
  stretch.order = events_;
  stretch.time = event.time;
  ++stretch.losses[event.team];
  while (stretches_.size() > most_stretches) {
    std::map<std::size_t, Stretch> longer;
    for (const auto& [number, shorter] : stretches_) {
      Stretch& joined = longer[number / 2];
      joined.order = shorter.order;
      joined.time = shorter.time;
      for (const auto& [team, count] : shorter.losses) joined.losses[team] += count;
    }
    stretches_ = std::move(longer);
    stretch_seconds_ *= 2;
  }
}

const std::vector<Timeline::Line>& Timeline::shown_changes() const {
  if (everything_ || changes_.size() <= most_changes) return changes_;
  return combatant_firsts_.size() <= most_changes ? combatant_firsts_ : character_firsts_;
}

bool Timeline::sums_up_kills() const {
  return kills_.size() < kill_count_;
}

bool Timeline::abridged() const {
  return shown_changes().size() < change_count_ || sums_up_kills();
}

std::string Timeline::omissions() const {
  std::string notes;
  if (shown_changes().size() < change_count_) {
    notes += fmt::format("  Of {} state changes, these are the first of each {} into each state.\n",
                         grouped(change_count_),
                         &shown_changes() == &combatant_firsts_ ? "combatant" : "character");
  }
  if (sums_up_kills())
    notes += fmt::format("  Of {} kills, those after the first {} are summed up.\n", grouped(kill_count_),
                         kills_before_summary);
  return notes;
}

std::string Timeline::text(const std::vector<std::string>& teams, const Palette& palette) const {
  std::vector<Line> lines = shown_changes();
  lines.insert(lines.end(), kills_.begin(),
               sums_up_kills() ? kills_.begin() + kills_before_summary : kills_.end());
  for (const auto& [number, stretch] : stretches_) {
    if (!sums_up_kills()) break;
    for (const auto& [team, count] : stretch.losses)
      lines.push_back(
          {stretch.order, stretch.time, team, team, Cell(fmt::format("loses {} more", count), Tone::Strong)});
  }
  if (lines.empty()) return "  Nobody changed state or died.\n";
  std::stable_sort(lines.begin(), lines.end(),
                   [](const Line& a, const Line& b) { return a.order < b.order; });

  Table table("rl");
  for (const Line& line : lines) {
    table.add({fmt::format("{:.2f} s", line.time),
               {line.who, team_tone(teams, line.team)},
               line.what,
               {line.why, Tone::Faint}});
  }
  return table.text(palette) + omissions();
}

}  // namespace infinity
