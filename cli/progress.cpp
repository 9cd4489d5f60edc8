#include "progress.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <fmt/format.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "log.hpp"
#include "output_file.hpp"
#include "system.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

constexpr double seconds_between_draws = 0.1;
constexpr std::size_t bar_width = 20;

std::string time_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

std::string rate_text(double rate) {
  return rate < 10 ? fmt::format("{:.2g}", rate) : with_commas(static_cast<std::uint64_t>(rate));
}

std::size_t line_width() {
  const std::size_t width = terminal_width(standard_error);
  return width > 0 ? width : 80;
}

bool rows_go_to_terminal(const Arguments& arguments) {
  return is_terminal(standard_output) && is_standard_output(arguments.text("--out").value_or(""));
}

}  // namespace

Progress::Progress(const Arguments& arguments)
    : execution_(cli::execution(arguments)),
      visible_(is_terminal(standard_error) && !is_quiet() && !rows_go_to_terminal(arguments)) {
  execution_.progress = [this](std::uint64_t done, std::uint64_t expected) { update(done, expected); };
}

Progress::~Progress() {
  erase();
}

double Progress::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::update(std::uint64_t done, std::uint64_t expected) {
  done_ = done;
  if (!visible_ || elapsed_seconds() < drawn_at_ + seconds_between_draws) return;
  drawn_at_ = elapsed_seconds();
  expected = std::max(expected, done);
  const double rate = static_cast<double>(done) / drawn_at_;
  const std::string filled(done * bar_width / std::max<std::uint64_t>(expected, 1), '#');
  std::string line = fmt::format("[{:-<{}}] {} of {} matches, {}/s, {} left", filled, bar_width,
                                 with_commas(done), with_commas(expected), rate_text(rate),
                                 time_text(done > 0 ? static_cast<double>(expected - done) / rate : 0));
  line.resize(std::min(line.size(), line_width() - 1));  // a line that wraps cannot be redrawn
  std::fputs(("\r" + line + "\x1b[K").c_str(), stderr);
}

void Progress::erase() {
  if (drawn_at_ > 0) std::fputs("\r\x1b[K", stderr);
  drawn_at_ = 0;
}

void Progress::finish() {
  erase();
  const double seconds = elapsed_seconds();
  if (done_ > 0) {
    log_note(fmt::format("Played {} in {:.2f} s, {} a second.", match_count(done_), seconds,
                         rate_text(static_cast<double>(done_) / seconds)));
  }
}

}  // namespace infinity::cli
