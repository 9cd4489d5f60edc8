#pragma once

#include <string_view>

namespace infinity {

/// A file compiled into the library by `infinity_embed`.
struct EmbeddedFile {
  std::string_view name;  ///< without its folder
  std::string_view text;
};

}  // namespace infinity
