#include "server/page.hpp"

#include <fstream>
#include <map>

#include "server/crypto.hpp"

namespace sapper::server {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_page_bytes = 64 << 20;

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; "
    "style-src 'self'; img-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'";

const char* content_type(const fs::path& file) {
  static const std::map<std::string, const char*> types = {{".css", "text/css; charset=utf-8"},
                                                           {".html", "text/html; charset=utf-8"},
                                                           {".ico", "image/x-icon"},
                                                           {".js", "text/javascript; charset=utf-8"},
                                                           {".json", "application/json"},
                                                           {".png", "image/png"},
                                                           {".svg", "image/svg+xml"},
                                                           {".txt", "text/plain; charset=utf-8"},
                                                           {".wasm", "application/wasm"},
                                                           {".webmanifest", "application/manifest+json"}};
  const auto found = types.find(file.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

}  // namespace

std::optional<fs::path> find_page() {
  std::error_code error;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  if (error) return std::nullopt;
  for (const char* place : {"share/sapper/web", "web"}) {
    if (fs::exists(prefix / place / "index.html", error)) return prefix / place;
  }
  return std::nullopt;
}

Result<Page> Page::load(const fs::path& folder) {
  if (!fs::exists(folder / "index.html")) {
    return refuse("no-page", "There is no index.html in " + folder.string() + ".");
  }
  Page page;
  std::uintmax_t total = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string path = "/" + entry.path().lexically_relative(folder).generic_string();
    if (entry.is_symlink() || !entry.is_regular_file() || path.contains("/.")) continue;
    total += entry.file_size();
    if (total > max_page_bytes) {
      return refuse("page-too-large", "The page in " + folder.string() + " is larger than 64 MiB.");
    }
    auto bytes = std::make_shared<std::string>(entry.file_size(), '\0');
    if (!std::ifstream(entry.path(), std::ios::binary).read(bytes->data(), std::ssize(*bytes))) {
      return refuse("unreadable", "Cannot read " + entry.path().string() + ".");
    }
    page.files_[path] = {bytes, '"' + digest(*bytes) + '"'};
  }
  return page;
}

Response Page::answer(const Request& request) const {
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  const auto plain = files_.find(path);
  if (plain == files_.end()) return not_found_response();
  if (request.method != "GET") return wrong_method_response("GET, HEAD");

  const auto packed = request.accepts_gzip ? files_.find(path + ".gz") : files_.end();
  const File& file = (packed == files_.end() ? plain : packed)->second;
  // A name under assets/ holds a hash of the file's contents.
  const char* caching = path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  Response response{200,
                    {{"Cache-Control", caching},
                     {"ETag", file.etag},
                     {"Vary", "Accept-Encoding"},
                     {"Content-Security-Policy", content_policy},
                     {"Referrer-Policy", "no-referrer"}}};
  if (request.if_none_match.contains(file.etag)) {
    response.status = 304;
    return response;
  }
  response.headers.emplace_back("Content-Type", content_type(path));
  if (packed != files_.end()) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = file.bytes;
  return response;
}

}  // namespace sapper::server
