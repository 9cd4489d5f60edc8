#include "support/program.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace infinity::test {
namespace {

namespace fs = std::filesystem;

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

int open_terminal() {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
    throw std::runtime_error("cannot open a terminal");
  return terminal;
}

std::string drain(int descriptor) {
  std::string bytes;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(descriptor, block.data(), block.size())) > 0;)
    bytes.append(block.data(), count);
  return bytes;
}

std::string read_if_present(const fs::path& path) {
  return fs::exists(path) ? read_file(path) : "";
}

}  // namespace

Process::Process(const fs::path& folder, const Words& arguments, const Surroundings& surroundings) {
  // Every test program is built into the same folder as the real one.
  Words words = Words{fs::read_symlink("/proc/self/exe").replace_filename(surroundings.program)} + arguments;
  Words environment = surroundings.environment;
  for (const std::string name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS", "LD_LIBRARY_PATH"})
    if (const char* value = std::getenv(name.c_str())) environment.push_back(name + "=" + value);
  fs::path out = surroundings.out_path.empty() ? streams_.path() / "out" : fs::path(surroundings.out_path);
  fs::path err = streams_.path() / "err";
  if (surroundings.terminal) {
    terminal_ = open_terminal();
    out = err = ptsname(terminal_);
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT | O_NOCTTY, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT | O_NOCTTY, 0600);
  const int error = posix_spawn(&id_, words[0].c_str(), &actions, nullptr, pointers_to(words).data(),
                                pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + words[0]);
}

Process::~Process() {
  if (id_ != 0) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  if (terminal_ >= 0) close(terminal_);
}

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

void Process::wait_until(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited a minute in vain");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

unsigned long Process::status_field(const std::string& name, int base) const {
  std::ifstream status("/proc/" + std::to_string(id_) + "/status");
  for (std::string line; std::getline(status, line);)
    if (line.starts_with(name + ":")) return std::stoul(line.substr(name.size() + 1), nullptr, base);
  return 0;
}

void Process::wait_until_playing() const {
  // It takes over SIGTERM at the moment when it begins to put off Ctrl-C.
  wait_until([&] { return (status_field("SigCgt", 16) >> (SIGTERM - 1) & 1) != 0; });
}

bool Process::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

Outcome Process::wait() {
  Outcome outcome;
  if (terminal_ >= 0) outcome.out = drain(terminal_);
  // The peak that wait4 reports would include this process's own, which a child inherits until its exec.
  int status = 0;
  while (waitpid(id_, &status, WNOHANG) == 0) {
    outcome.peak_kilobytes = std::max(outcome.peak_kilobytes, static_cast<long>(status_field("VmHWM", 10)));
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  id_ = 0;
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  outcome.out += read_if_present(streams_.path() / "out");
  outcome.err = read_if_present(streams_.path() / "err");
  return outcome;
}

std::string Shell::output(const Words& arguments) const {
  const Outcome outcome = run(arguments);
  if (outcome.status != 0)
    throw std::runtime_error("status " + std::to_string(outcome.status) + ": " + outcome.err);
  return outcome.out;
}

Words Shell::files() const {
  Words names;
  for (const fs::directory_entry& entry : fs::directory_iterator(path()))
    names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

Words lines_of(const std::string& text) {
  Words lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace infinity::test
