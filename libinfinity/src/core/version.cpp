#include "infinity/version.hpp"

namespace infinity {

std::string_view version() {
  return INFINITY_VERSION;
}

int simulation_version() {
  return 1;
}

}  // namespace infinity
