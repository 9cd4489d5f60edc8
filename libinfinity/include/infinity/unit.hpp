#pragma once

namespace infinity {

/// What a number measures, which decides the suffixes it may carry in a file.
enum class Unit {
  Number,        ///< no suffix
  Count,         ///< a whole number
  Share,         ///< 1 is 100%
  Length,        ///< cm
  Duration,      ///< s
  Angle,         ///< degrees
  Speed,         ///< cm/s
  Acceleration,  ///< cm/s^2
  TurnRate,      ///< degrees/s
};

}  // namespace infinity
