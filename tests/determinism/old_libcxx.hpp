#pragma once

// What Debian's Emscripten, with libc++ 13, lacks of the standard library that the project uses.

#include <version>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 14000
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace std {

template <class To, class From>
constexpr To bit_cast(const From& from) noexcept {
  return __builtin_bit_cast(To, from);
}

/// musl's strtod rounds correctly too, and the program never leaves the C locale.
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const string text(first, last);
  if (text.empty() || text[0] == '+' || isspace(static_cast<unsigned char>(text[0])) != 0)
    return {first, errc::invalid_argument};
  char* end = nullptr;
  errno = 0;
  const double read = strtod(text.c_str(), &end);
  if (end == text.c_str()) return {first, errc::invalid_argument};
  const char* rest = first + (end - text.c_str());
  if (errno == ERANGE && (read == 0 || isinf(read))) return {rest, errc::result_out_of_range};
  value = read;
  return {rest, errc{}};
}

}  // namespace std
#endif
