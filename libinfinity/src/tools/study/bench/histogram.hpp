#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace infinity {

/// Counts any number of values in constant memory, each to within 0.4%.
class Histogram {
 public:
  /// A value below 0 counts as 0.
  void add(double value) {
    ++counts_[value > 0 ? std::bit_cast<std::uint32_t>(static_cast<float>(value)) >> dropped_bits : 0];
    ++total_;
  }

  void add(const Histogram& other) {
    for (std::size_t i = 0; i < counts_.size(); ++i) counts_[i] += other.counts_[i];
    total_ += other.total_;
  }

  bool empty() const { return total_ == 0; }

  /// The least value that this share of the values do not exceed. `share` is above 0 and at most 1.
  double percentile(double share) const {
    std::uint32_t bin = 0;
    std::uint64_t so_far = counts_[0];
    while (static_cast<double>(so_far) < share * static_cast<double>(total_)) so_far += counts_[++bin];
    return bin == 0 ? 0 : std::bit_cast<float>((2 * bin + 1) << (dropped_bits - 1));
  }

 private:
  /// Positive floats are in the order of their bits, so the leading bits make a logarithmic scale.
  static constexpr int dropped_bits = 16;

  std::vector<std::uint64_t> counts_ = std::vector<std::uint64_t>(1U << (31 - dropped_bits));
  std::uint64_t total_ = 0;
};

}  // namespace infinity
