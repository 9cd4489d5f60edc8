#include "tools/study/run/timeline.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace infinity {
namespace {

constexpr std::size_t most_changes = 80;
constexpr std::size_t most_news = 30;
constexpr std::size_t most_kills = 60;
constexpr std::size_t kills_before_summary = 30;  ///< of more than `most_kills`
constexpr std::size_t most_periods = 10;

std::string score_text(int count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace

void TimelineBuilder::add(const Event& event) {
  ++events_;
  if (event.kind == EventKind::Spawn && event.tick > 0 && !team_and_character_.contains(event.who))
    add_news({event.time, event.who, event.team, "appears", event.character});
  if (event.kind == EventKind::Box && event.tick > 0 && (event.by.empty() || !event.solid)) {
    add_news({event.time, event.box, "",
              event.solid        ? "shuts"
              : event.by.empty() ? "opens"
                                 : "breaks",
              event.by.empty() ? "" : "hit by " + event.by});
  }
  if (event.kind == EventKind::Spawn) team_and_character_[event.who] = {event.team, event.character};
  if (event.kind == EventKind::State && !event.from.empty()) add_change(event);
  if (event.kind == EventKind::Kill) add_kill(event);
}

// One line beyond the limit is kept, as the sign that the list does not fit.
void TimelineBuilder::keep(std::vector<Line>& lines, const Line& line) const {
  if (full_ || lines.size() <= most_changes) lines.push_back(line);
}

void TimelineBuilder::add_change(const Event& event) {
  const auto& [team, character] = team_and_character_[event.who];
  const Line line{events_, {event.time, event.who, team, event.from + " -> " + event.to, event.because}};
  ++change_count_;
  keep(changes_, line);
  if (entered_.insert({event.who, event.to}).second) keep(combatant_firsts_, line);
  if (entered_.insert({team, character, event.to}).second) keep(character_firsts_, line);
}

void TimelineBuilder::add_news(const Timeline::Entry& entry) {
  if (++news_count_ <= most_news || full_) news_.push_back({events_, entry});
}

void TimelineBuilder::add_kill(const Event& event) {
  if (++kill_count_ <= most_kills || full_) {
    const bool fell = event.by.empty();
    const std::string how =
        fmt::format("with {}; now {}, {}",
                    !event.action.empty()   ? event.action
                    : !event.effect.empty() ? event.effect
                                            : "no action",
                    score_text(event.by_kills, "kill"), score_text(event.by_deaths, "death"));
    kills_.push_back(
        {events_,
         fell ? Timeline::Entry{event.time, event.who, event.team, "dies", "no killer", true}
              : Timeline::Entry{event.time, event.by, event.by_team, "kills " + event.who, how, true}});
  }
  if (kill_count_ > kills_before_summary) add_to_summary(event);
}

void TimelineBuilder::add_to_summary(const Event& event) {
  Period& period = periods_[static_cast<std::size_t>(event.time / period_seconds_)];
  period.order = events_;
  period.time = event.time;
  ++period.losses[event.team];
  while (periods_.size() > most_periods) {
    std::map<std::size_t, Period> longer;
    for (const auto& [number, shorter] : periods_) {
      Period& joined = longer[number / 2];
      joined.order = shorter.order;
      joined.time = shorter.time;
      for (const auto& [team, count] : shorter.losses) joined.losses[team] += count;
    }
    periods_ = std::move(longer);
    period_seconds_ *= 2;
  }
}

const std::vector<TimelineBuilder::Line>& TimelineBuilder::shown_changes() const {
  if (full_ || changes_.size() <= most_changes) return changes_;
  return combatant_firsts_.size() <= most_changes ? combatant_firsts_ : character_firsts_;
}

bool TimelineBuilder::sums_up_kills() const {
  return kills_.size() < kill_count_;
}

Timeline TimelineBuilder::timeline() const {
  std::vector<Line> lines = shown_changes();
  lines.insert(lines.end(), news_.begin(), news_.end());
  lines.insert(lines.end(), kills_.begin(),
               sums_up_kills() ? kills_.begin() + kills_before_summary : kills_.end());
  for (const auto& [number, period] : periods_) {
    if (!sums_up_kills()) break;
    for (const auto& [team, count] : period.losses)
      lines.push_back(
          {period.order, {period.time, team, team, fmt::format("loses {} more", count), "", true}});
  }
  std::stable_sort(lines.begin(), lines.end(),
                   [](const Line& a, const Line& b) { return a.order < b.order; });

  Timeline timeline{.full = full_};
  for (Line& line : lines) timeline.entries.push_back(std::move(line.entry));
  if (shown_changes().size() < change_count_) {
    timeline.omissions.push_back(
        fmt::format("Of {} state changes, these are the first of each {} into each state.",
                    fmt::group_digits(change_count_),
                    &shown_changes() == &combatant_firsts_ ? "combatant" : "character"));
  }
  if (news_.size() < news_count_) {
    timeline.omissions.push_back(fmt::format("Of {} arrivals and changes to boxes, these are the first {}.",
                                             fmt::group_digits(news_count_), most_news));
  }
  if (sums_up_kills()) {
    timeline.omissions.push_back(fmt::format("Of {} kills, those after the first {} are summed up.",
                                             fmt::group_digits(kill_count_), kills_before_summary));
  }
  return timeline;
}

}  // namespace infinity
