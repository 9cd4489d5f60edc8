#pragma once

#include <string>
#include <string_view>

namespace infinity {

/// The sentence for a path whose value changed no match.
std::string no_effect_text(std::string_view path);

}  // namespace infinity
