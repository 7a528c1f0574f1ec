#include "sapper/formats/mbf.hpp"

#include "sapper/formats/mine_list.hpp"

namespace sapper {

bool looks_like_mbf(std::string_view file) {
  return file.size() >= 4 && file.size() == 4 + 2 * big_endian(file.substr(2, 2));
}

Result<Layout> read_mbf(std::string_view file) {
  ByteReader reader("MBF", file);
  Layout layout = read_mine_list(reader, {{reader.u8(), reader.u8()}, reader.u16()});
  if (reader.left() > 0) reader.fail("the file goes on after the mine list");
  return reader.result(std::move(layout));
}

Result<std::string> write_mbf(const Layout& layout) {
  if (auto fits = check_binary_size(layout.size(), "MBF"); !fits) return std::unexpected(fits.error());
  std::string file;
  put_number(file, layout.size().width, 1);
  put_number(file, layout.size().height, 1);
  put_number(file, layout.board().mines, 2);
  layout.mines().for_each([&](Cell cell) {
    put_number(file, cell.col, 1);
    put_number(file, cell.row, 1);
  });
  return file;
}

}  // namespace sapper
