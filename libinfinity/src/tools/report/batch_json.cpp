#include "tools/report/batch_json.hpp"

#include "tools/report/commands.hpp"

namespace infinity {
namespace {

void write_spread(JsonWriter& json, const Spread& spread) {
  if (spread.count == 0) return json.null();
  json.object([&] {
    json.field("matches", spread.count);
    json.field("mean", spread.mean);
    json.field("min", spread.min);
    json.field("p5", spread.p5);
    json.field("p25", spread.p25);
    json.field("p50", spread.p50);
    json.field("p75", spread.p75);
    json.field("p95", spread.p95);
    json.field("max", spread.max);
  });
}

void write_amounts(JsonWriter& json, const std::vector<NamedAmount>& amounts) {
  json.object([&] {
    for (const NamedAmount& named : amounts) json.field(named.name, named.amount);
  });
}

void write_combatant(JsonWriter& json, const CombatantMeans& means) {
  json.field("name", means.name);
  json.field("team", means.team);
  json.field("character", means.character);
  json.field("kills", means.kills);
  json.field("deaths", means.deaths);
  json.field("shots", means.shots);
  json.field("hits", means.hits);
  json.key("accuracy");
  means.shots > 0 ? json.value(means.hits / means.shots) : json.null();
  json.field("damage_dealt", means.damage_dealt);
  json.field("damage_taken", means.damage_taken);
  json.field("overkill", means.overkill);
  json.field("healing", means.healing);
  json.field("absorbed", means.absorbed);
  write_amounts(json.key("uptime"), means.uptime);
  write_amounts(json.key("damage_by_action"), means.damage_by_action);
  write_amounts(json.key("time_in_state"), means.time_in_state);
}

void write_rates(JsonWriter& json, const BatchReport& report) {
  json.key("wins").object([&] {
    for (const TeamOutcome& team : report.teams) json.field(team.name, team.wins);
  });
  json.field("draws", report.draws);
  json.key("win_rate").object([&] {
    for (const TeamOutcome& team : report.teams) json.field(team.name, team.win_rate);
  });
  json.field("draw_rate", report.draw_rate);
  if (!report.sides) return;
  json.key("side_win_rate").object([&] {
    for (const std::size_t side : {0, 1}) json.field(report.teams[side].name, report.sides->win_rate[side]);
  });
  json.key("side_advantage").object([&] {
    const Rate& first = report.sides->advantage;
    json.field(report.teams[0].name, first);
    json.field(report.teams[1].name, Rate{-first.value, -first.high, -first.low});
  });
}

}  // namespace

void write_batch_fields(JsonWriter& json, const BatchReport& report, std::string_view scenario_arguments) {
  json.field("scenario", report.scenario);
  json.field("seed", report.seed);
  json.field("matches", report.matches);
  json.field("ticks", report.ticks);
  json.field("hash", hash_text(report.hash));
  write_rates(json, report);
  json.field("swap_sides", report.plan.swap_sides);
  json.field("interrupted", report.interrupted);
  json.field("same_on_every_seed", report.same_on_every_seed);
  json.key("metrics").objects(report.metrics, [&](const MetricMean& metric) {
    json.field("metric", metric.metric);
    json.field("value", metric.mean.value);
    json.field("low", metric.mean.low);
    json.field("high", metric.mean.high);
    json.field("cut_short", metric.cut_short);
  });
  json.field("cut_short", report.cut_short);
  write_spread(json.key("length"), report.length);
  write_spread(json.key("first_kill"), report.first_kill);
  json.key("combatants").objects(report.combatants, [&](const CombatantMeans& means) {
    write_combatant(json, means);
  });
  json.key("worth_watching").objects(report.worth_watching, [&](const NotableMatch& match) {
    json.field("why", match.why);
    json.field("match", match.id.number);
    json.field("seed", match.id.seed);
    json.field("swapped", match.id.swapped);
    json.field("time", match.seconds);
    json.key("winner").name_or_null(match.winner);
    json.field("margin", match.margin);
    if (!scenario_arguments.empty()) json.field("command", rerun_line(scenario_arguments, match.id));
  });
}

std::string to_json(const BatchReport& report, const ReportStyle& style) {
  return json_result(
      [&](JsonWriter& json) { write_batch_fields(json, report, scenario_words(style, report.scenario)); });
}

}  // namespace infinity
