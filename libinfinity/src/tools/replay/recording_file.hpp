#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "tools/replay/bytes.hpp"
#include "tools/replay/chunks.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

/// A part is a Recording of some of the frames, with the events that led to them and everyone who has taken
/// part by then. Only the first has the scenario, and only the last the whole result.
std::string write_part(const Recording& recording, Part part);

/// Appends the next bytes of a file to a string: as many as are asked for, or all that are left.
using ByteSource = std::function<void(std::string& bytes, std::size_t count)>;

/// The bytes must outlive it.
ByteSource source_of(std::string_view bytes);

/// Reads a recording part by part. It simulates nothing, and every index in what it gives is in range. It
/// throws BadBytes, whose message reads on from "cannot read FILE: ".
class PartReader {
 public:
  explicit PartReader(ByteSource source) : source_(std::move(source)) {}

  /// Nothing after the last.
  std::optional<Recording> next();

 private:
  std::string next_container();

  ByteSource source_;
  std::optional<std::int64_t> next_tick_;  ///< once a part has been read
  bool has_ended_ = false;
};

/// All its parts as one.
Recording read_recording(ByteSource source);
Recording read_recording(std::string_view bytes);

/// Whether the first bytes of a file, 8 being enough, are those of a recording.
bool looks_like_recording(std::string_view first_bytes);

}  // namespace infinity
