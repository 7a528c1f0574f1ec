#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <string>
#include <system_error>

#include "sapper/board/error.hpp"

// What reading files shares with each system's way of writing them.

namespace sapper::cli {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

inline std::unexpected<Error> refuse_by_errno(const std::string& verb) {
  return refuse("cannot-" + verb, "Cannot " + verb + " it: " + std::generic_category().message(errno) + ".");
}

inline std::unexpected<Error> refuse_existing_file() {
  return refuse("file-exists", "The file exists. Use --force to replace it.");
}

}  // namespace sapper::cli
