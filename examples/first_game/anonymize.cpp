// Reads a .sapper file from standard input, and writes it again without the player's name.

#include <iostream>
#include <iterator>
#include <sapper/formats/replay_file.hpp>

int main() {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  auto replay = sapper::read_replay_file(text);
  if (!replay) {
    std::cerr << replay.error().message << '\n';
    return 1;
  }
  replay->player = {};
  std::cout << sapper::write_replay_file(*replay);
}
