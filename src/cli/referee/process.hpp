#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <string_view>

namespace sapper::cli {

/// A shell command that runs with pipes to this program. When this goes, so does all that the command
/// started.
class Process {
 public:
  /// Unless `show_errors`, its standard error is kept from the terminal. Throws if no shell can be started.
  Process(const std::string& command, bool show_errors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits up to `patience` for something to do, and does it: writes from the front of `input` and removes
  /// that, and appends a bounded amount to `output`. False once the command has closed its output.
  bool exchange(std::string_view& input, std::string& output, std::chrono::milliseconds patience);

  /// After `exchange` has returned false: how it ended, such as "exit status 1", and its last words.
  std::string epitaph();

 private:
  class Descriptor {
   public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    void reset(int number = -1);
    /// Negative if it is closed, which `poll` passes over.
    int number() const { return number_; }

   private:
    int number_ = -1;
  };

  static void make_pipe(Descriptor& read_end, Descriptor& write_end);
  static bool read_some(Descriptor& from, std::string& into);
  void read_errors();
  /// Returns its wait status.
  int end(std::chrono::milliseconds grace);

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string last_errors_;
};

}  // namespace sapper::cli
