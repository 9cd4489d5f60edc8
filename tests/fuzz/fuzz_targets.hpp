#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace infinity::test {

struct FuzzTarget {
  std::string_view name;
  /// Whether the input was accepted. Refusing it is fine; a crash, a hang or an exception is not.
  bool (*read)(std::string_view input);
  /// Inputs that are accepted.
  std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace infinity::test
