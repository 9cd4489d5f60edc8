#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace infinity {

/// XXH3 of some bytes.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Hashes a sequence of words as little-endian bytes, without allocating.
class Hasher {
 public:
  void add(std::uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) block_[used_++] = static_cast<char>(word >> shift);
    if (used_ == block_.size()) {
      chained_ = value();
      used_ = 0;
    }
  }

  std::uint64_t value() const { return hash_bytes({block_.data(), used_}, chained_); }

 private:
  std::array<char, 240> block_{};  ///< the longest input that XXH3 takes by its short path
  std::size_t used_ = 0;
  std::uint64_t chained_ = 0;
};

}  // namespace infinity
