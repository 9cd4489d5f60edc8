#pragma once

#include <string>
#include <string_view>

#include "load/text/diagnostics.hpp"

namespace infinity {

/// Stops the load at what yaml-cpp handles badly. It reads all that is in brackets before it reports any of
/// it, at some 200 bytes of memory for each character, and it misreads tabs in indentation and unclosed
/// quotes.
void prescan_yaml(std::string_view text, const Location& start, Diagnostics& diagnostics);

std::string too_deep_message();
std::string too_many_nodes_message();

}  // namespace infinity
