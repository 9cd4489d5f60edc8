#pragma once

#include <optional>
#include <vector>

#include "load/scenario/cast.hpp"

namespace infinity {

/// Where a file puts a member, before the level is asked.
struct WrittenStart {
  std::optional<Spot> at;
  std::optional<double> yaw;
  Location written_at;
};

struct WrittenArea {
  Spot at;
  double radius = 0;
  Location written_at;
  bool anywhere = false;
};

struct Lineup {
  std::vector<WrittenStart> starts;             ///< one for each of Model::members
  std::vector<std::vector<WrittenArea>> areas;  ///< one list for each of Model::teams
  bool names_known = true;                      ///< false if an error may have lost a team or member
};

/// Fills in the model's teams and members, but not where they start, and the members' own types.
Lineup read_teams(const Node* teams, Cast& cast, Model& model, Reader& reader);

}  // namespace infinity
