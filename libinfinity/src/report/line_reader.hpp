#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

namespace infinity {

/// Reads a text file a line at a time, as UTF-8, whichever way it was saved: UTF-8 with or without a byte
/// order mark, or UTF-16 with one; LF, CRLF or CR. Whatever goes wrong is thrown as a Refusal.
class LineReader {
 public:
  /// `-` is standard input.
  explicit LineReader(const std::string& path);

  /// False at the end of the file.
  bool next(std::string& line);

  /// What ended the last line; empty if the file did.
  const std::string& line_end() const { return line_end_; }

  /// The last line's place, as `file:line`.
  std::string place() const;

 private:
  enum class Encoding { Utf8, Utf16Little, Utf16Big };

  int read_byte();
  int read_utf16_unit();
  bool fill();
  int peek();

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  Encoding encoding_ = Encoding::Utf8;
  std::string decoded_;  ///< read ahead, last byte first
  std::string line_end_;
  std::uint64_t line_number_ = 0;
};

}  // namespace infinity
