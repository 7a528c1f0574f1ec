#include <windows.h>

#include <filesystem>
#include <system_error>

#include "cli/files.hpp"
#include "cli/open_file.hpp"

namespace sapper::cli {
namespace {

std::unexpected<Error> refuse_by_last_error() {
  const DWORD cause = GetLastError();
  if (cause == ERROR_ALREADY_EXISTS) return refuse_existing_file();
  return refuse("cannot-write",
                "Cannot write it: " + std::system_category().message(static_cast<int>(cause)) + ".");
}

Result<void> fill(HANDLE file, std::string_view bytes) {
  DWORD written = 0;
  if (WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == 0 ||
      FlushFileBuffers(file) == 0) {
    return refuse_by_last_error();
  }
  return {};
}

}  // namespace

Result<void> write_file(const std::string& path, std::string_view bytes, bool replace) {
  // From a plain string, a path would take each byte for a character.
  const std::filesystem::path target(std::u8string(path.begin(), path.end()));
  const auto draft = target.parent_path() / (".sapper-" + std::to_string(GetCurrentProcessId()));
  HANDLE file =
      CreateFileW(draft.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return refuse_by_last_error();
  Result<void> written = fill(file, bytes);
  CloseHandle(file);
  if (written && MoveFileExW(draft.c_str(), target.c_str(), replace ? MOVEFILE_REPLACE_EXISTING : 0) == 0) {
    written = refuse_by_last_error();
  }
  DeleteFileW(draft.c_str());
  return written;
}

}  // namespace sapper::cli
