#pragma once

#include <string>
#include <string_view>

#include "load/sheets/sheet.hpp"

namespace infinity {

/// Whether the text begins as a list of objects does.
bool is_json_table(std::string_view text);

/// A list with an object for each row, as Unreal exports a DataTable. The first column is `Name`, if there is
/// such a key. A member of a struct has a heading such as `Stats.Health`. Any fault stops the load.
Sheet read_json_table(const std::string& text, const Source* source, Diagnostics& diagnostics);

}  // namespace infinity
