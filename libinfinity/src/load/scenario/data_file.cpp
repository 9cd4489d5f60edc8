#include "load/scenario/data_file.hpp"

#include "load/levels/level_extent.hpp"
#include "load/scenario/arena.hpp"
#include "load/scenario/overrides.hpp"
#include "load/scenario/stat_scope.hpp"
#include "load/sheets/json_table.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

NodePtr map_of(std::string key, const NodePtr& value) {
  return make_map({{std::move(key), value->at, value}}, value->at);
}

void check_level(const Node& node, DataFiles& files, Reader& reader) {
  const std::optional<LevelFile> file = read_level_file(node, reader);
  if (!file) return;
  const LoadedLevel level = load_level(*file, reader.diagnostics());
  // The file is sound even if it lies outside the world: the scenario that uses it can move it.
  check_extent(level, *file, Severity::Warning, reader.diagnostics());
  files.level = summary_of(level, *file);
}

/// Actions and brains can only be checked in a scenario, which has the rows' parents.
void check_table(const Node& node, DataFiles& files, Reader& reader) {
  std::optional<TableRows> table = read_table(node, reader);
  if (!table) return;
  for (const Entry* row : reader.named(table->characters.get(), "rows"))
    read_stats(*row->value, false, reader);
  warn_of_idle_columns({&table->spare, 1}, {}, {}, reader);
  files.tables.push_back(std::move(table->summary));
}

/// A scenario may be JSON too, but is never a list. A pipe could not be read a second time.
bool holds_json_table(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return false;
  Diagnostics ignored;
  const std::optional<std::string> bytes =
      read_bytes(path, max_file_bytes, {ignored.add_source({})}, ignored);
  constexpr std::size_t enough = 4096;
  return bytes && is_json_table(decode_text(bytes->substr(0, enough)));
}

}  // namespace

bool is_data_file(const std::filesystem::path& path) {
  const std::string extension = lower_case(path_text(path.extension()));
  return level_format_of(path) || extension == ".csv" || extension == ".tsv" || extension == ".xlsx" ||
         extension == ".xlsm" || extension == ".xls" || (extension == ".json" && holds_json_table(path));
}

std::string not_a_scenario(const std::filesystem::path& path) {
  return level_format_of(path) ? "this is a level; a scenario uses it with 'arena: {level: {file: PATH}}'"
                               : "this is a table; a scenario uses it with 'tables: [{file: PATH}]'";
}

void check_data_file(const Source* source, std::span<const std::string> overrides, DataFiles& files,
                     Diagnostics& diagnostics) {
  const std::filesystem::path path = to_path(source->name);
  const NodePtr entry = map_of("file", make_scalar(path_text(path.filename()), {source}));
  NodePtr scenario = level_format_of(path) ? map_of("arena", map_of("level", entry))
                                           : map_of("tables", make_list({entry}, {source}));
  for (const std::string& assignment : overrides)
    scenario = apply_override(scenario, assignment, diagnostics);
  Reader reader{diagnostics};
  if (const Node* level = find(find(scenario.get(), "arena"), "level")) check_level(*level, files, reader);
  for (const Node* table : reader.list(find(scenario.get(), "tables"), "tables"))
    check_table(*table, files, reader);
}

}  // namespace infinity
