#pragma once

#include <cstddef>
#include <optional>

#include "load/scenario/reader.hpp"
#include "load/sheets/sheet.hpp"

namespace infinity {

/// Gives the column that names the characters, which has the heading `wanted` or is the first, and removes
/// the rows that it gives no name of their own. `mapping` is the table's `columns`.
std::size_t keep_named_rows(Sheet& sheet, const std::optional<SheetCell>& wanted, const Node* mapping,
                            Reader& reader);

}  // namespace infinity
