#include "sapper/formats/mines_id.hpp"

#include <algorithm>
#include <charconv>

#include "sapper/formats/link_text.hpp"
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

/// A saved game has a line "KEY     :LENGTH:VALUE" for each of its parts.
std::string_view saved_value(std::string_view text, std::string_view key) {
  for (Lines lines(text); lines.next();) {
    const std::size_t colon = lines.text().find(':');
    if (colon == std::string_view::npos || !same_word(trimmed(lines.text().substr(0, colon)), key)) continue;
    return lines.text().substr(lines.text().find(':', colon + 1) + 1);
  }
  return {};
}

bool is_saved_game(std::string_view text) { return same_word(trimmed(text).substr(0, 9), "savefile:"); }

/// The ID alone, whether it stands in a saved game, in a link or by itself.
std::string bare_id(std::string_view text) {
  if (is_saved_game(text)) {
    return lower_case(std::string(saved_value(text, "params")).append(":").append(saved_value(text, "desc")));
  }
  // Mail and chat programs break a long ID into lines.
  std::string id = lower_case(without_spaces(text));
  if (!id.contains("://") && !id.contains(".html#")) return id;
  id.erase(0, std::min(id.find('#'), id.size() - 1) + 1);
  return percent_decoded(id.substr(0, id.find_first_of(">)\"")));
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
  constexpr std::size_t within_bytes = 1 << 10;
  if (is_saved_game(text)) return true;
  Lines lines(text.substr(0, within_bytes));
  if (!lines.next()) return false;
  std::string_view line = lines.text();
  // In "1: 0 1 H" the colon follows the name of a row.
  const std::string id = bare_id(take_word(line));
  text = id;
  const std::size_t end = text.find_first_not_of("0123456789xna");
  if (!take_number(text) || end == std::string::npos || end + 1 == id.size()) return false;
  // In a row of cells, such as "01#2#", the sign may be that of a covered one.
  const bool seed = id[end] == '#' && !id.substr(end + 1).contains('#') && id.find_first_of("xn") < end;
  return id[end] == ':' || seed;
}

Result<MinesId> read_mines_id(std::string_view text) {
  const bool saved = is_saved_game(text);
  if (saved && !same_word(saved_value(text, "game"), "mines")) {
    return refuse_id("this is a saved game of another of Simon Tatham's puzzles");
  }
  const std::string id = bare_id(text);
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
  // A game that began from a pasted ID is saved with a count that the program made up for its size.
  if (!saved && mines && *mines != layout->board().mines)
    return refuse_id("the board has another number of mines");
  if (start && layout->is_mine(*start)) return refuse_id("the first cell is a mine, so the ID is damaged");
  return MinesId{std::move(*layout), start};
}

}  // namespace sapper
