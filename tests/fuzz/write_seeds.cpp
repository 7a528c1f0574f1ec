// Writes FOLDER/FORMAT/ with small valid files of each format.

#include <filesystem>
#include <fstream>

#include "support/made_files.hpp"

int main(int argc, char** argv) {
  using namespace sapper;
  if (argc != 2) return 2;
  auto files = test::made_replay_files();
  files["board.mbf"] = write_mbf(*test::made_game().layout).value();
  files["position.mine"] = "4x3x2\n01HH\n01FH\n01HH\n";
  files["json.mine"] = R"({"mines": 1, "rows": ["1.", ".."]})";
  files["masked.mines-id"] = "9x9:7,8,mc0d6254bc6da9d1f40490";
  Random random(1);
  for (int i = 0; i < 4; ++i) {
    const Replay game = test::any_game(random, false);
    files["random" + std::to_string(i) + ".sapper"] = write_replay_file(game);
    files["random" + std::to_string(i) + ".evf"] = write_evf(game).value();
  }
  for (const auto& [name, bytes] : files) {
    const auto folder = std::filesystem::path(argv[1]) / name.substr(name.rfind('.') + 1);
    std::filesystem::create_directories(folder);
    std::ofstream(folder / name, std::ios::binary) << bytes;
  }
}
