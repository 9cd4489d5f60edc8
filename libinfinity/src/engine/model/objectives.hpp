#pragma once

// Zones, ways to win, late entrances and named boxes, as docs/objectives.md describes them.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/collision/oriented_box.hpp"
#include "engine/core/time.hpp"
#include "engine/model/expression.hpp"

namespace infinity {

class Level;
class LevelLayouts;

/// An upright cylinder. With a `height` it reaches `radius` above and below that, and otherwise has no end.
struct Zone {
  std::string name;
  Vec2 center;
  std::optional<double> height;
  double radius = 0;
};

/// When the members of one entry first spawn: at a time, or else when a guard holds.
struct Entrance {
  std::optional<Time> at;
  Expression when;
  std::vector<MemberIndex> members;  ///< at least one, all of one team
};

/// A door, or cover that can be broken.
struct NamedBox {
  std::string name;
  OrientedBox shape;
  std::int32_t position = 0;  ///< among the boxes of `Model::level`
  Expression solid{.constant = 1};
  std::optional<double> health;
  std::shared_ptr<const Level> alone;

  /// Before any guard is read.
  bool starts_solid() const { return solid.is_constant() && solid.constant != 0; }
};

/// A set of them fits in 64 bits.
inline constexpr std::size_t most_named_boxes = 64;

struct Objectives {
  std::vector<Zone> zones;             ///< sorted by name
  std::vector<Expression> win;         ///< by team; empty without `match.win`
  std::vector<std::string> win_texts;  ///< the same, as written
  TeamIndex on_time_limit = none;
  std::vector<Entrance> entrances;
  std::vector<NamedBox> boxes;  ///< sorted by name

  // With named boxes. `Model::level` has them all, as if they were solid.
  std::shared_ptr<const Level> fixed_level;  ///< has none of them
  std::shared_ptr<const LevelLayouts> layouts;

  bool in_use = false;  ///< there is a zone, an entrance or a named box; if not, a tick skips them all
};

}  // namespace infinity
