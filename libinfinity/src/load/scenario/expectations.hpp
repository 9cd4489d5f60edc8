#pragma once

#include <vector>

#include "load/scenario/cast.hpp"
#include "load/scenario/event_filter.hpp"

namespace infinity {

std::vector<Expectation> read_expectations(const Node* list, const ExpectScope& scope, const Cast& cast,
                                           Reader& reader);

}  // namespace infinity
