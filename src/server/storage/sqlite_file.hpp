#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace sapper::server {

/// Keeps an SQLite file from being mixed with the write-ahead log of another. SQLite cannot tell whose log
/// lies beside a file, and plays it over a backup that was copied there, which corrupts that.
///
/// So whoever first opens the file writes a random stamp into it and into FILE-lock, which all its users
/// hold. This object must outlive the process's connections: closing any descriptor of the file drops their
/// locks.
class SqliteFile {
 public:
  /// Throws `DatabaseError`.
  explicit SqliteFile(const std::string& path);
  SqliteFile(const SqliteFile&) = delete;
  SqliteFile& operator=(const SqliteFile&) = delete;
  ~SqliteFile();

  /// True if no other process uses the file. Then none can until `share`.
  bool take_alone() const;
  /// Only while alone, before any connection. Sets aside a log that is surely another file's, and throws if
  /// that is in doubt.
  void check_log() const;
  /// Only while alone. Without a stamp, any log is trusted.
  void record_stamp(std::optional<std::int32_t> stamp) const;
  void share() const;

  /// From now on the file must stay the one that it is.
  void watch();
  /// Ends the process, since even closing a connection would write the old log into the new file.
  void stop_if_replaced() const;
  /// Also throws if the file is gone.
  void check() const;

 private:
  /// Whether the file is in WAL mode, which a backup is not, and its stamp.
  using Marks = std::pair<bool, std::int32_t>;

  static Marks marks_of(int descriptor);

  /// With links resolved, as SQLite does to name the log.
  std::string path_;
  int lock_ = -1;
  int watched_ = -1;
  ino_t inode_ = 0;
  Marks marks_;
};

/// Gives a file the owner of another, if this process may. An operator's `sudo` must not lock the server out.
void copy_owner(const std::string& from, const std::string& to);

}  // namespace sapper::server
