#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tools/replay/recording.hpp"
#include "tools/report/html/excerpt.hpp"
#include "tools/report/html/page.hpp"

namespace infinity {

struct EmbeddedFight {
  std::size_t number = 0;
  double seconds = 0;  ///< how far the page can play it
};

/// `command` plays the match again.
EmbeddedFight add_fight(Page& page, const Recording& recording, std::string_view label,
                        std::string_view command, const FightBudget& budget);

}  // namespace infinity
