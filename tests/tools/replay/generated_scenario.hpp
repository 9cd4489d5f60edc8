#pragma once

#include <string>
#include <vector>

namespace infinity::test {

/// A scenario in parts, so that they can be put in any order.
struct GeneratedScenario {
  struct Team {
    std::string name;
    std::string spawn;  ///< the key and its value, with a comma; or nothing
    std::vector<std::string> members;
  };

  std::string head;  ///< all but the teams
  std::vector<Team> teams;

  std::string yaml() const;
};

/// Draws from RapidCheck's generators, so it must be called inside a property. The match is a few hundred
/// ticks.
GeneratedScenario generate_scenario();

/// From `low` to `high`, both included.
int pick(int low, int high);

}  // namespace infinity::test
