#pragma once

#include "engine/model/model.hpp"
#include "load/scenario/arena.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

/// Sets the model's `resolved_yaml`, `portable_yaml` and `fingerprint`.
void set_resolved_text(const Node& resolved, const Arena& arena, Model& model);

}  // namespace infinity
