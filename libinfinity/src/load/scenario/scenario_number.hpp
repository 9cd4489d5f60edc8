#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "load/scenario/merge.hpp"
#include "load/scenario/shared_load.hpp"

namespace infinity {

/// What a path of `--set` leads to.
struct ScenarioNumber {
  std::vector<std::string> keys;  ///< without quotes; a list's are indices
  std::optional<double> value;    ///< written, inherited or by default; nothing if that is no number
  Unit unit = Unit::Number;
  std::string suffix;  ///< the unit that it is written in, if any
};

/// Looks numbers up in a scenario that has loaded.
class ScenarioNumbers {
 public:
  /// Both must outlive it.
  ScenarioNumbers(const LoadedParts& parts, const Model& model);

  /// Nothing, after an error, if the path is not one that `--set` takes.
  std::optional<ScenarioNumber> at(const std::string& path, Diagnostics& diagnostics) const;

  /// The character that it inherits from at those keys; empty if it has its own value there, or no parent.
  std::string parent_for(const std::string& character, std::span<const std::string> keys) const;

 private:
  const LoadedParts& parts_;
  const Model& model_;
  NodePtr resolved_;  ///< the scenario with `extends` applied
};

/// Null if there is nothing at those keys. `node` may be null.
const Node* find_at(const Node* node, std::span<const std::string> keys);

/// What one of that suffix is in the scenario's plain numbers: 100 for `m`, and 1 for none.
double worth_of(std::string_view suffix);

/// Without the last digits, in which a change of unit leaves its error.
double tidied(double number);

}  // namespace infinity
