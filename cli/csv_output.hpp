#pragma once

#include <exception>

#include "common_flags.hpp"
#include "interrupt.hpp"
#include "output_file.hpp"

namespace infinity::cli {

/// The `--out` file of a batch or a merge. A study turns what its callbacks throw into a plain error, so
/// this keeps a failed write, with its status, until the study returns.
class CsvOutput {
 public:
  /// `file` is null without `--out`.
  explicit CsvOutput(OutputFile* file) : file_(file) {}

  CsvSink sink() {
    if (file_ == nullptr) return {};
    return [this](std::string_view lines) {
      return attempt([&] {
        if (!published_) stop_if_interrupted();
        file_->write(lines);
        if (published_) file_->flush();
      });
    };
  }

  /// Puts the file in its place. From here on each line is there as soon as it is written.
  void publish() {
    if (file_ != nullptr && !attempt([&] { file_->publish(); })) std::rethrow_exception(failure_);
    published_ = true;
  }

  template <class Value>
  Value accept(StudyResult<Value> result) const {
    if (failure_) std::rethrow_exception(failure_);
    return cli::accept(std::move(result));
  }

 private:
  template <class Write>
  bool attempt(const Write& write) {
    try {
      write();
    } catch (const Failure&) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

  OutputFile* file_;
  bool published_ = false;
  std::exception_ptr failure_;
};

}  // namespace infinity::cli
