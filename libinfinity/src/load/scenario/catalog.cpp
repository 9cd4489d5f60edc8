#include "load/scenario/catalog.hpp"

#include <algorithm>

#include "load/scenario/document.hpp"
#include "load/scenario/embedded.hpp"
#include "load/text/text.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {
namespace {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    lines.push_back(trimmed(text.substr(0, end + 1)));
    text.remove_prefix(end + 1);
  }
  return lines;
}

/// The first sentence of the comment that starts on line `first`, counted from 0.
std::string first_sentence(const std::vector<std::string_view>& lines, std::size_t first) {
  std::string comment;
  for (std::size_t i = first; i < lines.size() && lines[i].starts_with("# "); ++i) {
    comment.append(trimmed(lines[i].substr(1))).append(" ");
  }
  const std::size_t end = comment.find(". ");
  return std::string{trimmed(end == std::string::npos ? comment : comment.substr(0, end + 1))};
}

std::vector<CatalogEntry> builtin_entries(std::string_view section) {
  std::vector<CatalogEntry> entries;
  for (const Entry& entry : find(builtin_document().get(), section)->entries) {
    for (const EmbeddedFile& file : builtin_files()) {
      if (entry.at.source->name != builtin_source_name(file.name)) continue;
      const std::vector<std::string_view> lines = lines_of(file.text);
      auto first = static_cast<std::size_t>(entry.at.line - 1);
      while (first > 0 && lines[first - 1].starts_with('#')) --first;
      entries.push_back({entry.name, first_sentence(lines, first)});
    }
  }
  return entries;
}

constexpr std::string_view starter_body = R"(
# Lengths are in centimetres, times in seconds and angles in degrees, unless a number has a unit: 2m, 700ms.
match:
  mode: elimination  # or deathmatch, with respawns and a score
  time_limit: 2min

# X is forward, Y right and Z up. The floor is at z = 0, centred on the origin.
arena:
  floor: [30m, 30m]
  boxes:
    - {center: [0, 4m, 150], size: [1m, 4m, 3m]}
    - {center: [0, -4m, 150], size: [1m, 4m, 3m]}

# `infinity list` names the built-in characters and brains, and `infinity show` prints every stat.
characters:
  sniper:
    extends: ironclad  # takes all that it does not change from there
    health: 200
    actions:
      fire: {kind: hitscan, damage: 80, cooldown: 1.2, range: 50m}

teams:
  red:
    spawn: {at: [-11m, 0], radius: 2m}
    members: [sniper]  # named red1
  blue:
    spawn: {at: [11m, 0], radius: 2m}
    members:
      - {character: grunt, count: 2}  # named blue1 and blue2
)";

}  // namespace

std::vector<CatalogEntry> builtin_characters() {
  return builtin_entries("characters");
}

std::vector<CatalogEntry> builtin_brains() {
  return builtin_entries("brains");
}

std::vector<CatalogEntry> shipped_scenarios() {
  std::vector<CatalogEntry> entries;
  for (const EmbeddedFile& file : shipped_scenario_files()) {
    entries.push_back(
        {std::string{file.name.substr(0, file.name.rfind('.'))}, first_sentence(lines_of(file.text), 0)});
  }
  return entries;
}

std::string starter_scenario(std::string_view name) {
  return "# A sniper against two grunts. Play it with `infinity run`, and check edits with `infinity "
         "validate`.\n"
         "format: 1\nname: " +
         write_flow(*make_scalar(std::string{name}, {}, true)) + "\n" + std::string{starter_body};
}

}  // namespace infinity
