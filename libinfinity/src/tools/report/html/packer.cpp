#include "tools/report/html/packer.hpp"

#include <algorithm>
#include <cmath>

#include "tools/replay/bytes.hpp"

namespace infinity {
namespace {

void put_zeros(std::string& bytes, std::uint64_t count) {
  if (count == 0) return;
  put_count(bytes, 0);
  put_count(bytes, count - 1);
}

/// Without padding, which `atob` does not need.
std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += digits[bits << (6 - count) & 63];
  return text;
}

}  // namespace

std::int64_t to_whole(double value) {
  constexpr double most = 1e15;  // a difference of two, with its sign bit, stays below 2^53
  return std::isnan(value) ? 0 : std::llround(std::clamp(value, -most, most));
}

WholePoint to_whole(Vec3 point) {
  return {to_whole(point.x), to_whole(point.y), to_whole(point.z)};
}

void Packer::put(std::int64_t value) {
  if (value == 0) {
    ++zeros_;
    return;
  }
  put_zeros(bytes_, zeros_);
  zeros_ = 0;
  put_signed(bytes_, value);
}

void Packer::put(const WholePoint& point, const WholePoint& base) {
  for (std::size_t axis = 0; axis < point.size(); ++axis) put(point[axis] - base[axis]);
}

std::string Packer::text() const {
  std::string bytes = bytes_;
  put_zeros(bytes, zeros_);
  return base64(bytes);
}

}  // namespace infinity
