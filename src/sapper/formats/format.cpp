#include "sapper/formats/format.hpp"

#include "sapper/formats/avf.hpp"
#include "sapper/formats/board_link.hpp"
#include "sapper/formats/evf.hpp"
#include "sapper/formats/mbf.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/mines_id.hpp"
#include "sapper/formats/mvf.hpp"
#include "sapper/formats/rawvf.hpp"
#include "sapper/formats/rmv.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {

std::optional<Format> format_of_name(std::string_view file_name) {
  const std::size_t dot = file_name.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  return from_name<Format>(lower_case(file_name.substr(dot + 1)));
}

std::optional<Format> format_of_bytes(std::string_view file) {
  if (looks_like_rmv(file)) return Format::rmv;
  if (looks_like_mbf(file)) return Format::mbf;
  if (trimmed(file).starts_with('{')) return Format::sapper;
  if (looks_like_avf(file)) return Format::avf;
  if (looks_like_mvf(file)) return Format::mvf;
  if (looks_like_evf(file)) return Format::evf;
  if (looks_like_rawvf(file)) return Format::rawvf;
  if (has_mine_header(file)) return Format::mine;
  if (looks_like_board_link(file)) return Format::board_link;
  if (looks_like_mines_id(file)) return Format::mines_id;
  return std::nullopt;
}

}  // namespace sapper
