#pragma once

#include <string>

#include "infinity/shrink.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// One sentence: what was shrunk, from what to what.
std::string shrunk_text(const Shrunk& shrunk);

/// The field `shrunk`.
void write_shrunk(JsonWriter& json, const Shrunk& shrunk);

}  // namespace infinity
