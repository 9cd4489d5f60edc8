#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "infinity/text.hpp"

namespace infinity {

using Names = std::vector<std::string_view>;

/// `; did you mean 'x'?` for the nearest of `known`, or nothing if none is near. A tie goes to the earlier.
std::string did_you_mean(std::string_view word, const Names& known);

/// The names of a range of things that have one.
template <class Range>
Names names_of(const Range& things) {
  Names names;
  for (const auto& thing : things) names.emplace_back(thing.name);
  return names;
}

}  // namespace infinity
