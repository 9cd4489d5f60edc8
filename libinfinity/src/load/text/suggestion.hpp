#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace infinity {

using Names = std::vector<std::string_view>;

/// `; did you mean 'x'?` for the nearest of `known`, or nothing if none is near. A tie goes to the earlier.
std::string did_you_mean(std::string_view word, const Names& known);

/// `unknown stat 'helth'; did you mean 'health'?`. With no near name, a short list of names is given whole.
std::string unknown_name(std::string_view what, std::string_view word, const Names& known);

/// The names of a range of things that have one.
template <class Range>
Names names_of(const Range& things) {
  Names names;
  for (const auto& thing : things) names.emplace_back(thing.name);
  return names;
}

}  // namespace infinity
