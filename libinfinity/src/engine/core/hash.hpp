#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace infinity {

/// XXH3 of some bytes.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Hashes a sequence of words as little-endian bytes, without allocating.
class Hasher {
 public:
  void add(std::uint64_t word) {
    if constexpr (std::endian::native == std::endian::big) {
      const std::uint64_t native = std::exchange(word, 0);
      for (int shift = 0; shift < 64; shift += 8) word = word << 8 | (native >> shift & 0xff);
    }
    block_[used_++] = word;
    if (used_ == block_.size()) {
      chained_ = value();
      used_ = 0;
    }
  }

  std::uint64_t value() const {
    return hash_bytes({reinterpret_cast<const char*>(block_.data()), used_ * sizeof(std::uint64_t)},
                      chained_);
  }

 private:
  std::array<std::uint64_t, 30> block_{};  ///< the longest input that XXH3 takes by its short path
  std::size_t used_ = 0;
  std::uint64_t chained_ = 0;
};

}  // namespace infinity
