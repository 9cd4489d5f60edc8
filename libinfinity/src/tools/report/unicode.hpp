#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "infinity/text.hpp"
#include "load/text/text.hpp"

namespace infinity {

/// Whether a terminal would act on it, or reorder the text around it, instead of showing it.
bool is_control(char32_t character);

/// The columns that printable text takes on a terminal.
std::size_t display_width(std::string_view text);

}  // namespace infinity
