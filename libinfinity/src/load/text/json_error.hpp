#pragma once

#include <algorithm>
#include <string_view>

namespace infinity {

/// nlohmann's messages begin with an id and a place, and may end with any amount of the file's own text.
inline std::string_view json_cause(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
}

}  // namespace infinity
