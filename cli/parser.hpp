#pragma once

#include <optional>
#include <span>

#include "command.hpp"

namespace infinity::cli {

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// Gives nothing if help or the version was asked for, and has been printed. Bad usage is thrown as a
/// Refusal.
std::optional<Invocation> parse(std::span<const Command> commands, std::span<const Option> common, int count,
                                const char* const* words);

}  // namespace infinity::cli
