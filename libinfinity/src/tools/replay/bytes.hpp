#pragma once

// Numbers and text as bytes that are the same on every machine.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace infinity {

/// Bytes that are not the recording or snapshot that they should be. The message says why.
class BadBytes : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws BadBytes, which says that the data is damaged and names the fault, unless the condition holds.
void require(bool condition, std::string_view fault);

/// The low `size` bytes, lowest first.
void put_fixed(std::string& out, std::uint64_t value, std::size_t size);

/// Seven bits to a byte, so that small numbers are short.
void put_count(std::string& out, std::uint64_t value);

/// As a count with the sign in its lowest bit.
void put_signed(std::string& out, std::int64_t value);

/// Its length, then its bytes.
void put_text(std::string& out, std::string_view text);

/// Reads what the `put_` functions wrote, and throws BadBytes rather than pass the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::uint64_t size);
  std::uint64_t fixed(std::size_t size);
  std::uint64_t count();
  std::int64_t signed_count();
  std::string_view text() { return take(count()); }

  /// The length of a list whose elements take at least a byte each.
  std::size_t length();

  bool at_end() const { return rest_.empty(); }
  void expect_end() const { require(at_end(), "there are bytes left over"); }

 private:
  std::string_view rest_;
};

}  // namespace infinity
