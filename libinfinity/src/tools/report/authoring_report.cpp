// The reports of `validate` and `list`.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "infinity/authoring.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/table.hpp"
#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

std::string to_the_millimetre(Vec3 point) {
  const auto rounded = [](double cm) { return std::round(cm * 10) / 10 + 0.0; };
  return fmt::format("[{}, {}, {}]", rounded(point.x), rounded(point.y), rounded(point.z));
}

/// Several to a line.
std::string names_text(std::string_view label, const LevelSummary& level, bool kept) {
  constexpr std::size_t most_listed = 500;
  constexpr std::size_t line_bytes = 100;
  std::string text;
  std::size_t line_start = 0;
  std::size_t count = 0;
  for (const LevelSummary::Part& part : level.parts) {
    if (part.kept != kept || ++count > most_listed) continue;
    const std::string name = printable(part.name);
    const bool wraps = text.size() - line_start + name.size() > line_bytes;
    if (count > 1 && wraps) line_start = text.size();
    text += (count == 1 ? fmt::format("    {}: ", label) : wraps ? ",\n      " : ", ") + name;
  }
  if (count > most_listed) text += fmt::format(", and {} more that --json lists", count - most_listed);
  return count == 0 ? text : text + '\n';
}

std::string level_text(const LevelSummary& level) {
  const bool is_grid = level.boxes > 0;
  const std::size_t count = is_grid ? level.boxes : level.triangles;
  return fmt::format("  level {}: {} {}, from {} to {} cm\n", printable(level.file), count,
                     is_grid      ? "boxes"
                     : count == 1 ? "triangle"
                                  : "triangles",
                     to_the_millimetre(level.low), to_the_millimetre(level.high)) +
         names_text("names", level, true) + names_text("left out", level, false);
}

std::string data_files_text(const Validation& files) {
  std::string text = files.level ? level_text(*files.level) : "";
  for (const TableSummary& table : files.tables) {
    text += fmt::format("  table {}{}: {} {}\n", printable(table.file),
                        table.sheet.empty() ? "" : ", sheet " + printable(table.sheet), table.rows,
                        table.rows == 1 ? "character" : "characters");
    for (const auto& [heading, path] : table.columns) {
      text += fmt::format("    {} {}\n", printable(heading),
                          path.empty() ? "is left out" : "-> " + printable(path));
    }
  }
  return text;
}

void write_data_files(JsonWriter& json, const Validation& files) {
  if (const std::optional<LevelSummary>& level = files.level) {
    json.key("level").object([&] {
      json.field("file", level->file);
      json.field("triangles", level->triangles);
      json.field("boxes", level->boxes);
      json.field("min", level->low);
      json.field("max", level->high);
      json.key("parts").objects(level->parts, [&](const LevelSummary::Part& part) {
        json.field("name", part.name);
        json.field("kept", part.kept);
      });
    });
  } else {
    json.key("level").null();
  }
  json.key("tables").objects(files.tables, [&](const TableSummary& table) {
    json.field("file", table.file);
    json.key("sheet").name_or_null(table.sheet);
    json.field("characters", table.rows);
    json.key("columns").objects(table.columns, [&](const TableSummary::Use& column) {
      json.field("heading", column.heading);
      json.key("path").name_or_null(column.path);
    });
  });
}

}  // namespace

std::string to_text(const Validation& validation, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::size_t errors =
      std::ranges::count(validation.diagnostics, Severity::Error, &Diagnostic::severity);
  const std::size_t warnings = validation.diagnostics.size() - errors;
  return fmt::format("{}: {}{}\n{}", palette.paint(validation.file),
                     errors > 0 ? palette.paint(counted(errors, "error", "errors"), Tone::Red)
                                : palette.paint("ok", Tone::Green),
                     warnings > 0 ? ", " + counted(warnings, "warning", "warnings") : "",
                     data_files_text(validation));
}

std::string to_json(std::span<const Validation> validations) {
  return json_result([&](JsonWriter& json) {
    json.field("valid", std::ranges::all_of(validations, &Validation::valid));
    json.key("files").objects(validations, [&](const Validation& validation) {
      json.field("file", validation.file);
      json.field("valid", validation.valid);
      json.key("diagnostics").objects(validation.diagnostics, [&](const Diagnostic& diagnostic) {
        json.field("severity", diagnostic.severity == Severity::Error ? "error" : "warning");
        json.field("file", diagnostic.file);
        json.field("line", diagnostic.line);
        json.field("column", diagnostic.column);
        json.field("message", diagnostic.message);
      });
      write_data_files(json, validation);
    });
  });
}

std::string to_text(const Catalog& catalog, const ReportStyle& style) {
  const Palette palette{style.colour};
  const auto section = [&](std::string_view title, const std::vector<CatalogEntry>& entries) {
    Table table("l");
    for (const CatalogEntry& entry : entries) table.add({entry.name, entry.description});
    return palette.paint(title, Tone::Strong) + '\n' + table.text(palette);
  };
  return section("Scenarios", catalog.scenarios) + '\n' + section("Characters", catalog.characters) + '\n' +
         section("Brains", catalog.brains);
}

std::string to_json(const Catalog& catalog, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    const auto write = [&](const CatalogEntry& entry) {
      json.field("name", entry.name);
      json.field("description", entry.description);
    };
    json.key("scenarios").objects(catalog.scenarios, write);
    json.key("characters").objects(catalog.characters, write);
    json.key("brains").objects(catalog.brains, write);
  });
}

}  // namespace infinity
