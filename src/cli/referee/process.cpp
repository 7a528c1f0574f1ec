#include "cli/referee/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace sapper::cli {
namespace {

using namespace std::chrono_literals;

/// Time to end by itself, and perhaps write its files, once its input is closed.
constexpr auto grace_to_end = 200ms;
constexpr std::size_t kept_error_bytes = 400;

}  // namespace

void Process::Descriptor::reset(int number) {
  if (number_ >= 0) close(number_);
  number_ = number;
}

void Process::make_pipe(Descriptor& read_end, Descriptor& write_end) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  read_end.reset(ends[0]);
  write_end.reset(ends[1]);
}

Process::Process(const std::string& command, bool show_errors) {
  // Another thread's command must not inherit these pipes before they are marked.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  // Writing to a command that has ended must be an error, and not the end of this program.
  std::signal(SIGPIPE, SIG_IGN);

  std::array<Descriptor, 3> theirs;
  make_pipe(theirs[STDIN_FILENO], input_);
  make_pipe(output_, theirs[STDOUT_FILENO]);
  if (!show_errors) make_pipe(errors_, theirs[STDERR_FILENO]);
  for (const Descriptor* ours : {&input_, &output_, &errors_}) {
    if (ours->number() >= 0) fcntl(ours->number(), F_SETFL, O_NONBLOCK);
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < std::ssize(theirs); ++stream) {
    if (theirs[stream].number() >= 0)
      posix_spawn_file_actions_adddup2(&actions, theirs[stream].number(), stream);
  }
  // In a process group of its own, all that it starts can be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  sigset_t as_usual;
  sigemptyset(&as_usual);
  sigaddset(&as_usual, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &as_usual);

  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&id_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a shell");
}

Process::~Process() {
  if (id_ != 0) end(grace_to_end);
}

/// False if there was nothing to read. Closes `from` at its end.
bool Process::read_some(Descriptor& from, std::string& into) {
  if (from.number() < 0) return false;
  std::array<char, 1 << 16> chunk;
  const ssize_t count = read(from.number(), chunk.data(), chunk.size());
  if (count > 0) into.append(chunk.data(), count);
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) from.reset();
  return count > 0;
}

void Process::read_errors() {
  read_some(errors_, last_errors_);
  if (last_errors_.size() > kept_error_bytes) last_errors_.erase(0, last_errors_.size() - kept_error_bytes);
}

bool Process::exchange(std::string_view& input, std::string& output, std::chrono::milliseconds patience) {
  std::array<pollfd, 3> waits{{{input.empty() ? -1 : input_.number(), POLLOUT},
                               {output_.number(), POLLIN},
                               {errors_.number(), POLLIN}}};
  if (poll(waits.data(), waits.size(), static_cast<int>(patience.count())) <= 0) return output_.number() >= 0;
  if (waits[0].revents != 0) {
    const ssize_t count = write(input_.number(), input.data(), input.size());
    if (count > 0) input.remove_prefix(count);
    if (count < 0 && errno == EPIPE) input_.reset();
  }
  if (waits[1].revents != 0) read_some(output_, output);
  if (waits[2].revents != 0) read_errors();
  return output_.number() >= 0;
}

int Process::end(std::chrono::milliseconds grace) {
  input_.reset();
  output_.reset();
  // It is not reaped yet, so that its number cannot pass to a stranger before the group is ended.
  const auto has_ended = [&] {
    siginfo_t child{};
    return waitid(P_PID, id_, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid != 0;
  };
  for (auto waited = 0ms; waited < grace && !has_ended(); ++waited) std::this_thread::sleep_for(1ms);
  kill(-id_, SIGKILL);
  // It may have left its group.
  kill(id_, SIGKILL);
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return status;
}

std::string Process::epitaph() {
  const int status = end(5 * grace_to_end);
  read_errors();
  std::string_view words = last_errors_;
  words = words.substr(0, words.find_last_not_of(" \r\n") + 1);
  words.remove_prefix(words.find_last_of('\n') + 1);
  return fmt::format("{} {}{}{}", WIFEXITED(status) ? "exit status" : "signal",
                     WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status), words.empty() ? "" : ": ",
                     words);
}

}  // namespace sapper::cli
