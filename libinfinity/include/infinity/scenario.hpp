#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "infinity/export.h"

namespace infinity {

struct Model;
struct Registry;

enum class Severity { Warning, Error };

/// Something wrong with a scenario, and where.
struct Diagnostic {
  Severity severity = Severity::Error;
  std::string file;  ///< a path, or `--set PATH=VALUE` for an override
  int line = 1;      ///< from 1
  int column = 1;    ///< from 1, in characters
  std::string message;

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

/// `file:line:column: message`, with `warning: ` before a warning's message. Control characters are escaped.
INFINITY_API std::string to_string(const Diagnostic& diagnostic);

enum class FileRole {
  Input,      ///< the scenario, an include, a table, a level or a level's buffer
  GoldenLog,  ///< named under `expect`; it need not exist yet
};

struct LoadOptions {
  /// Each is `PATH=VALUE`, such as `characters.ironclad.health=250`. They apply in order, after the files.
  std::vector<std::string> overrides;
  /// A host's own facts and tasks, if it has any. The scenario keeps a copy.
  const Registry* registry = nullptr;
  /// Is told of each file that the scenario reads or names, even if the load fails: for a tool that watches
  /// them, or must not write over them. An exception that it throws reaches the caller of the load.
  std::function<void(const std::string& path, FileRole role)> on_file = nullptr;
  /// Metrics, or names that the host reads. A stat, pool or tag in one of them is not warned of as unread.
  std::vector<std::string> read_elsewhere = {};
};

/// A checked scenario. It never changes, so copies are cheap and threads may share one.
class INFINITY_API Scenario {
 public:
  explicit Scenario(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

  const std::string& name() const;

  /// The seed that the file gives.
  std::uint64_t seed() const;

  /// Ticks in a second.
  int tick_rate() const;

  const std::shared_ptr<const Model>& model() const { return model_; }

 private:
  std::shared_ptr<const Model> model_;
};

struct LoadResult {
  std::optional<Scenario> scenario;     ///< absent if any diagnostic is an error
  std::vector<Diagnostic> diagnostics;  ///< every error and warning, in the order of their places
};

/// Loads a YAML file or, if there is no such file, the shipped scenario of that name. It never throws.
INFINITY_API LoadResult load_scenario(std::string_view path_or_shipped_name, const LoadOptions& options = {});

/// Loads YAML text as if it were the file `file_name`, which need not exist. It never throws.
INFINITY_API LoadResult parse_scenario(std::string_view yaml, std::string_view file_name,
                                       const LoadOptions& options = {});

}  // namespace infinity
