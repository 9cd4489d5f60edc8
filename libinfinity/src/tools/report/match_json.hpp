#pragma once

#include <string>

#include "infinity/event.hpp"
#include "infinity/result.hpp"

namespace infinity {

std::string match_json(const MatchResult& result);

/// One line of an event log.
std::string event_json(const Event& event);

}  // namespace infinity
