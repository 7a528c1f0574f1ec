// Positions as text.

#include "json/position_text.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/mine.hpp"
#include "wasm/position_bytes.hpp"

namespace sapper::wasm {

SAPPER_CALL(read_position) {
  const auto mines = fields.has("mines") ? std::optional(fields.integer("mines")) : std::nullopt;
  if (bytes_in().size() > max_file_bytes) return refuse_file_size(max_file_bytes);
  return fields.result(send_position(fields.take(read_first_position(bytes_in(), mines))));
}

SAPPER_CALL(write_position) {
  const Position position = receive_position(fields);
  if (fields.status()) bytes_out(write_mine(position));
  return fields.result(Json::object());
}

}  // namespace sapper::wasm
