#pragma once

#include <string>
#include <string_view>

namespace infinity::cli {

/// A file that appears whole or not at all: it is written under another name beside the place that its path
/// leads to, through any symbolic links, and then renamed. Devices, pipes and `-` take the bytes as they
/// come. A path that leads to an input is thrown as the Failure for status 2, and whatever else goes wrong as
/// that for status 3.
///
/// The file is locked for as long as this object lives. So a second run that wants the same path is refused,
/// and a draft that nobody has locked was left by a killed run: opening a file removes those in its folder.
class OutputFile {
 public:
  enum class Purpose { Ordinary, RenewLog };

  explicit OutputFile(std::string path, Purpose purpose = Purpose::Ordinary);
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
  bool create_draft(const std::string& draft);
  void finish_draft();
  void discard();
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
