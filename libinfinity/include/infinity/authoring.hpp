#pragma once

// For tools that help to write scenarios: `infinity list`, `new`, `schema`, `show` and `validate`.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/study.hpp"
#include "infinity/vector.hpp"

namespace infinity {

struct CatalogEntry {
  std::string name;
  std::string description;  ///< one sentence
};

/// What comes with the library.
struct Catalog {
  std::vector<CatalogEntry> scenarios;
  std::vector<CatalogEntry> characters;
  std::vector<CatalogEntry> brains;
};

INFINITY_API Catalog catalog();

INFINITY_API std::string to_text(const Catalog& catalog, const ReportStyle& style = {});
INFINITY_API std::string to_json(const Catalog& catalog, const ReportStyle& style = {});

/// A commented scenario to start from, which plays as it is.
INFINITY_API std::string starter_scenario(std::string_view name);

/// A JSON Schema (draft 7) for scenario files, ending in a newline. Any file may be part of a scenario, so it
/// requires only what no other file could supply.
INFINITY_API std::string scenario_schema();

// The scenario with its includes, `extends`, units and defaults resolved. Either text loads to the same
// simulation. The JSON fails if the YAML is over the limits on a file.

INFINITY_API std::string resolved_yaml(const Scenario& scenario);
INFINITY_API StudyResult<std::string> resolved_json(const Scenario& scenario);

struct GraphOptions {
  std::optional<std::string> brain;  ///< without it, those of the members
  bool mermaid = false;              ///< a Mermaid flowchart, in place of Graphviz's language
};

/// A box for each state, with its tasks, and an arrow for each rule, with its guard.
INFINITY_API StudyResult<std::string> brain_graph(const Scenario& scenario, const GraphOptions& options = {});

/// What a level's file holds, in the world's frame.
struct LevelSummary {
  /// A node, object or group with faces in or under it.
  struct Part {
    std::string name;
    bool kept = true;  ///< false if `include` and `exclude` leave out all of them
  };

  std::string file;
  std::size_t triangles = 0;
  std::size_t boxes = 0;
  Vec3 low;  ///< the corners of its bounds
  Vec3 high;
  std::vector<Part> parts;  ///< each name once, in the order of the file
};

/// How a table was understood.
struct TableSummary {
  struct Use {
    std::string heading;
    std::string path;  ///< in a character; empty if the column is left out
  };

  std::string file;
  std::size_t rows = 0;
  std::vector<Use> columns;
  std::string sheet;  ///< empty unless the file is a workbook
};

struct Validation {
  std::string file;
  bool valid = false;  ///< no diagnostic is an error
  std::vector<Diagnostic> diagnostics;
  std::optional<Scenario> scenario;  ///< absent also for a valid file that is no whole scenario
  std::optional<LevelSummary> level;
  std::vector<TableSummary> tables;
};

/// Like `load_scenario`, but it also takes a level, a table, and a file without `teams` that is there to be
/// included.
INFINITY_API Validation validate(std::string_view path_or_shipped_name, const LoadOptions& options = {});

/// The text counts the diagnostics, and the JSON lists them.
INFINITY_API std::string to_text(const Validation& validation, const ReportStyle& style = {});
INFINITY_API std::string to_json(std::span<const Validation> validations);

}  // namespace infinity
