#pragma once

#include <string_view>

#include "infinity/batch_report.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// The fields of a batch but `format`. Without `scenario_arguments`, the matches worth watching get no
/// command.
void write_batch_fields(JsonWriter& json, const BatchReport& report,
                        std::string_view scenario_arguments = {});

}  // namespace infinity
