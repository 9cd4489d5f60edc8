#pragma once

#include "tools/report/table.hpp"
#include "tools/study/diagnose/diagnosis.hpp"

namespace infinity {

// `scenario_arguments` is the scenario and the flags that change it, as shell words.

std::string diagnosis_text(const Diagnosis& diagnosis, std::string_view scenario_arguments,
                           const Palette& palette);
std::string diagnosis_json(const Diagnosis& diagnosis, std::string_view scenario_arguments);

/// The command that shows what was seen there.
std::string sighting_line(std::string_view scenario_arguments, const Sighting& sighting, int tick_rate);

}  // namespace infinity
