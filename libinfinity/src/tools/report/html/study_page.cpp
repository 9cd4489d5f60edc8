#include "tools/report/html/study_page.hpp"

#include <fmt/format.h>

#include "engine/collision/level.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/html/packer.hpp"

namespace infinity {

PageHeading study_heading(std::string_view kind, const BatchReport& batch, std::string summary,
                          std::string command) {
  PageHeading heading{std::string(kind), batch.scenario, std::move(summary), std::move(command)};
  for (const TeamOutcome& team : batch.teams) heading.teams.push_back(team.name);
  return heading;
}

void write_heat(JsonWriter& json, const HeatGrid& grid) {
  Packer packer;
  packer.put(std::ssize(grid.counts()));
  WholePoint last{};
  for (const auto& [key, count] : grid.counts()) {
    packer.put(key.first);
    packer.put(key.second, last);
    packer.put(count);
    last = key.second;
  }
  json.field("cell", grid.cell());
  json.field("storey", HeatGrid::storey);
  json.field("counts", packer.text());
}

void add_heat_maps(Page& page, const HeatMaps& heat) {
  if (heat.matches == 0) return;
  const Model& model = *heat.model;
  const std::size_t level = page.add_level(model.level->boxes(), model.level->triangles());
  const std::string note = fmt::format("From {}. Drag to pan; Ctrl and the wheel zoom.",
                                       counted(heat.matches, "match", "matches"));
  page.add_section("heat", "Where they stand and where they die", note, [&](JsonWriter& json) {
    json.field("level", level);
    json.key("teams").array(model.teams, [&](const Team& team) { json.value(team.name); });
    json.key("positions").object([&] { write_heat(json, heat.positions); });
    json.key("deaths").object([&] { write_heat(json, heat.deaths); });
  });
}

EmbeddedFight add_match(Page& page, const ShownMatch& match, std::string words) {
  for (const std::string& setting : match.overrides) words += " --set " + shell_word(setting);
  const std::string label =
      fmt::format("{} · seed {}{}", match.why, match.id.seed, match.id.swapped ? ", swapped" : "");
  return add_fight(page, match.recording, label,
                   match.is_from_file ? replay_line(words) : rerun_line(words, match.id), study_fight);
}

}  // namespace infinity
