#include "cli/play/signals.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <tuple>

namespace sapper::cli {
namespace {

constexpr std::array noted_signals{SIGINT, SIGTERM, SIGHUP, SIGTSTP};
constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGABRT,
                                   SIGTRAP, SIGQUIT, SIGXCPU, SIGXFSZ};

volatile std::sig_atomic_t ending_signal = 0;
volatile std::sig_atomic_t stop_requested = 0;
termios settings_before{};
std::array<struct sigaction, NSIG> actions_before{};
std::array<char, 256> farewell{};
std::size_t farewell_size = 0;

void give_back_and_die(int number) {
  std::ignore = write(STDOUT_FILENO, farewell.data(), farewell_size);
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &settings_before);
  sigaction(number, &actions_before[number], nullptr);
  raise(number);
}

void note_signal(int number) {
  if (number == SIGTSTP) {
    stop_requested = 1;
  } else if (number == SIGINT && ending_signal == SIGINT) {
    // A second Ctrl-C does not wait for work that cannot be called off.
    give_back_and_die(number);
  } else {
    ending_signal = number;
  }
}

void catch_signal(int number, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  sigaction(number, &action, &actions_before[number]);
}

/// The handler of an overflow needs a stack of its own.
void provide_signal_stack() {
  static std::array<char, 1 << 16> room;
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
  stack.ss_sp = room.data();
  stack.ss_size = room.size();
  stack.ss_flags = 0;
  sigaltstack(&stack, nullptr);
}

}  // namespace

TerminalSignals::TerminalSignals() {
  tcgetattr(STDIN_FILENO, &settings_before);
  provide_signal_stack();
  for (const int number : noted_signals) catch_signal(number, note_signal);
  for (const int number : fatal_signals) catch_signal(number, give_back_and_die);
}

TerminalSignals::~TerminalSignals() {
  for (const int number : noted_signals) sigaction(number, &actions_before[number], nullptr);
  for (const int number : fatal_signals) sigaction(number, &actions_before[number], nullptr);
}

void TerminalSignals::set_farewell(std::string_view bytes) {
  farewell_size = bytes.copy(farewell.data(), farewell.size());
}

int TerminalSignals::ending() { return ending_signal; }

bool TerminalSignals::take_stop_request() {
  if (stop_requested == 0) return false;
  stop_requested = 0;
  return true;
}

void TerminalSignals::stop() {
  sigaction(SIGTSTP, &actions_before[SIGTSTP], nullptr);
  raise(SIGTSTP);
  catch_signal(SIGTSTP, note_signal);
}

DeferredSignals::DeferredSignals() {
  sigset_t deferred;
  sigemptyset(&deferred);
  for (const int number : noted_signals) sigaddset(&deferred, number);
  sigaddset(&deferred, SIGWINCH);
  pthread_sigmask(SIG_BLOCK, &deferred, &before_);
}

DeferredSignals::~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

bool DeferredSignals::wait_for_input(int wait_ms) const {
  pollfd terminal{STDIN_FILENO, POLLIN, 0};
  const timespec time{wait_ms / 1000, wait_ms % 1000 * 1'000'000L};
  ppoll(&terminal, 1, wait_ms < 0 ? nullptr : &time, &before_);
  return (terminal.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

}  // namespace sapper::cli
