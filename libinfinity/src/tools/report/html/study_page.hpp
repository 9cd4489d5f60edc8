#pragma once

// What the pages of all studies share: heat maps and embedded matches.

#include <string>
#include <string_view>

#include "tools/report/html/fight_page.hpp"
#include "tools/study/illustrations.hpp"

namespace infinity {

/// With the batch's scenario and teams.
PageHeading study_heading(std::string_view kind, const BatchReport& batch, std::string summary,
                          std::string command);

/// The fields of a PackedHeat.
void write_heat(JsonWriter& json, const HeatGrid& grid);

void add_heat_maps(Page& page, const HeatMaps& heat);

/// `words` is the scenario and the flags that change it, as shell words.
EmbeddedFight add_match(Page& page, const ShownMatch& match, std::string words);

}  // namespace infinity
