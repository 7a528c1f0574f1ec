#include "cli/code_page.hpp"

#include <windows.h>

#include <cstdlib>

namespace sapper::cli {

const char* const usual_code_page = "CP936";

std::optional<std::string> to_utf8(std::string bytes, const std::string& code_page) {
  // Windows knows its code pages by number, as in "CP932" or "windows-1251".
  const UINT number = std::atoi(code_page.c_str() + code_page.find_last_not_of("0123456789") + 1);
  if (IsValidCodePage(number) == 0) return std::nullopt;
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(MultiByteToWideChar(number, 0, bytes.data(), bytes.size(), wide.data(), wide.size()));
  std::string text(3 * wide.size(), '\0');
  text.resize(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), wide.size(), text.data(), text.size(), nullptr, nullptr));
  return text;
}

}  // namespace sapper::cli
