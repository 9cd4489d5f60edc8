#include "infinity/version.hpp"

namespace infinity {

constexpr int simulation = 1;  // `./dev golden` raises it

std::string_view version() {
  return INFINITY_VERSION;
}

int simulation_version() {
  return simulation;
}

}  // namespace infinity
