#pragma once

#include <span>

#include "infinity/event.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// The event log for page/data/events.js: what fields each kind has, each text once, and the values packed.
void write_events(JsonWriter& json, std::span<const Event> events);

}  // namespace infinity
