#include "server/storage/sqlite_file.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "server/storage/sql_values.hpp"

namespace sapper::server {
namespace {

// In SQLite's file header.
constexpr off_t write_version_offset = 18;
constexpr off_t user_version_offset = 60;
constexpr char wal_write_version = 2;

int open_or_throw(const std::string& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw DatabaseError(path + ": " + std::generic_category().message(errno));
  return descriptor;
}

}  // namespace

SqliteFile::SqliteFile(const std::string& path)
    : path_(std::filesystem::canonical(path)), lock_(open_or_throw(path_ + "-lock", O_RDWR | O_CREAT)) {
  copy_owner(path_, path_ + "-lock");
}

SqliteFile::~SqliteFile() {
  if (watched_ >= 0) close(watched_);
  close(lock_);
}

bool SqliteFile::take_alone() const { return flock(lock_, LOCK_EX | LOCK_NB) == 0; }

void SqliteFile::share() const { flock(lock_, LOCK_SH); }

SqliteFile::Marks SqliteFile::marks_of(int descriptor) {
  char write_version = 0;
  std::uint32_t stamp = 0;
  const bool whole = pread(descriptor, &write_version, 1, write_version_offset) == 1 &&
                     pread(descriptor, &stamp, sizeof stamp, user_version_offset) == sizeof stamp;
  return {whole && write_version == wal_write_version, ntohl(stamp)};
}

void SqliteFile::check_log() const {
  const std::string log = path_ + "-wal";
  if (!std::filesystem::exists(log) || std::filesystem::is_empty(log)) return;
  const int file = open_or_throw(path_, O_RDONLY);
  const auto [logged, stamp] = marks_of(file);
  close(file);
  if (!logged) {
    std::filesystem::rename(log, log + ".stale");
    std::fprintf(stderr, "sapper: The database file has been replaced. The old one's log is now %s.stale.\n",
                 log.c_str());
  } else if (std::int32_t recorded = 0; std::ifstream(path_ + "-lock") >> recorded && recorded != stamp) {
    throw DatabaseError(
        "the file has been replaced, but a -wal file lies beside it. Delete the -wal file if it "
        "is the old database's, or the -lock file if it came with the new one");
  }
}

void SqliteFile::record_stamp(std::optional<std::int32_t> stamp) const {
  const std::string text = stamp ? std::to_string(*stamp) + "\n" : "";
  if (ftruncate(lock_, 0) != 0 || pwrite(lock_, text.data(), text.size(), 0) < 0 || fsync(lock_) != 0) {
    throw DatabaseError("its -lock file cannot be written");
  }
}

void SqliteFile::watch() {
  watched_ = open_or_throw(path_, O_RDONLY);
  struct stat facts{};
  fstat(watched_, &facts);
  inode_ = facts.st_ino;
  marks_ = marks_of(watched_);
}

void SqliteFile::check() const {
  // SQLite would carry on in a file that has been deleted, and what it wrote there would be lost.
  if (access(path_.c_str(), F_OK) != 0) throw DatabaseError("the file is gone");
  stop_if_replaced();
}

void SqliteFile::stop_if_replaced() const {
  struct stat facts{};
  if (watched_ < 0 || stat(path_.c_str(), &facts) != 0) return;
  if (facts.st_ino == inode_ && marks_of(watched_) == marks_) return;
  std::fprintf(stderr, "sapper: %s was replaced while in use. Stopping, so as not to damage the new file.\n",
               path_.c_str());
  std::_Exit(1);
}

void copy_owner(const std::string& from, const std::string& to) {
  struct stat facts{};
  if (geteuid() != 0 || stat(from.c_str(), &facts) != 0) return;
  [[maybe_unused]] const int failed = lchown(to.c_str(), facts.st_uid, facts.st_gid);
}

}  // namespace sapper::server
