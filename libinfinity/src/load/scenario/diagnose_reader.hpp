#pragma once

#include "load/scenario/event_filter.hpp"

namespace infinity {

/// `node` may be absent, which gives the defaults.
DiagnoseSettings read_diagnose_settings(const Node* node, const ExpectScope& scope, Reader& reader);

}  // namespace infinity
