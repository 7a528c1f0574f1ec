#include "cli/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <system_error>

#include "sapper/formats/limits.hpp"

namespace sapper::cli {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::unexpected<Error> refuse_by_errno(const std::string& verb) {
  return refuse("cannot-" + verb, "Cannot " + verb + " it: " + std::generic_category().message(errno) + ".");
}

Result<void> fill_and_close(int descriptor, std::string_view bytes) {
  // mkstemp makes a private file; this one should be like any other that the user makes.
  const mode_t mask = umask(0);
  umask(mask);
  fchmod(descriptor, 0666 & ~mask);
  const OpenFile file(fdopen(descriptor, "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0 || fsync(descriptor) != 0) {
    return refuse_by_errno("write");
  }
  return {};
}

Result<void> move_into_place(const std::string& draft, const std::string& path, bool replace) {
  // Unlike a rename, a link fails if the name is taken. Some file systems have no links.
  if (!replace && link(draft.c_str(), path.c_str()) == 0) return {};
  if (!replace && std::filesystem::exists(std::filesystem::symlink_status(path))) {
    return refuse("file-exists", "The file exists. Use --force to replace it.");
  }
  if (std::rename(draft.c_str(), path.c_str()) != 0) return refuse_by_errno("write");
  return {};
}

}  // namespace

std::string_view shown_name(std::string_view path) {
  return path == standard_input ? "standard input" : path;
}

Result<std::string> read_file(const std::string& path, std::size_t max_bytes) {
  const OpenFile opened(path == standard_input ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == standard_input ? stdin : opened.get();
  struct stat status{};
  if (file == nullptr || fstat(fileno(file), &status) != 0) return refuse_by_errno("read");
  if (static_cast<std::size_t>(status.st_size) > max_bytes) return refuse_file_size(max_bytes);

  // A pipe has no size to go by.
  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, 1 << 16> chunk;
  while (std::feof(file) == 0 && std::ferror(file) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file));
    if (bytes.size() > max_bytes) return refuse_file_size(max_bytes);
  }
  if (std::ferror(file) != 0) return refuse_by_errno("read");
  return bytes;
}

Result<void> write_file(const std::string& path, std::string_view bytes, bool replace) {
  std::string draft = std::filesystem::path(path).replace_filename(".sapper-XXXXXX").string();
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) return refuse_by_errno("write");
  auto written = fill_and_close(descriptor, bytes);
  if (written) written = move_into_place(draft, path, replace);
  unlink(draft.c_str());
  return written;
}

}  // namespace sapper::cli
