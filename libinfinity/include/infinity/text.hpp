#pragma once

// For a tool that reads its users' words and writes messages as the library does.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/export.h"
#include "infinity/unit.hpp"

namespace infinity {

/// The text with each control character written out, as `\x1b` or `\u202e`.
INFINITY_API std::string printable(std::string_view text);

/// The text as a JSON string, with its quotes: valid UTF-8 that is safe to show on a terminal.
INFINITY_API std::string json_string(std::string_view text);

/// `unknown stat 'helth'; did you mean 'health'?`. With no near name, a short list of names is given whole.
INFINITY_API std::string unknown_name(std::string_view what, std::string_view word,
                                      const std::vector<std::string_view>& known);

/// A number as a scenario would have it, such as `2.5m` or `5%`, in centimetres, seconds or degrees. It is
/// absent if the text is no number, or if its suffix measures something other than `unit`.
INFINITY_API std::optional<double> parse_amount(std::string_view text, Unit unit);

}  // namespace infinity
