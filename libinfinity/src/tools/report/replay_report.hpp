#pragma once

#include <string>

#include "tools/replay/difference.hpp"
#include "tools/report/table.hpp"

namespace infinity {

std::string replay_json(const Recording& recording, const Verdict& verdict);

/// The fight as recorded, then the verdict. `everything` is as for a timeline.
std::string replay_text(const Recording& recording, const Verdict& verdict, bool everything,
                        const Palette& palette);

}  // namespace infinity
