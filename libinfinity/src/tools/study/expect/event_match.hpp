#pragma once

#include <string>
#include <string_view>

#include "engine/model/expectation.hpp"

namespace infinity {

/// A filter with `state` needs the event's `path`, whatever its kind.
bool is_in_state(const Event& event, std::string_view state);

bool matches(const EventFilter& filter, const Event& event);

/// What an event has in a field of text; empty if its kind has no such field.
std::string_view text_in(const Event& event, std::string_view field);

/// As it would be written: `{event: state, to: move}`.
std::string filter_text(const EventFilter& filter);

}  // namespace infinity
