#pragma once

#include <string>

#include "load/scenario/validate.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// Indented lines on the level's size and on where each column of the tables goes.
std::string data_files_text(const DataFiles& files);

/// The fields `level`, which may be null, and `tables`.
void write_data_files(JsonWriter& json, const DataFiles& files);

}  // namespace infinity
