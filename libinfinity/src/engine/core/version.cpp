#include "infinity/version.hpp"

namespace infinity {

constexpr int simulation = 2;  // `./dev golden` raises it

std::string_view version() {
  return INFINITY_VERSION;
}

int simulation_version() {
  return simulation;
}

}  // namespace infinity
