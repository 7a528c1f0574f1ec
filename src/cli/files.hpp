#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sapper/board/error.hpp"

namespace sapper::cli {

/// The file argument that stands for standard input.
inline constexpr std::string_view standard_input = "-";

/// What messages call a file argument.
std::string_view shown_name(std::string_view path);

/// The whole file. One beyond `max_bytes` is refused without being read.
Result<std::string> read_file(const std::string& path, std::size_t max_bytes);

/// The file appears whole or not at all. Unless `replace` is set, one that exists is left alone. Except
/// on Windows, a file that is replaced keeps its mode and its owner, and a symbolic link is followed.
Result<void> write_file(const std::string& path, std::string_view bytes, bool replace);

/// Not by std::filesystem, which on Windows would misread a name outside ASCII.
bool file_exists(const std::string& path);

}  // namespace sapper::cli
