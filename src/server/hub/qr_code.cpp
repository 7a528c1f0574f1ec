#include "server/hub/qr_code.hpp"

#include <fmt/core.h>
#include <qrencode.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "sapper/board/bit_grid.hpp"

namespace sapper::server {
namespace {

/// With the light margin that scanners need.
BitGrid dark_squares(const std::string& text) {
  constexpr int margin = 4;
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
  if (!code) throw std::runtime_error("the text does not fit a QR code");
  const Size size{code->width, code->width};
  BitGrid dark({size.width + 2 * margin, size.height + 2 * margin});
  for_each_cell(size.bounds(), [&](Cell cell) {
    if ((code->data[size.index(cell)] & 1) != 0) dark.add({cell.col + margin, cell.row + margin});
  });
  return dark;
}

}  // namespace

std::string qr_svg(const std::string& text) {
  const BitGrid dark = dark_squares(text);
  std::string path;
  dark.for_each([&](Cell cell) { path += fmt::format("M{} {}h1v1h-1z", cell.col, cell.row); });
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<path fill="#fff" d="M0 0h{0}v{0}H0z"/><path d="{1}"/></svg>)",
      dark.size().width, path);
}

std::vector<std::string> qr_lines(const std::string& text) {
  constexpr std::array blocks{"█", "▄", "▀", " "};
  const BitGrid dark = dark_squares(text);
  std::vector<std::string> lines;
  for (int row = 0; row < dark.size().height; row += 2) {
    std::string& line = lines.emplace_back();
    for (int col = 0; col < dark.size().width; ++col) {
      line += blocks[(dark.has({col, row}) ? 1 : 0) + (dark.has({col, row + 1}) ? 2 : 0)];
    }
  }
  return lines;
}

}  // namespace sapper::server
