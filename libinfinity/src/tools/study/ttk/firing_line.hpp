#pragma once

#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "infinity/ttk.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

/// Turns a scenario into the duels of a time-to-kill study. They keep its characters, effects, tick rate,
/// gravity and time limit, and nothing of its arena, teams, objectives or expectations.
class FiringLine {
 public:
  /// Members are sorted by name, and these are named `attacker` and `target`.
  static constexpr MemberIndex attacker = 0;
  static constexpr MemberIndex target = 1;

  /// Throws a Refusal if there is no such brain. The model must outlive it.
  FiringLine(const Model& model, const std::string& target_brain);

  /// The names of the actions that it holds down. Throws a Refusal if there is no such character.
  std::vector<std::string> weapons_of(const std::string& character) const;

  std::vector<std::string> overrides(const TtkRow& row) const;

 private:
  const Model& model_;
  std::string attacker_brain_;
  std::string target_brain_;
  std::vector<std::string> shared_;  ///< the overrides of every row
};

}  // namespace infinity
