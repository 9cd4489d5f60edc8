#pragma once

// Reads the keys of an action that are more than a plain number.

#include "load/scenario/map_reader.hpp"
#include "load/scenario/stat_scope.hpp"

namespace infinity {

/// Reads one of the keys that may be an expression. Returns the constant, or else an estimate.
double read_live_number(const MapReader& map, const keys::LiveKey& key, const StatScope& stats,
                        LiveNumbers& live, Reader& reader);

/// `cost` and `requires`.
void read_terms(const MapReader& map, const StatScope& stats, ActionSpec& action, Reader& reader);

Crit read_crit(const Node* node, const StatScope& stats, Reader& reader);
FalloffCurve read_falloff_curve(const Node* node, Reader& reader);
Burst read_burst(const Node* node, Reader& reader);

/// Whether `update_terms` has anything to work out for it.
bool has_terms(const ActionSpec& action);

/// Whether it uses anything that a tick skips without `Kits::in_use`.
bool needs_kits(const ActionSpec& action);

}  // namespace infinity
