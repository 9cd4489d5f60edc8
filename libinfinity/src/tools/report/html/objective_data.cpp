#include "tools/report/html/objective_data.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/collision/oriented_box.hpp"

namespace infinity {
namespace {

/// Its corners, seen from above.
std::array<Vec2, 4> outline_of(const Box& box) {
  const OrientedBox turned = oriented(box);
  const Vec2 center = xy(turned.center);
  const Vec2 along = turned.heading * turned.tip.x;
  const Vec2 across = xy(turned.axes[1]) * turned.half.y;
  return {center + along + across, center + along - across, center - along - across, center - along + across};
}

}  // namespace

std::vector<Box> fixed_boxes(const StoredScenario& scenario) {
  std::vector<Box> boxes;
  for (std::int32_t i = 0; i < std::ssize(scenario.boxes); ++i) {
    if (std::ranges::count(scenario.named_boxes, i, &StoredBox::position) == 0)
      boxes.push_back(scenario.boxes[i]);
  }
  return boxes;
}

void write_objectives(JsonWriter& json, const StoredScenario& scenario) {
  json.key("zones").objects(scenario.zones, [&](const StoredZone& zone) {
    json.field("name", zone.name);
    json.field("x", zone.x);
    json.field("y", zone.y);
    json.field("radius", zone.radius);
  });
  json.key("named_boxes").objects(scenario.named_boxes, [&](const StoredBox& box) {
    json.field("name", box.name);
    json.field("solid", box.solid);
    json.field("health", box.health);
    const Box& shape = scenario.boxes[box.position];
    json.field("bottom", shape.center.z - shape.size.z / 2);
    json.field("top", shape.center.z + shape.size.z / 2);
    json.key("outline").objects(outline_of(shape), [&](Vec2 corner) {
      json.field("x", std::round(corner.x));
      json.field("y", std::round(corner.y));
    });
  });
}

}  // namespace infinity
