#include "wasm/bridge.hpp"

#include <array>
#include <new>

extern "C" __attribute__((import_module("page"), import_name("progress"))) void page_progress(double share);
extern "C" __attribute__((import_module("page"), import_name("out_of_memory"))) void page_out_of_memory();

namespace sapper::wasm {
namespace {

/// The page names the buffers by these numbers.
enum Buffer : std::uint8_t { request, request_bytes, reply, reply_bytes };

std::array<std::string, 4> buffers;

// The page throws out of the module, since C++ cannot here.
[[gnu::constructor]] void report_failed_allocations() { std::set_new_handler(page_out_of_memory); }

Result<Json> answer_request(Result<Json> (*answer)(Fields&)) {
  const auto json = parse_json(buffers[request]);
  if (!json) return json;
  Fields fields(*json);
  return answer(fields);
}

}  // namespace

SAPPER_EXPORT(buffer_resize) void buffer_resize(int buffer, std::size_t size) {
  // Not resize(): a large buffer should give its memory back.
  std::string(size, '\0').swap(buffers[buffer]);
}
SAPPER_EXPORT(buffer_address) char* buffer_address(int buffer) { return buffers[buffer].data(); }
SAPPER_EXPORT(buffer_size) std::size_t buffer_size(int buffer) { return buffers[buffer].size(); }

SAPPER_CALL(ping) { return Json(); }

void serve(Result<Json> (*answer)(Fields&)) {
  buffer_resize(reply_bytes, 0);
  const auto result = answer_request(answer);
  buffers[reply] = to_text(result ? Json{{"value", *result}} : Json(result.error()));
  buffer_resize(request_bytes, 0);
}

std::string_view bytes_in() { return buffers[request_bytes]; }

void bytes_out(std::string bytes) { buffers[reply_bytes] = std::move(bytes); }

void report_progress(double share) { page_progress(share); }

}  // namespace sapper::wasm
