#include "cli/code_page.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

namespace sapper::cli {

const char* const usual_code_page = "GB18030";

std::optional<std::string> to_utf8(std::string bytes, const std::string& code_page) {
  iconv_t opened = iconv_open("UTF-8", code_page.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  constexpr std::string_view replacement = "\uFFFD";
  constexpr std::size_t most_growth = 16;
  std::string output(most_growth * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = output.data();
  std::size_t unread = bytes.size();
  std::size_t room = output.size();
  while (iconv(converter.get(), &from, &unread, &to, &room) == static_cast<std::size_t>(-1) && unread > 0) {
    to += replacement.copy(to, replacement.size());
    room -= replacement.size();
    ++from;
    --unread;
  }
  // Some code pages hold a letter back in case an accent follows.
  iconv(converter.get(), nullptr, nullptr, &to, &room);
  output.resize(to - output.data());
  return output;
}

}  // namespace sapper::cli
