#include "cli/files.hpp"

#include <sys/stat.h>

#include <array>

#include "cli/open_file.hpp"
#include "sapper/formats/limits.hpp"

namespace sapper::cli {

std::string_view shown_name(std::string_view path) {
  return path == standard_input ? "standard input" : path;
}

bool file_exists(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0;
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

}  // namespace sapper::cli
