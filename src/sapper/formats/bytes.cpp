#include "sapper/formats/bytes.hpp"

#include <algorithm>

namespace sapper {

void ByteReader::begin(std::string_view part, std::size_t offset, std::size_t length) {
  if (!ok()) return;
  part_ = part;
  end_ = file_.size();
  offset_ = std::min(offset, end_);
  if (offset > end_ || length > left()) {
    run_out();
  } else {
    end_ = offset + length;
  }
}

std::string_view ByteReader::until(char end_mark) {
  const std::size_t length = rest().find(end_mark);
  if (length == std::string_view::npos) return run_out();
  return bytes(length + 1).substr(0, length);
}

std::string_view ByteReader::run_out() {
  if (!ok()) return {};
  if (end_ == file_.size()) {
    fail_at("truncated-file", end_, "the file ends inside " + std::string(part_));
  } else {
    fail_at("damaged-file", end_, std::string(part_) + " is too short for what it holds");
  }
  return {};
}

void ByteReader::fail(const std::string& what, std::size_t back) {
  fail_at("damaged-file", offset_ - back, what);
}

void ByteReader::fail(Error error) {
  if (ok()) fault_ = std::move(error);
  end_ = offset_;
}

void ByteReader::fail_at(std::string code, std::size_t offset, const std::string& what) {
  fail({std::move(code),
        std::string(format_) + ", offset " + std::to_string(offset) + ": " + what + ".",
        {{"offset", offset}}});
}

}  // namespace sapper
