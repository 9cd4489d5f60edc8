#pragma once

namespace infinity {

/// `base` to the `exponent`, with the same bits on every machine, which the C library's `pow` does not give.
/// It is within 1e-12 of the true value, relatively, and 0 where that is no real number or divides by zero.
double power(double base, double exponent);

}  // namespace infinity
