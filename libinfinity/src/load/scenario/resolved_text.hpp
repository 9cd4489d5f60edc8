#pragma once

#include "engine/model/model.hpp"
#include "load/scenario/arena.hpp"

namespace infinity {

/// Sets the model's `resolved_yaml`, `portable_yaml` and hashes from a scenario that was read without error.
/// `over_release_1` is the same file over the built-ins of release 1, or nothing if that is no different.
void set_resolved_text(const Node& scenario, const NodePtr& over_release_1, const Arena& arena,
                       const Vocabulary& vocabulary, Model& model);

}  // namespace infinity
