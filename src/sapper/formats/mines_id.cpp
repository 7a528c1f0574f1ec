#include "sapper/formats/mines_id.hpp"

#include <algorithm>
#include <charconv>

#include "sapper/formats/mine_list.hpp"
#include "sapper/formats/sha1.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

/// Unmasking hashes half of the board for every 160 cells, so its work grows with the area squared.
constexpr int max_id_cells = 512 * 512;

std::unexpected<Error> refuse_id(const std::string& what) {
  return refuse("bad-game-id", "Mines game ID: " + what + ".");
}

bool take_letter(std::string_view& text, char letter) {
  if (!text.starts_with(letter)) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{}) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

/// Mail and chat programs break a long ID into lines.
std::string without_spaces(std::string_view text) {
  std::string joined;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) joined += word;
  return lower_case(joined);
}

Result<std::string> bytes_of_hex(std::string digits) {
  if (digits.size() % 2 != 0) digits += '0';
  std::string bytes;
  for (const char* at = digits.data(); *at != '\0'; at += 2) {
    unsigned char byte = 0;
    if (std::from_chars(at, at + 2, byte, 16).ptr != at + 2) break;
    bytes += static_cast<char>(byte);
  }
  if (bytes.size() * 2 != digits.size()) return refuse_id("the board has a character that is no hex digit");
  return bytes;
}

void mix_in_stream(std::string& target, const std::string& seed) {
  std::string stream;
  for (int counter = 0; stream.size() < target.size(); ++counter)
    stream += sha1(seed + std::to_string(counter));
  for (std::size_t i = 0; i < target.size(); ++i) target[i] = static_cast<char>(target[i] ^ stream[i]);
}

std::string unmasked(const std::string& bits, int cells) {
  std::string front = bits.substr(0, bits.size() / 2);
  std::string back = bits.substr(front.size());
  mix_in_stream(back, front);
  if (cells % 8 != 0) back.back() = static_cast<char>(back.back() & 0xff00 >> cells % 8);
  mix_in_stream(front, back);
  return front + back;
}

Result<Layout> read_id_layout(std::string_view text, Size size) {
  const bool masked = take_letter(text, 'm');
  if (!masked) take_letter(text, 'u');
  const std::size_t digits = (size.area() + 3) / 4;
  if (text.size() != digits) {
    return refuse_id("the board needs " + std::to_string(digits) + " hex digits, but has " +
                     std::to_string(text.size()));
  }
  const auto bits = bytes_of_hex(std::string(text));
  if (!bits) return std::unexpected(bits.error());
  Layout layout = from_mine_bits(size, masked ? unmasked(*bits, size.area()) : *bits);
  if (layout.board().safe_cells() == 0) return refuse_id("every cell is a mine");
  return layout;
}

}  // namespace

bool looks_like_mines_id(std::string_view text) {
  text = trimmed(text);
  if (!take_number(text)) return false;
  const std::size_t end = text.find_first_not_of("0123456789xnaXNA");
  return end != std::string_view::npos && (text[end] == ':' || text[end] == '#');
}

Result<MinesId> read_mines_id(std::string_view text) {
  const std::string id = without_spaces(text);
  text = id;
  const auto width = take_number(text);
  const auto height = take_letter(text, 'x') ? take_number(text) : width;
  const auto mines = take_letter(text, 'n') ? take_number(text) : std::nullopt;
  take_letter(text, 'a');
  if (text.starts_with('#') || text.starts_with(":r")) {
    return refuse("no-layout-in-id", "This game ID holds no board. Copy the game ID after the first click.");
  }
  if (!width || !height || !take_letter(text, ':')) return refuse_id("it must begin like \"9x9:\"");
  const auto board = make_board(*width, *height, 0);
  if (!board) return std::unexpected(board.error());
  if (board->size.area() > max_id_cells) {
    return refuse_id("the board may have at most " + std::to_string(max_id_cells) + " cells");
  }

  std::optional<Cell> start;
  if (text.contains(',')) {
    const auto col = take_number(text);
    const auto row = take_letter(text, ',') ? take_number(text) : std::nullopt;
    if (!col || !row || !take_letter(text, ',')) return refuse_id("the first cell must read like \"7,8,\"");
    start = Cell{*col, *row};
    if (!board->size.contains(*start)) return refuse_id("the first cell is outside the board");
  }
  auto layout = read_id_layout(text, board->size);
  if (!layout) return std::unexpected(layout.error());
  if (mines && *mines != layout->board().mines) return refuse_id("the board has another number of mines");
  if (start && layout->is_mine(*start)) return refuse_id("the first cell is a mine, so the ID is damaged");
  return MinesId{std::move(*layout), start};
}

}  // namespace sapper
