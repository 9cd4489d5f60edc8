#pragma once

#include "command.hpp"

namespace infinity::cli {

/// `diff`, where A and B are scenarios.
Status diff_scenarios(const Arguments& arguments);

}  // namespace infinity::cli
