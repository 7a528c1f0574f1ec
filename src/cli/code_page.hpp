#pragma once

#include <optional>
#include <string>

namespace sapper::cli {

/// Of the Chinese players, whose files are the most.
extern const char* const usual_code_page;

/// Bytes that do not decode become U+FFFD. Nothing if this system does not know the code page.
std::optional<std::string> to_utf8(std::string bytes, const std::string& code_page);

}  // namespace sapper::cli
