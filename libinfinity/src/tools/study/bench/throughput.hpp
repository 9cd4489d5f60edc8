#pragma once

#include "tools/study/bench/meter.hpp"

namespace infinity {

/// Throws a Refusal for a value out of range.
BenchPlan plan_of(const BenchRequest& request, const Scenario& scenario);

/// Sums up what that many threads have measured, of which `meter` is one.
Throughput throughput_of(const Meter& meter, const MeterReadings& readings, const BenchPlan& plan,
                         unsigned working);

}  // namespace infinity
