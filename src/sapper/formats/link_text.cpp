#include "sapper/formats/link_text.hpp"

#include <charconv>

namespace sapper {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escape = text.size() >= 3 && text.front() == '%' &&
                        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

std::optional<std::string> link_parameter(std::string_view link, const std::string& name) {
  for (const char* lead : {"?", "&", "&amp;"}) {
    const std::string key = lead + name + "=";
    if (const std::size_t at = link.find(key); at != std::string_view::npos) {
      link.remove_prefix(at + key.size());
      return percent_decoded(link.substr(0, link.find_first_of("&#>)]\"")));
    }
  }
  return std::nullopt;
}

}  // namespace sapper
