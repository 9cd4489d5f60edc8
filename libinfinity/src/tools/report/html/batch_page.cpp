#include "tools/report/html/batch_page.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "tools/report/commands.hpp"
#include "tools/report/html/figure_table.hpp"
#include "tools/report/metric_text.hpp"
#include "tools/report/shares.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_chart_rows = 40;

/// The least of 0.01, 0.02, 0.05, 0.1... seconds that covers a span in about 40 bins, and is no finer than a
/// tick.
double bin_width(double span, Clock clock) {
  for (double hundredths = 1;; hundredths *= 10) {
    for (const double factor : {1, 2, 5}) {
      const double width = hundredths * factor / 100;
      if (width >= std::max(span / 40, clock.dt())) return width;
    }
  }
}

struct Group {
  std::string team;
  std::string character;
  std::size_t size = 0;
  std::vector<NamedAmount> damage;
  std::vector<NamedAmount> seconds;
  std::vector<NamedAmount> uptime;
};

std::vector<Group> groups_of(std::span<const CombatantMeans> combatants) {
  std::map<std::pair<std::string, std::string>, Group> named;
  for (const CombatantMeans& means : combatants) {
    Group& group =
        named.try_emplace({means.team, means.character}, Group{means.team, means.character}).first->second;
    ++group.size;
    add_by_name(group.damage, means.damage_by_action);
    add_by_name(group.seconds, means.time_in_state);
    add_by_name(group.uptime, means.uptime);
  }
  std::vector<Group> groups;
  groups.reserve(named.size());
  for (auto& [key, group] : named) groups.push_back(std::move(group));
  return groups;
}

/// Keeps a chart short, and returns what its note should then add.
template <class Row>
std::string trim(std::vector<Row>& rows) {
  if (rows.size() <= most_chart_rows) return "";
  std::string note = fmt::format(" The first {} of {} rows.", most_chart_rows, rows.size());
  rows.resize(most_chart_rows);
  return note;
}

void add_amounts(Page& page, std::string_view title, const std::vector<Group>& groups,
                 std::vector<NamedAmount> Group::*amounts) {
  std::vector<std::pair<const Group*, NamedAmount>> rows;
  for (const Group& group : groups) {
    for (const NamedAmount& action : group.*amounts)
      if (action.amount > 0)
        rows.emplace_back(&group, NamedAmount{action.name, ratio(action.amount, group.size)});
  }
  std::stable_sort(rows.begin(), rows.end(),
                   [](const auto& a, const auto& b) { return a.second.amount > b.second.amount; });
  const std::string note = "The mean for one combatant in one match." + trim(rows);
  page.add_section("bars", title, note, [&](JsonWriter& json) {
    json.key("rows").objects(rows, [&](const auto& row) {
      json.field("label", row.first->character + " · " + row.second.name);
      json.field("team", row.first->team);
      json.field("value", row.second.amount);
    });
  });
}

void add_states(Page& page, std::vector<Group> groups) {
  const std::string note = "As a share of the time alive." + trim(groups);
  page.add_section("shares", "Time in states", note, [&](JsonWriter& json) {
    json.key("rows").objects(groups, [&](Group group) {
      std::erase_if(group.seconds, [](const NamedAmount& state) { return state.amount <= 0; });
      double whole = 0;
      for (const NamedAmount& state : group.seconds) whole += state.amount;
      json.field("label", group.character);
      json.field("team", group.team);
      json.key("parts").objects(group.seconds, [&](const NamedAmount& state) {
        json.field("state", state.name);
        json.field("share", state.amount / whole);
      });
    });
  });
}

std::string batch_summary(const BatchReport& report) {
  const Shard& shard = report.plan.shard;
  return fmt::format("{} from seed {}{}{}.{}{}", counted(report.matches, "match", "matches"), report.seed,
                     report.plan.swap_sides ? ", each seed from both sides" : "",
                     shard.count > 1 ? fmt::format(", shard {} of {}", shard.number, shard.count) : "",
                     report.interrupted ? " Interrupted." : "",
                     report.same_on_every_seed ? " The seed makes no difference to this fight." : "");
}

void add_win_rates(Page& page, const BatchReport& report) {
  std::vector<RateRow> rows;
  rows.reserve(report.teams.size());
  for (const TeamOutcome& team : report.teams) rows.push_back({team.name, team.name, team.win_rate});
  const std::string trimmed = trim(rows);
  rows.push_back({"draws", "", report.draw_rate});
  for (std::size_t side = 0; report.sides && side < 2; ++side)
    rows.push_back(
        {fmt::format("from {}'s side", report.teams[side].name), "", report.sides->win_rate[side]});
  add_rates(page, "Win rates",
            fmt::format("Of {}, with 95% intervals. The line marks 50%.{}",
                        counted(report.matches, "match", "matches"), trimmed),
            rows);
}

}  // namespace

void add_rates(Page& page, std::string_view title, std::string_view note, std::span<const RateRow> rows) {
  page.add_section("rates", title, note, [&](JsonWriter& json) {
    json.key("rows").objects(rows, [&](const RateRow& row) {
      json.field("label", row.label);
      json.field("team", row.team);
      json.field("rate", row.rate);
    });
  });
}

void add_lengths(Page& page, const TickCounts& counts, Clock clock, std::uint64_t cut_short) {
  if (counts.empty()) return;
  const Spread spread = spread_of(counts, clock);
  const double width = bin_width(std::max(spread.max - spread.min, spread.max / 10), clock);
  // A bin includes its upper end, so that matches that reach the time limit are not drawn beyond it.
  const auto bin_of = [&](Ticks ticks) { return (time_of(ticks) - 1) / clock.duration(width); };
  constexpr std::int64_t fewest_bins = 12;
  const std::int64_t last = bin_of(counts.rbegin()->first);
  const std::int64_t first =
      std::min(bin_of(counts.begin()->first), std::max<std::int64_t>(last - fewest_bins, 0));
  std::vector<std::uint64_t> bins(last - first + 1);
  for (const auto& [ticks, count] : counts) bins[bin_of(ticks) - first] += count;
  const std::string note =
      counts.size() == 1 ? fmt::format("Every match lasts {:.1f} s.", spread.max)
                         : fmt::format("The median is {:.1f} s; nine in ten last from {:.1f} to {:.1f} s.",
                                       spread.p50, spread.p5, spread.p95);
  page.add_section("histogram", "Match length",
                   cut_short == 0 ? note : fmt::format("{} Of these, {}.", note, cut_short_text(cut_short)),
                   [&](JsonWriter& json) {
                     json.field("start", static_cast<double>(first) * width);
                     json.field("step", width);
                     json.key("counts").array(bins, [&](std::uint64_t count) { json.value(count); });
                   });
}

void add_combatant_charts(Page& page, std::span<const CombatantMeans> combatants) {
  const std::vector<Group> groups = groups_of(combatants);
  add_amounts(page, "Damage by action", groups, &Group::damage);
  add_states(page, groups);
  if (std::ranges::any_of(groups, [](const Group& group) { return !group.uptime.empty(); }))
    add_amounts(page, "Seconds with each effect", groups, &Group::uptime);
}

void add_batch_charts(Page& page, const BatchReport& report) {
  add_win_rates(page, report);
  if (!report.metrics.empty())
    add_figure_table(page, "Metrics", "Each is read at the end of a match.", 1, metric_rows(report));
  add_lengths(page, report.length_counts, Clock(report.tick_rate), report.cut_short);
  add_combatant_charts(page, report.combatants);
}

void add_illustrations(Page& page, const Illustrations& illustrations, const std::string& words) {
  if (!illustrations.data) return;
  add_heat_maps(page, illustrations.data->heat);
  for (const ShownMatch& match : illustrations.data->matches) add_match(page, match, words);
}

std::string to_html(const BatchReport& report, const ReportStyle& style, const Illustrations& illustrations) {
  Page page(study_heading("batch", report, batch_summary(report), style.command));
  add_batch_charts(page, report);
  add_illustrations(page, illustrations, scenario_words(style, report.scenario));
  return page.html();
}

}  // namespace infinity
