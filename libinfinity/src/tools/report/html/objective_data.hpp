#pragma once

#include "tools/replay/recording.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// The boxes that never change.
std::vector<Box> fixed_boxes(const StoredScenario& scenario);

/// The fields `zones` and `named_boxes` of a fight.
void write_objectives(JsonWriter& json, const StoredScenario& scenario);

}  // namespace infinity
