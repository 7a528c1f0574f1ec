#pragma once

#include <optional>
#include <string>
#include <string_view>

// Links as they are pasted: out of HTML or Markdown, and with escapes.

namespace sapper {

/// "%2C" becomes ",". A percent sign that begins no escape stays.
std::string percent_decoded(std::string_view text);

/// The value of `name` in the link's query, decoded.
std::optional<std::string> link_parameter(std::string_view link, const std::string& name);

}  // namespace sapper
