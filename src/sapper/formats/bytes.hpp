#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/error.hpp"

// What the binary formats share. All of them are big-endian.

namespace sapper {

constexpr std::uint64_t big_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

/// Appends the lowest `bytes` bytes of the number.
inline void put_number(std::string& file, std::uint64_t number, int bytes) {
  while (bytes-- > 0) file += static_cast<char>(number >> 8 * bytes);
}

/// Reads an untrusted file. The first fault is noted with the format and the offset, and every read after it
/// gives zero or nothing: so read on, and ask `ok()` in each loop and before relying on a value.
class ByteReader {
 public:
  /// `format` is its name in messages.
  ByteReader(std::string_view format, std::string_view file)
      : format_(format), file_(file), end_(file.size()) {}

  /// Names what is read from here on, for messages: "the mine list".
  void begin(std::string_view part) { part_ = part; }
  /// The same for a part that lies at a known place. Reads stop at its end.
  void begin(std::string_view part, std::size_t offset, std::size_t length);

  std::string_view bytes(std::size_t count) {
    if (count > left()) return run_out();
    offset_ += count;
    return {file_.data() + offset_ - count, count};
  }
  int u8() { return number(1); }
  int u16() { return number(2); }
  int i16() { return static_cast<std::int16_t>(u16()); }
  int u24() { return number(3); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(big_endian(bytes(4))); }
  std::uint64_t u64() { return big_endian(bytes(8)); }
  /// Up to that byte, which is passed over.
  std::string_view until(char end_mark);
  std::string_view zero_ended() { return until('\0'); }
  /// As many bytes as a leading byte says.
  std::string_view counted() { return bytes(u8()); }

  std::size_t offset() const { return offset_; }
  std::size_t left() const { return end_ - offset_; }
  /// What is left, without reading it.
  std::string_view rest() const { return file_.substr(offset_, left()); }

  /// Notes damage in the last `back` bytes that were read. `what` is a clause: "the level is 9".
  void fail(const std::string& what, std::size_t back = 0);
  void fail(Error error);
  void check(const Result<void>& status) {
    if (!status) fail(status.error());
  }
  /// Notes that the current part is cut short.
  std::string_view run_out();
  bool ok() const { return !fault_; }
  /// The value, unless there has been a fault.
  template <class T>
  Result<T> result(T value) const {
    if (fault_) return std::unexpected(*fault_);
    return value;
  }

 private:
  /// With its count known where it is called, the compiler needs no loop.
  int number(std::size_t count) {
    if (count <= left()) return static_cast<int>(big_endian(bytes(count)));
    run_out();
    return 0;
  }
  void fail_at(std::string code, std::size_t offset, const std::string& what);

  std::string_view format_;
  std::string_view file_;
  std::string_view part_ = "the header";
  std::size_t offset_ = 0;
  std::size_t end_;
  std::optional<Error> fault_;
};

}  // namespace sapper
