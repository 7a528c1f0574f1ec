// Writes FOLDER/FORMAT/ with small valid files of each format.

#include <filesystem>
#include <fstream>

#include "support/drawn_skins.hpp"
#include "support/made_files.hpp"

int main(int argc, char** argv) {
  using namespace sapper;
  if (argc != 2) return 2;
  auto files = test::made_replay_files();
  files["board.mbf"] = write_mbf(*test::made_game().layout).value();
  files["position.mine"] = "4x3x2\n01HH\n01FH\n01HH\n";
  files["json.mine"] = R"({"mines": 1, "rows": ["1.", ".."]})";
  files["masked.mines-id"] = "9x9:7,8,mc0d6254bc6da9d1f40490";
  files["saved.mines-id"] = "SAVEFILE:3:any\nGAME    :5:Mines\nPARAMS  :5:4x4n3\nDESC    :9:0,0,u1009\n";
  files["link.mines-id"] = "https://example.org/mines.html#4x4%3A0%2C0%2Cu1009";
  files["small.board-link"] = "https://example.org/#/zini?b=44&m=204G";
  files["drawn.layout"] = "4x4/3  seed 1  first 0,0\n. . 1 *\n. . 1 1\n1 1 1 1\n* 1 1 *\n";
  files["blanks.positions"] = "4x3\n 1HH\n 1FH\n 1HH\n\n1 mine left\n";
  files["labels.positions"] = "   a b c d\n  ---------\n1 | . 1 # #\n2 | . 1 * #\n3 | . 1 # #\n";
  files["sheet.positions"] = "My game,,,\n0.0,1.0,,\n0,1,\"F\",\n\n0;1;H\n0;1;H\n";
  files["emoji.positions"] = "Mines: 2\n:zero::one:⬜⬜\n０１🚩⬜\n";
  files["json.positions"] = R"([{"rows": [[0, 1, -1], [0, 1, "F"]]}, {"layout": ["..*"], "first": [0, 0]}])";
  Random random(1);
  for (int i = 0; i < 4; ++i) {
    const Replay game = test::any_game(random, false);
    files["random" + std::to_string(i) + ".sapper"] = write_replay_file(game);
    files["random" + std::to_string(i) + ".evf"] = write_evf(game).value();
  }
  for (const auto style : {test::Skin::Style::bevelled, test::Skin::Style::tiled}) {
    const Size screen{74, 90};
    const auto rgba = test::Skin(style, random)
                          .screenshot(test::partly_played({{4, 4}, 3}, random), screen, 12, random)
                          .canvas.rgba();
    std::string& grey = files["skin" + std::to_string(static_cast<int>(style)) + ".picture"] =
        static_cast<char>(screen.width);
    for (std::size_t green = 1; green < rgba.size(); green += Image::channels)
      grey += static_cast<char>(rgba[green]);
  }
  for (const auto& [name, bytes] : files) {
    const auto folder = std::filesystem::path(argv[1]) / name.substr(name.rfind('.') + 1);
    std::filesystem::create_directories(folder);
    std::ofstream(folder / name, std::ios::binary) << bytes;
  }
}
