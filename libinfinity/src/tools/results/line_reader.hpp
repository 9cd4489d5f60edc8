#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

namespace infinity {

/// Reads a text file a line at a time, as UTF-8, whichever way it was saved: UTF-8 with or without a byte
/// order mark, UTF-16 or UTF-32; LF, CRLF or CR. Whatever goes wrong is thrown as a Refusal.
class LineReader {
 public:
  /// `-` is standard input.
  explicit LineReader(const std::string& path);

  /// False at the end of the file.
  bool next(std::string& line);

  /// False if the file ended before the last line did.
  bool line_ended() const { return line_ended_; }

  /// The last line's place, as `file:line`.
  std::string place() const;

 private:
  bool fill();

  /// Whether that many bytes lie ahead; at most one more than the last time.
  bool has(std::size_t count);

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::string buffer_;
  std::size_t start_ = 0;  ///< of what has not been given out yet
  bool line_ended_ = false;
  std::uint64_t line_number_ = 0;
};

}  // namespace infinity
