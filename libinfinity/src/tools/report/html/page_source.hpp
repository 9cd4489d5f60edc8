#pragma once

#include <string>
#include <string_view>

namespace infinity {

/// The files under page/ as one document, with `data` before the script that reads it.
std::string page_around(std::string_view data);

}  // namespace infinity
