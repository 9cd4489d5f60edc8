#pragma once

#include <optional>

#include "command.hpp"
#include "infinity/shrink.hpp"
#include "log.hpp"
#include "outputs.hpp"

namespace infinity::cli {

inline constexpr Option shrink_flag{"--shrink", "FILE",
                                    "Write the smallest scenario that still shows the first failure"};

/// Writes the file of `--shrink`, if that was given, or says why there is none.
inline void write_shrunk(Outputs& outputs, const std::optional<Shrunk>& shrunk) {
  OutputFile* file = outputs.file(shrink_flag.name);
  if (file == nullptr) return;
  if (shrunk) return file->write(shrunk->yaml);
  outputs.drop(shrink_flag.name);
  log_warning("--shrink wrote nothing, since there is no failure that a single match shows");
}

}  // namespace infinity::cli
