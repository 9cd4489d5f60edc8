#include "infinity/handle.hpp"

#include <algorithm>

#include "engine/core/hash.hpp"

namespace infinity {

Handle handle_of(std::string_view name) {
  // 53 bits fit a double, which is the only number that some hosts have.
  return name.empty() ? Handle::None : Handle{std::max<std::uint64_t>(hash_bytes(name) >> 11, 1)};
}

}  // namespace infinity
