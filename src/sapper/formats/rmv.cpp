#include "sapper/formats/rmv.hpp"

#include "sapper/formats/mine_list.hpp"
#include "sapper/formats/numbered_modes.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

class RmvReader {
 public:
  explicit RmvReader(std::string_view file) : reader_("RMV", file) {}

  Result<Recording> read() {
    read_header();
    enter(program_, "the program section");
    read_program();
    enter(player_, "the player section");
    if (reader_.left() > 0 && reader_.u16() > 0) replay().player.bytes = reader_.counted();
    enter(board_, "the board section");
    recording_.set_played_at(std::int64_t{reader_.u32()} * 1000);
    recording_.set_layout(read_mine_list(reader_, {{reader_.u8(), reader_.u8()}, reader_.u16()}));
    enter(properties_, "the property section");
    read_properties();
    enter(extensions_, "the extension section");
    read_extensions();
    enter(pre_flags_, "the pre-flag section");
    read_pre_flags();
    enter(events_, "the event section");
    read_events();
    enter(checksum_, "the checksum");
    return reader_.result(std::move(recording_));
  }

 private:
  struct Section {
    std::size_t offset = 0;
    std::size_t length = 0;
  };

  Replay& replay() { return recording_.replay; }
  void enter(Section section, std::string_view name) { reader_.begin(name, section.offset, section.length); }

  void read_header() {
    if (reader_.bytes(4) != "*rmv") reader_.fail("the file does not begin with \"*rmv\"", 4);
    const int version = reader_.u16();
    if (version != 1 && version != 2) reader_.fail("version " + std::to_string(version) + " is unknown", 2);
    recording_.version = std::to_string(version);
    second_version_ = version == 2;
    if (second_version_) reader_.bytes(2);  // The program's number and version.
    reader_.u32();                          // The file's size, which version 2 states wrongly.
    std::size_t offset = second_version_ ? 30 : 28 + reader_.u16();
    const auto next = [&](std::size_t length) {
      return Section{std::exchange(offset, offset + length), length};
    };
    for (Section* section : {&program_, &player_, &board_, &pre_flags_, &properties_}) {
      *section = next(reader_.u16());
    }
    extensions_ = next(second_version_ ? reader_.u16() : 0);
    events_ = next(reader_.u32());
    checksum_ = next(reader_.u16());
  }

  void read_program() {
    constexpr std::string_view release = "Release ";
    std::string_view text = reader_.rest();
    const std::size_t at = text.find(release);
    if (!text.starts_with("Vienna") || at == std::string_view::npos) {
      replay().program = trimmed(text);
    } else {
      text.remove_prefix(at + release.size());
      replay().program = "Viennasweeper " + std::string(take_word(text));
    }
  }

  void read_properties() {
    replay().controls.question_marks = reader_.u8() != 0;
    reader_.u8();  // Played without flags.
    reader_.check(set_numbered_mode(recording_, reader_.u8()));
    reader_.u8();  // The level.
    if (second_version_) {
      reader_.u16();  // The 3BV.
      replay().cell_px = reader_.u8();
      if (replay().cell_px == 0) reader_.fail("the cell size is 0", 1);
    } else {
      replay().player.code_page = reader_.left() == 0 || reader_.u8() != 1;
    }
  }

  void read_extensions() {
    for (int count = reader_.left() > 0 ? reader_.u16() : 0; count > 0 && reader_.ok(); --count) {
      const std::string_view name = reader_.counted();
      const std::string_view value = reader_.counted();
      if (name == "clone_name") replay().program = value;
    }
  }

  void read_pre_flags() {
    for (int count = reader_.left() > 0 ? reader_.u16() : 0; count > 0 && reader_.ok(); --count) {
      const Cell cell{reader_.u8(), reader_.u8()};
      if (!replay().board.size.contains(cell)) reader_.fail("a flag lies outside the board", 2);
      reader_.check(
          recording_.add({0, EventKind::pre_flag, cell.col * replay().cell_px, cell.row * replay().cell_px}));
    }
  }

  void read_events() {
    constexpr int last_pointer_code = 7;
    constexpr int small_move = 28;
    constexpr int pointer_event_bytes = 9;
    recording_.expect_events(reader_.left() / pointer_event_bytes);
    while (reader_.ok()) {
      const int code = reader_.u8();
      if (code >= 1 && code <= last_pointer_code) {
        read_pointer_event(static_cast<EventKind>(code - 1));
      } else if (code == small_move && second_version_) {
        read_small_move();
      } else if ((code >= 9 && code <= 14) || (code >= 18 && code <= 27)) {
        reader_.bytes(2);  // What a cell shows.
      } else if (code >= 15 && code <= 17) {
        return;
      } else if (code == 0 && !second_version_) {
        reader_.u32();  // An obsolete clock record.
      } else {
        reader_.fail("event code " + std::to_string(code) + " is unknown", 1);
      }
    }
  }

  void read_pointer_event(EventKind kind) {
    // Version 1 counts from the corner of the window.
    constexpr int window_left = 12;
    constexpr int window_top = 56;
    pointer_.time_ms = reader_.u24();
    pointer_.kind = kind;
    reader_.u8();  // The held buttons.
    pointer_.x = second_version_ ? reader_.i16() : reader_.u16() - window_left;
    pointer_.y = second_version_ ? reader_.i16() : reader_.u16() - window_top;
    add_pointer_event();
  }

  void read_small_move() {
    const auto signed_nibble = [](int nibble) { return nibble < 8 ? nibble : nibble - 16; };
    pointer_.time_ms += reader_.u8();
    pointer_.kind = EventKind::move;
    const int steps = reader_.u8();
    pointer_.x += signed_nibble(steps >> 4);
    pointer_.y += signed_nibble(steps & 15);
    add_pointer_event();
  }

  void add_pointer_event() {
    // The recording starts with the release that opens the first cell, so its press is supplied.
    if (!std::exchange(pressed_, true)) {
      reader_.check(recording_.add({pointer_.time_ms, EventKind::left_down, pointer_.x, pointer_.y}));
    }
    reader_.check(recording_.add(pointer_));
  }

  ByteReader reader_;
  Recording recording_;
  bool second_version_ = false;
  Section program_, player_, board_, pre_flags_, properties_, extensions_, events_, checksum_;
  Event pointer_;
  bool pressed_ = false;
};

}  // namespace

bool looks_like_rmv(std::string_view file) { return file.starts_with("*rmv"); }

Result<Recording> read_rmv(std::string_view file) { return RmvReader(file).read(); }

}  // namespace sapper
