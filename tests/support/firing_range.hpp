#pragma once

#include "support/fight.hpp"

namespace infinity::test {

/// For four seconds `me` stands at the origin with one action, `use`, which it presses at time 0. The `post`
/// stands at (1000, 0) with 1000 health. The overrides change any of this.
Fight at_the_range(const std::string& action, std::vector<std::string> overrides = {});

// Overrides for it.
std::string my_script(const std::string& steps);
std::string posts_script(const std::string& steps);
std::string post_at(double x, double y = 0, double z = 0);

/// A wall across the X axis, 1 cm thick, 20 m wide and 10 m high.
std::string wall_at(double x);

}  // namespace infinity::test
