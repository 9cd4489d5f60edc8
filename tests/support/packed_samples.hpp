#pragma once

// Samples of the formats that are zipped or compressed.

#include <map>
#include <string>
#include <string_view>

#include "support/samples.hpp"

namespace infinity::test {

/// A zip file of these parts, by name.
std::string zipped(const std::map<std::string, std::string>& parts);

/// A workbook of one sheet, from the XML inside its `worksheet`, `sst` and `styleSheet` elements.
std::string workbook_of(std::string_view sheet, std::string_view strings = "", std::string_view styles = "");

/// The floor of GltfSample with no plain data, and a third view for the Draco mesh.
GltfSample draco_sample();

/// The same in meshopt's form, with an empty second buffer for its views to lie in.
GltfSample meshopt_sample();

}  // namespace infinity::test
