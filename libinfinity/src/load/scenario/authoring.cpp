#include "infinity/authoring.hpp"

#include <exception>

#include "engine/model/model.hpp"
#include "load/scenario/catalog.hpp"
#include "load/scenario/resolved.hpp"
#include "load/scenario/validate.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

Catalog catalog() {
  return {shipped_scenarios(), builtin_characters(), builtin_brains()};
}

std::string resolved_yaml(const Scenario& scenario) {
  return scenario.model()->resolved_yaml;
}

StudyResult<std::string> resolved_json(const Scenario& scenario) {
  try {
    return {resolved_json(*scenario.model())};
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }
}

Validation validate(std::string_view path_or_shipped_name, const LoadOptions& options) {
  DataFiles files;
  LoadResult loaded = validate_scenario(path_or_shipped_name, options, &files);
  const bool valid = !has_errors(loaded.diagnostics);
  return {std::string(path_or_shipped_name),
          valid,
          std::move(loaded.diagnostics),
          std::move(loaded.scenario),
          std::move(files.level),
          std::move(files.tables)};
}

}  // namespace infinity
