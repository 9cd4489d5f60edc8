#pragma once

#include <string>
#include <string_view>

namespace infinity::cli {

/// A file that appears whole or not at all: it is written under another name beside the place that its path
/// leads to, through any symbolic links, and then renamed. Devices, pipes and `-` take the bytes as they
/// come. Whatever goes wrong is thrown as the Failure for status 3.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);

  /// Hands what has been written to the system.
  void flush();

  /// Puts the file in its place. What is written after that is appended to it there.
  void publish();

  /// Like `publish`, unless something is in its place already; returns whether it did.
  bool publish_if_absent();

 private:
  void open_draft();
  void finish_draft();
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;  ///< the path with its links followed
  std::string draft_;   ///< empty if there is none, or no longer
  int descriptor_ = -1;
  std::string buffer_;
};

/// Whether writing to the path would mix with what is printed.
bool is_standard_output(const std::string& path);

/// Whether writing to one would destroy, or mix with, the other. They need not exist.
bool is_same_file(const std::string& a, const std::string& b);

}  // namespace infinity::cli
