#pragma once

#include <string_view>

namespace infinity::cli {

/// Writes all of `bytes`, or throws the Failure that says why `name` could not take them.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Writes results to standard output, as they are.
void print(std::string_view text);

/// Whether the descriptor is a terminal that can move its cursor.
bool is_terminal(int descriptor);

bool prints_in_colour();

}  // namespace infinity::cli
