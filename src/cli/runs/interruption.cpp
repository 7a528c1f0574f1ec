#include "cli/runs/interruption.hpp"

#include <atomic>
#include <csignal>

namespace sapper::cli {
namespace {

std::atomic<bool> was_interrupted = false;

void note_interruption(int signal) {
  was_interrupted = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void defer_interruptions() {
  const auto defer = [](int signal) {
    // What nohup has switched off stays off.
    if (std::signal(signal, note_interruption) == SIG_IGN) std::signal(signal, SIG_IGN);
  };
  defer(SIGINT);
  defer(SIGTERM);
#ifdef SIGHUP
  defer(SIGHUP);
#endif
}

bool interrupted() { return was_interrupted; }

}  // namespace sapper::cli
