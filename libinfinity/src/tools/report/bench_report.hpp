#pragma once

#include <optional>
#include <string>

#include "tools/report/table.hpp"
#include "tools/study/bench/race.hpp"

namespace infinity {

std::string throughput_text(const Throughput& measured, const Palette& palette);
std::string throughput_json(const Throughput& measured);

/// `limit` is the share by which the candidate may be slower, if there is one.
std::string race_text(const Race& race, std::optional<double> limit, const Palette& palette);
std::string race_json(const Race& race, std::optional<double> limit);

}  // namespace infinity
