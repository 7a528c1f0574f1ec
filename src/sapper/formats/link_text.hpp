#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/layout.hpp"

// The text of links: as they are pasted, out of HTML or Markdown and with escapes, and the data in them.

namespace sapper {

/// "%2C" becomes ",". A percent sign that begins no escape stays.
std::string percent_decoded(std::string_view text);

/// The value of `name` in the link's query, decoded.
std::optional<std::string> link_parameter(std::string_view link, const std::string& name);

inline constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Counts from the highest bit of the first letter. The letters are all of `base64url`.
bool bit_among(std::string_view letters, std::size_t bit);

/// What follows "#layout=": a bit a cell, row by row, in as many letters of `base64url` as hold them.
std::string packed_layout(const Layout& layout);
Result<Layout> unpacked_layout(std::string_view letters, Board board);

}  // namespace sapper
