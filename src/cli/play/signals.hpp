#pragma once

#include <csignal>
#include <string_view>

namespace sapper::cli {

/// While it lives, no signal that can be caught leaves the terminal in the game's modes. One that asks the
/// program to end or to stop is only noted, so that the game can be saved first.
class TerminalSignals {
 public:
  /// Remembers the terminal's settings as they are now.
  TerminalSignals();
  TerminalSignals(const TerminalSignals&) = delete;
  TerminalSignals& operator=(const TerminalSignals&) = delete;
  ~TerminalSignals();

  /// What a crash writes to the terminal.
  static void set_farewell(std::string_view bytes);

  /// The signal that asked the program to end, or 0.
  static int ending();
  static bool take_stop_request();
  /// Returns once the shell has let the program go on.
  static void stop();
};

/// Puts those signals and a change of size off until `wait_for_input`, so that none comes between a look at
/// them and the wait.
class DeferredSignals {
 public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals();

  /// A negative time has no end. False if the terminal is gone.
  bool wait_for_input(int wait_ms) const;

 private:
  sigset_t before_{};
};

}  // namespace sapper::cli
