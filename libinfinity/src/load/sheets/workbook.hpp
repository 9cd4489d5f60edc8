#pragma once

#include <string_view>

#include "load/sheets/sheet.hpp"

namespace infinity {

/// The table in a sheet of an .xlsx file. Unless the options name one, that is the first visible sheet with
/// an expected heading, or else the first with a header. Any fault stops the load.
Sheet read_workbook(std::string_view bytes, const SheetOptions& options, const Source* source,
                    Diagnostics& diagnostics);

}  // namespace infinity
