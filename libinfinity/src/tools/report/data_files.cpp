#include "tools/report/data_files.hpp"

#include <cmath>

#include <fmt/core.h>

#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

std::string to_the_millimetre(Vec3 point) {
  const auto rounded = [](double cm) { return std::round(cm * 10) / 10 + 0.0; };
  return fmt::format("[{}, {}, {}]", rounded(point.x), rounded(point.y), rounded(point.z));
}

std::string level_text(const LevelSummary& level) {
  const bool is_grid = level.boxes > 0;
  const std::size_t count = is_grid ? level.boxes : level.triangles;
  return fmt::format("  level {}: {} {}, from {} to {} cm\n", printable(level.file), count,
                     is_grid      ? "boxes"
                     : count == 1 ? "triangle"
                                  : "triangles",
                     to_the_millimetre(level.bounds.low), to_the_millimetre(level.bounds.high));
}

}  // namespace

std::string data_files_text(const DataFiles& files) {
  std::string text = files.level ? level_text(*files.level) : "";
  for (const TableSummary& table : files.tables) {
    text += fmt::format("  table {}: {} {}\n", printable(table.file), table.rows,
                        table.rows == 1 ? "character" : "characters");
    for (const auto& [heading, path] : table.columns) {
      text += fmt::format("    {} {}\n", printable(heading),
                          path.empty() ? "is left out" : "-> " + printable(path));
    }
  }
  return text;
}

void write_data_files(JsonWriter& json, const DataFiles& files) {
  if (const std::optional<LevelSummary>& level = files.level) {
    json.key("level").object([&] {
      json.field("file", level->file);
      json.field("triangles", level->triangles);
      json.field("boxes", level->boxes);
      json.field("min", level->bounds.low);
      json.field("max", level->bounds.high);
    });
  } else {
    json.key("level").null();
  }
  json.key("tables").objects(files.tables, [&](const TableSummary& table) {
    json.field("file", table.file);
    json.field("characters", table.rows);
    json.key("columns").objects(table.columns, [&](const TableSummary::Use& column) {
      json.field("heading", column.heading);
      json.key("path").name_or_null(column.path);
    });
  });
}

}  // namespace infinity
