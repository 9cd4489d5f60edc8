#pragma once

#include <initializer_list>
#include <map>
#include <span>

#include "engine/model/model.hpp"
#include "engine/state/state.hpp"
#include "tools/replay/details.hpp"

namespace infinity {

/// No list in it is empty.
using DetailValues = std::map<DetailKey, std::vector<std::int64_t>>;

/// Each rounded, and held within `largest_detail`.
std::vector<std::int64_t> detail_values(std::initializer_list<double> numbers);

/// The details that the state alone decides. `who` gives each slot's place among the recording's combatants,
/// and `goals` the facts of each way to win.
DetailValues state_details(const Model& model, const State& state, std::span<const std::int32_t> who,
                           std::span<const std::vector<Reading>> goals);

}  // namespace infinity
