#pragma once

#include <string>
#include <string_view>

#include "tools/report/json_writer.hpp"
#include "tools/study/batch_report.hpp"

namespace infinity {

/// The fields of a batch but `format`. Without `scenario_arguments`, the matches worth watching get no
/// command.
void write_batch_fields(JsonWriter& json, const BatchReport& report,
                        std::string_view scenario_arguments = {});

std::string batch_json(const BatchReport& report, std::string_view scenario_arguments);

}  // namespace infinity
