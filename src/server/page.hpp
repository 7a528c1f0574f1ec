#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/http/message.hpp"

namespace sapper::server {

/// The built page beside the running program: in a build folder, or in an installed or unpacked package.
std::optional<std::filesystem::path> find_page();

/// The page's files, read once. A request never touches the disk, so nothing else can be reached.
class Page {
 public:
  static Result<Page> load(const std::filesystem::path& folder);

  Response answer(const Request& request) const;

 private:
  struct File {
    std::shared_ptr<const std::string> bytes;
    std::string etag;
  };

  /// By the path in a request.
  std::unordered_map<std::string, File> files_;
};

}  // namespace sapper::server
