#include "tools/replay/bytes.hpp"

namespace infinity {

void require(bool condition, std::string_view fault) {
  if (!condition) throw BadBytes("it is damaged: " + std::string(fault));
}

void put_fixed(std::string& out, std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out += static_cast<char>(value >> 8 * i);
}

void put_count(std::string& out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) out += static_cast<char>(value | 0x80);
  out += static_cast<char>(value);
}

void put_signed(std::string& out, std::int64_t value) {
  put_count(out, static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
}

void put_text(std::string& out, std::string_view text) {
  put_count(out, text.size());
  out += text;
}

std::string_view ByteReader::take(std::uint64_t size) {
  require(size <= rest_.size(), "a part ends too soon");
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

std::uint64_t ByteReader::fixed(std::size_t size) {
  const std::string_view bytes = take(size);
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < size; ++i)
    value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  return value;
}

std::uint64_t ByteReader::count() {
  std::uint64_t value = 0;
  for (int shift = 0;; shift += 7) {
    require(shift < 64, "a number is too long");
    const std::uint64_t byte = fixed(1);
    value |= (byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
}

std::int64_t ByteReader::signed_count() {
  const std::uint64_t bits = count();
  return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
}

std::size_t ByteReader::length() {
  const std::uint64_t elements = count();
  require(elements <= rest_.size(), "a list ends too soon");
  return elements;
}

}  // namespace infinity
