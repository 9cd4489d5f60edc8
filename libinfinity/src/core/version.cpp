#include "infinity/version.hpp"

namespace infinity {

std::string_view version() {
  return INFINITY_VERSION;
}

}  // namespace infinity
