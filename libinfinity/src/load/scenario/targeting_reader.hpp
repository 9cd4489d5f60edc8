#pragma once

#include <memory>

#include "engine/model/brain.hpp"
#include "load/scenario/guard_reader.hpp"

namespace infinity {

/// Takes a `targeting` that is a map into the scope, whose rule becomes the map's `otherwise`. For any other
/// stat or value it returns false, and a `targeting` then takes the place of an earlier map.
bool take_targeting_map(const Entry& entry, StatScope& scope, Reader& reader);

/// The scope's map, compiled for one state; null if it has none.
std::shared_ptr<const TargetScoring> read_targeting(const BrainScope& scope, Reader& reader);

}  // namespace infinity
