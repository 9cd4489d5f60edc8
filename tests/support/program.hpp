#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/files.hpp"

namespace infinity::test {

using Words = std::vector<std::string>;

struct Outcome {
  int status = 0;  ///< the exit status, or minus the signal that killed it
  std::string out;
  std::string err;
  long peak_kilobytes = 0;  ///< of resident memory, when it was last seen running
};

struct Surroundings {
  std::string out_path;              ///< where standard output goes instead of into `Outcome::out`
  bool terminal = false;             ///< both streams go to one terminal, and from there into `Outcome::out`
  Words environment;                 ///< NAME=VALUE; of the test's own it gets only the sanitizers' options
  std::string program = "infinity";  ///< one of the build's, or an absolute path
};

/// The `infinity` program, running in a folder.
class Process {
 public:
  Process(const std::filesystem::path& folder, const Words& arguments, const Surroundings& surroundings = {});

  /// Kills it, if nobody has waited for it.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void signal(int number) const;

  /// Polls until the condition holds. It throws if that takes a minute.
  static void wait_until(const std::function<bool()>& condition);

  /// Waits until it would print its results so far on Ctrl-C.
  void wait_until_playing() const;

  /// `wait` still gives its outcome.
  bool has_ended() const;

  Outcome wait();

 private:
  /// A line of its status in /proc, as a number; 0 if there is none.
  unsigned long status_field(const std::string& name, int base) const;

  ScratchFolder streams_;
  pid_t id_ = 0;
  int terminal_ = -1;
};

/// A scratch folder in which to run the program as a user would.
class Shell : public ScratchFolder {
 public:
  Outcome run(const Words& arguments, const Surroundings& surroundings = {}) const {
    return Process(path(), arguments, surroundings).wait();
  }

  /// Its standard output. It throws unless the status is 0.
  std::string output(const Words& arguments) const;

  std::string read(const std::string& name) const { return read_file(path() / name); }

  /// The names in the folder, hidden ones too, sorted.
  Words files() const;
};

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words lines_of(const std::string& text);

}  // namespace infinity::test
