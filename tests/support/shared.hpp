#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace sapper::test {

/// Public reference data, which may or may not lie beside the checkout. Tests that need it skip without it.
inline std::filesystem::path shared_dir() {
  return std::filesystem::path(SAPPER_SOURCE_DIR).parent_path() / "shared";
}

inline std::filesystem::path fixture_dir() {
  return std::filesystem::path(SAPPER_SOURCE_DIR) / "tests" / "fixtures";
}

inline std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace sapper::test
