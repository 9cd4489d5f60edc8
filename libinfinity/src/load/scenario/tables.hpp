#pragma once

#include <optional>
#include <string>
#include <vector>

#include "infinity/authoring.hpp"
#include "load/scenario/reader.hpp"
#include "load/scenario/table_advice.hpp"

namespace infinity {

struct TableRows {
  NodePtr characters;  ///< a map like a scenario's, whose nodes are located in the table's file
  TableSummary summary;
  SpareColumns spare;
  Sheet sheet;            ///< with a row for each of `characters`
  std::size_t names = 0;  ///< the column that has them
};

/// `entry` is an item of `tables`, and `bytes` are those of its file. A fault that leaves no table stops the
/// load.
TableRows parse_table(std::string bytes, const Source* source, const Node& entry, Reader& reader);

/// Reads an item of `tables` and its file.
std::optional<TableRows> read_table(const Node& entry, Reader& reader);

/// `document` without its `tables`, whose rows now lie under its `characters`. After an error it stops the
/// load, since every use of a row would be an error too.
NodePtr with_tables_read(const NodePtr& document, std::vector<TableSummary>& summaries,
                         std::vector<SpareColumns>& spare, Reader& reader);

}  // namespace infinity
