#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <tuple>

#include "cli/files.hpp"
#include "cli/open_file.hpp"

namespace sapper::cli {
namespace {

/// Puts off the signals that end the program, for as long as a draft would be left behind.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int number : endings) sigaddset(&held, number);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  static constexpr std::array endings{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ};

  sigset_t before_{};
};

/// mkstemp makes a private file. This one should be like the file that it replaces, or any new one.
void copy_access(int descriptor, const std::string& path) {
  const mode_t mask = umask(0);
  umask(mask);
  struct stat old{};
  const bool replaces = stat(path.c_str(), &old) == 0;
  // Only root may give a file away, but anyone may keep its group.
  if (replaces && fchown(descriptor, old.st_uid, old.st_gid) != 0)
    std::ignore = fchown(descriptor, -1, old.st_gid);
  fchmod(descriptor, replaces ? old.st_mode & 07777 : 0666 & ~mask);
}

Result<void> fill(const OpenFile& file, std::string_view bytes) {
  const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0;
  // A pipe or a device has nothing to sync.
  if (!written || (fsync(fileno(file.get())) != 0 && errno != EINVAL)) return refuse_by_errno("write");
  return {};
}

/// Where a chain of symbolic links ends, whether a file is there or not.
Result<std::string> followed(std::filesystem::path path) {
  constexpr int most_links = 40;
  for (int i = 0; i < most_links; ++i) {
    std::error_code no_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
    if (no_link) return path.string();
    path = path.parent_path() / target;
  }
  errno = ELOOP;
  return refuse_by_errno("write");
}

Result<void> move_into_place(const std::string& draft, const std::string& path, bool replace) {
  // Unlike a rename, a link fails if the name is taken. Some file systems have no links.
  if (!replace && link(draft.c_str(), path.c_str()) == 0) return {};
  if (!replace && std::filesystem::exists(std::filesystem::symlink_status(path))) {
    return refuse_existing_file();
  }
  if (std::rename(draft.c_str(), path.c_str()) != 0) return refuse_by_errno("write");
  return {};
}

}  // namespace

Result<void> write_file(const std::string& path, std::string_view bytes, bool replace) {
  if (std::error_code unseen; replace && std::filesystem::is_other(path, unseen)) {
    return fill(OpenFile(std::fopen(path.c_str(), "wb")), bytes);
  }
  const auto target = replace ? followed(path) : path;
  if (!target) return std::unexpected(target.error());
  const HeldSignals held;
  std::string draft = std::filesystem::path(*target).replace_filename(".sapper-XXXXXX").string();
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) return refuse_by_errno("write");
  copy_access(descriptor, *target);
  auto written = fill(OpenFile(fdopen(descriptor, "wb")), bytes);
  if (written) written = move_into_place(draft, *target, replace);
  unlink(draft.c_str());
  return written;
}

}  // namespace sapper::cli
