#include <algorithm>
#include <exception>
#include <new>
#include <tuple>

#include <fmt/format.h>

#include "engine/core/hash.hpp"
#include "infinity/registry.hpp"
#include "load/scenario/budget_warnings.hpp"
#include "load/scenario/data_file.hpp"
#include "load/scenario/diagnose_reader.hpp"
#include "load/scenario/document.hpp"
#include "load/scenario/embedded.hpp"
#include "load/scenario/expectations.hpp"
#include "load/scenario/objectives_reader.hpp"
#include "load/scenario/overrides.hpp"
#include "load/scenario/resolved.hpp"
#include "load/scenario/resolved_text.hpp"
#include "load/scenario/settings.hpp"
#include "load/scenario/shared_load.hpp"
#include "load/scenario/starts.hpp"
#include "load/scenario/summon_room.hpp"
#include "load/scenario/validate.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"
#include "load/yaml/yaml_parser.hpp"

namespace infinity {
namespace {

namespace fs = std::filesystem;

struct Request {
  std::string_view name;                 ///< a path, or a shipped scenario
  std::optional<std::string_view> text;  ///< without it, `name` is read
  std::span<const std::string> overrides;
  bool needs_teams = true;
  std::optional<Geometry> level;  ///< if given, no file is read
  const Registry* registry = nullptr;
  decltype(LoadOptions::on_file) on_file;
  std::span<const std::string> read_elsewhere;
  const keys::Format& format = keys::current_format();
  std::optional<std::uint64_t> fingerprint;  ///< of the file that a stored text came from
  LoadedParts* kept = nullptr;               ///< to fill in, for variants
  const LoadedParts* shared = nullptr;       ///< for a variant
  NodePtr part;                              ///< of the shared scenario, to load in place of the files
  Detail detail = Detail::Storable;
};

/// A file in the current folder wins over a shipped scenario of its name.
std::string bytes_of(std::string_view name, const Source* source, Diagnostics& diagnostics) {
  const fs::path path = to_path(name);
  std::error_code error;
  const bool is_bare = !path.has_parent_path() && !path.has_extension();
  if (is_bare && (!fs::exists(path, error) || fs::is_directory(path, error))) {
    Names shipped;
    for (const EmbeddedFile& file : shipped_scenario_files()) {
      shipped.push_back(file.name.substr(0, file.name.rfind('.')));
      if (shipped.back() == name) return std::string{file.text};
    }
    const std::string with_extension = std::string{name} + ".yaml";
    if (fs::exists(to_path(with_extension), error)) shipped = {with_extension};
    if (!fs::exists(path, error))
      diagnostics.stop({source}, unknown_name("file or shipped scenario", name, shipped));
  }
  std::optional<std::string> bytes = read_bytes(path, max_file_bytes, {source}, diagnostics);
  if (!bytes) throw LoadStopped{};
  return std::move(*bytes);
}

bool changes_tables(std::string_view assignment) {
  return first_key_of(assignment) == "tables";
}

/// The file, with what it includes, over the rows of its tables.
NodePtr own_document(const Request& request, const Source* source, DataFiles& files, Reader& reader) {
  Diagnostics& diagnostics = reader.diagnostics();
  if (request.part) return request.part;
  NodePtr scenario = request.shared != nullptr ? request.shared->written : nullptr;
  if (!scenario) {
    std::string bytes =
        request.text ? std::string{*request.text} : bytes_of(request.name, source, diagnostics);
    scenario = read_document(std::move(bytes), source, !request.level, diagnostics);
  }
  if (request.kept != nullptr) request.kept->written = scenario;
  for (const std::string& assignment : request.overrides) {
    if (changes_tables(assignment)) scenario = apply_override(scenario, assignment, diagnostics);
  }
  if (request.kept != nullptr) request.kept->tables = scenario;
  return request.level ? scenario : with_tables_read(scenario, files.tables, files.spare_columns, reader);
}

/// From the bottom up: the built-ins, the document, and the overrides.
NodePtr merged(const NodePtr& builtins, const NodePtr& document, const Request& request,
               Diagnostics& diagnostics) {
  NodePtr scenario = over_builtins(document, builtins);
  for (const std::string& assignment : request.overrides) {
    if (!changes_tables(assignment)) scenario = apply_override(scenario, assignment, diagnostics);
  }
  return scenario;
}

/// A file may change or remove what a later built-in depends on. It loaded in release 1, so if that is its
/// only fault the later built-ins are left out.
NodePtr builtins_for(const NodePtr& document, const Request& request, const Reader& reader) {
  const NodePtr& all = request.format.builtins;
  const auto loads_over = [&](const NodePtr& builtins) {
    Diagnostics trial;
    Reader trial_reader{trial, reader};
    Model model;
    try {
      read_cast(*merged(builtins, document, request, trial), model, trial_reader);
    } catch (const LoadStopped&) {
      return false;
    }
    return trial.error_count() == 0;
  };
  if (all == release_1_builtins() || request.level || request.part || loads_over(all)) return all;
  const NodePtr older = without_later_builtins(all, *all);
  return loads_over(older) ? older : all;
}

/// Sets the model's resolved texts and hashes.
void describe_model(const Node& scenario, const NodePtr& document, const Request& request, const Arena& arena,
                    const Reader& reader, Model& model) {
  Diagnostics unapplied;
  const bool is_as_released = request.format.builtins == release_1_builtins() || request.fingerprint;
  set_resolved_text(scenario,
                    is_as_released ? nullptr : merged(release_1_builtins(), document, request, unapplied),
                    arena, reader.vocabulary(), model);
  // An override of something that was built in later counts by its text, which names its errors' source.
  for (const Diagnostic& error : unapplied.sorted()) {
    if (error.severity == Severity::Error)
      model.fingerprint = model.fingerprint * 31 + hash_bytes(error.file);
  }
  model.fingerprint = request.fingerprint.value_or(model.fingerprint);
}

/// The file's stem, made fit to be a name.
std::string default_name(std::string_view file) {
  std::string name = path_text(to_path(file).stem());
  const bool fits = !trimmed(name).empty() && name.size() <= max_name_bytes && is_printable(name);
  return fits ? name : "scenario";
}

/// Nothing after an error, or for a file without teams.
std::shared_ptr<const Model> build_model(Request& request, const Source* source, DataFiles& files,
                                         Diagnostics& diagnostics) {
  auto model = std::make_shared<Model>();
  if (request.registry != nullptr) {
    if (const auto fault = fault_of(*request.registry, request.format))
      diagnostics.stop({source}, "in the host's registry, " + *fault);
    model->registry = std::make_shared<const Registry>(*request.registry);
  }
  const LoadedParts* shared = request.shared;
  Reader reader = shared != nullptr && shared->reader
                      ? Reader{diagnostics, *shared->reader}
                      : Reader{diagnostics, model->registry.get(), request.format};
  const NodePtr document = own_document(request, source, files, reader);
  const NodePtr scenario = merged(builtins_for(document, request, reader), document, request, diagnostics);
  model->name = default_name(request.name);
  read_settings(*scenario, *model, reader);
  const Arena arena = read_arena(find(scenario.get(), "arena"), std::move(request.level), reader,
                                 shared != nullptr ? &shared->arena : nullptr);
  model->level = arena.level;
  files.level = arena.file;

  const std::size_t errors = diagnostics.error_count();
  Cast cast = read_cast(*scenario, *model, reader);
  const Node* teams =
      request.needs_teams ? reader.required(*scenario, "teams", "a scenario") : find(scenario.get(), "teams");
  const Lineup lineup = read_teams(teams, cast, *model, reader);
  const bool is_complete = teams != nullptr && diagnostics.error_count() == errors;
  read_objectives(*scenario, arena, *model, reader);
  if (is_complete) reserve_summons(cast, *model, reader);
  if (is_complete && arena.level) place_members(lineup, arena, *model, diagnostics);
  if (is_complete) apply_budgets(cast, *model, reader);
  const ExpectScope scope{*model, lineup.names_known, is_complete};
  model->expectations = read_expectations(find(scenario.get(), "expect"), scope, cast, reader);
  model->diagnose = read_diagnose_settings(find(scenario.get(), "diagnose"), scope, reader);
  if (!files.spare_columns.empty()) {
    warn_of_idle_columns(files.spare_columns, words_read(scenario.get(), request.read_elsewhere),
                         cast.characters, reader);
  }
  if (teams == nullptr || diagnostics.error_count() > 0) return nullptr;
  warn_of_unread_names(*scenario, files.spare_columns, request.read_elsewhere, reader);
  model->files = diagnostics.files_read();
  if (request.detail == Detail::Storable) describe_model(*scenario, document, request, arena, reader, *model);
  if (LoadedParts* kept = request.kept) {
    kept->reader.emplace(reader);
    std::tie(kept->document, kept->scenario, kept->arena) = std::tie(document, scenario, arena);
  }
  return model;
}

/// The one place where exceptions end.
LoadResult load(Request request, DataFiles* wanted = nullptr) {
  DataFiles files;
  Diagnostics own;
  Diagnostics& diagnostics = request.kept != nullptr ? request.kept->diagnostics : own;
  LoadResult result;
  std::string failure;
  try {
    const fs::path path = to_path(request.name);
    const Source* source = diagnostics.add_source({path_text(path), path.parent_path()});
    if (!request.text && is_data_file(path)) {
      if (request.needs_teams) diagnostics.stop({source}, not_a_scenario(path));
      check_data_file(source, request.overrides, files, diagnostics);
    } else if (auto model = build_model(request, source, files, diagnostics)) {
      result.scenario.emplace(std::move(model));
    }
  } catch (const LoadStopped&) {  // NOLINT(bugprone-empty-catch): the diagnostics say why
  } catch (const std::bad_alloc&) {
    failure = "there is not enough memory to load this scenario";
  } catch (const std::exception& exception) {
    failure = fmt::format("cannot load this scenario: {}", exception.what());
  }
  if (request.on_file) {
    for (const std::string& path : diagnostics.files_read()) request.on_file(path, FileRole::Input);
    for (const std::string& path : diagnostics.golden_logs()) request.on_file(path, FileRole::GoldenLog);
  }
  if (wanted != nullptr) *wanted = std::move(files);
  result.diagnostics = diagnostics.sorted();
  if (!failure.empty()) result.diagnostics.push_back({.file = std::string{request.name}, .message = failure});
  return result;
}

}  // namespace

const std::string& Scenario::name() const {
  return model_->name;
}

std::uint64_t Scenario::seed() const {
  return model_->seed;
}

int Scenario::tick_rate() const {
  return model_->clock.tick_rate();
}

LoadResult load_scenario(std::string_view path_or_shipped_name, const LoadOptions& options) {
  return load({.name = path_or_shipped_name,
               .overrides = options.overrides,
               .registry = options.registry,
               .on_file = options.on_file,
               .read_elsewhere = options.read_elsewhere});
}

LoadResult parse_scenario(std::string_view yaml, std::string_view file_name, const LoadOptions& options) {
  return parse_in(keys::current_format(), yaml, file_name, options);
}

LoadResult load_keeping(std::string_view name, std::optional<std::string_view> text,
                        const LoadOptions& options, LoadedParts& parts) {
  return load({.name = name,
               .text = text,
               .overrides = options.overrides,
               .registry = options.registry,
               .on_file = options.on_file,
               .read_elsewhere = options.read_elsewhere,
               .kept = &parts});
}

LoadResult load_sharing(std::string_view name, const LoadOptions& options, const LoadedParts& parts,
                        const NodePtr& part, Detail detail) {
  return load({.name = name,
               .text = "",
               .overrides = options.overrides,
               .registry = options.registry,
               .on_file = options.on_file,
               .read_elsewhere = options.read_elsewhere,
               .shared = &parts,
               .part = part,
               .detail = detail});
}

LoadResult validate_scenario(std::string_view path_or_shipped_name, const LoadOptions& options,
                             DataFiles* files) {
  return load({.name = path_or_shipped_name,
               .overrides = options.overrides,
               .needs_teams = false,
               .registry = options.registry,
               .on_file = options.on_file,
               .read_elsewhere = options.read_elsewhere},
              files);
}

LoadResult load_resolved(std::string_view resolved_yaml, Geometry level, const Registry* registry,
                         std::optional<std::uint64_t> fingerprint) {
  return load({.name = "<resolved scenario>",
               .text = resolved_yaml,
               .level = std::move(level),
               .registry = registry,
               .fingerprint = fingerprint});
}

LoadResult parse_in(const keys::Format& format, std::string_view yaml, std::string_view file_name,
                    const LoadOptions& options) {
  return load({.name = file_name,
               .text = yaml,
               .overrides = options.overrides,
               .registry = options.registry,
               .on_file = options.on_file,
               .read_elsewhere = options.read_elsewhere,
               .format = format});
}

}  // namespace infinity
