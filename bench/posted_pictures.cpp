// Reads the public pictures beside the checkout, and random crops of them, alone and on a plain page, and
// compares with their labels:
//
//   posted_pictures [CROPS [SEED]]
//
// It names each picture and each crop that went wrong, a crop as ImageMagick's -crop takes it.

#include <cstdio>
#include <nlohmann/json.hpp>

#include "cli/picture_file.hpp"
#include "support/shared.hpp"
#include "support/ticks.hpp"

namespace sapper::test {
namespace {

struct Sample {
  std::string name;
  Bitmap picture;
  PicturedBoard board;
  Odds odds;
};

Position labelled_position(const nlohmann::json& label) {
  std::vector<std::string> rows = label["rows"];
  for (std::string& row : rows) {
    std::ranges::replace_if(row, [](char letter) { return letter == '?' || letter == '*'; }, '.');
  }
  Position position = Position::from_rows(rows, 0).value();
  position.unknown.count = true;
  for (const Side side : {Side::left, Side::right, Side::top, Side::bottom}) {
    const auto sides = label.value("cut_sides", std::vector<std::string>{});
    if (std::ranges::count(sides, names_of(side)[static_cast<int>(side)]) > 0)
      position.unknown.cut.push_back(side);
  }
  for (const auto& cell : label.value("hidden", nlohmann::json::array()))
    position.unknown.doubtful.push_back({cell[0], cell[1]});
  if (label["counter"].is_number() && !label.contains("cut_sides")) {
    position.mines =
        label["counter"].get<int>() + static_cast<int>(std::ranges::count(position.tiles, Tile::flag));
    position.unknown.count = false;
  }
  return position;
}

/// Prints how the reading differs from the label. True if it has the label's size.
bool compare(const Scan& scan, const Position& truth, const std::vector<std::string>& labelled) {
  const Unknowns& unknown = scan.position.unknown;
  const auto sides = [](const Unknowns& of) {
    std::string letters = "-";
    for (const Side side : of.cut) letters += names_of(side)[static_cast<int>(side)][0];
    return letters;
  };
  std::printf("cut %-5s (%-5s) mines %3d (%3d) doubted %3zu%s", sides(unknown).c_str(),
              sides(truth.unknown).c_str(), scan.position.mines, truth.mines, unknown.doubtful.size(),
              scan.lost ? " lost" : "");
  if (scan.position.size != truth.size) {
    std::printf(", OF ANOTHER SIZE: %dx%d\n", scan.position.size.width, scan.position.size.height);
    return false;
  }
  const std::vector<std::string> rows = scan.rows();
  int wrong = 0;
  int silent = 0;
  for_each_cell(truth.size.bounds(), [&](Cell cell) {
    const char label = labelled[cell.row][cell.col];
    const bool hidden = std::ranges::count(truth.unknown.doubtful, cell) > 0;
    if (!hidden && rows[cell.row][cell.col] == (label == '?' ? '.' : label)) return;
    ++wrong;
    silent += std::ranges::count(unknown.doubtful, cell) == 0 ? 1 : 0;
  });
  std::printf(silent > 0  ? ", wrong or hidden %d, SILENTLY %d\n"
              : wrong > 0 ? ", wrong or hidden %d\n"
                          : "\n",
              wrong, silent);
  return true;
}

/// Adds those to `samples` whose cells were found.
void read_folder(const std::filesystem::path& folder, std::vector<Sample>& samples) {
  for (const auto& label : nlohmann::json::parse(read_file(folder / "expected.json"))) {
    const std::string name = label["file"];
    Bitmap picture = cli::decode_picture(read_file(folder / name)).value();
    const auto scan = scan_picture(picture.image());
    std::printf("%-32s", name.c_str());
    if (!scan || label["rows"].is_null()) {
      std::puts(scan ? "READ, WITHOUT A BOARD" : label["rows"].is_null() ? "rightly refused" : "REFUSED");
      continue;
    }
    const Position truth = labelled_position(label);
    if (compare(*scan, truth, label["rows"]) && !name.starts_with("crop-"))
      samples.push_back({name, std::move(picture), {truth, scan->pixels}, analyze(truth)});
  }
}

void read_crops(const std::vector<Sample>& samples, int count, Random random) {
  int false_ticks = 0;
  int with_move = 0;
  int answered = 0;
  int edges = 0;
  for (int i = 0; i < count; ++i) {
    const Sample& sample = samples[i % samples.size()];
    const Rect crop = any_crop(sample.board, sample.picture.size, random);
    const auto scan = scan_crop(sample.picture.image(), crop);
    const Ticks ticks = scan ? check_ticks(*scan, crop, sample.board, sample.odds) : Ticks{};
    const bool has_move = holds_safe_move(sample.board, crop);
    false_ticks += ticks.wrong.empty() ? 0 : 1;
    edges += scan ? check_edges(*scan, crop, sample.board).right : 0;
    with_move += has_move ? 1 : 0;
    answered += has_move && ticks.right > 0 ? 1 : 0;
    if (ticks.wrong.empty() && (!has_move || ticks.right > 0)) continue;
    std::printf("%-10s %s %dx%d+%d+%d\n",
                !ticks.wrong.empty() ? "FALSE"
                : scan               ? "no-tick"
                                     : "refused",
                sample.name.c_str(), crop.width(), crop.height(), crop.left, crop.top);
  }
  std::printf(
      "Of %d crops, %d got a false tick. Of the %d that hold a safe move, %d got one. %d edges were found.\n",
      count, false_ticks, with_move, answered, edges);
}

void read_pasted_crops(const std::vector<Sample>& samples, int count, Random random) {
  int false_ticks = 0;
  int false_edges = 0;
  int found_edges = 0;
  for (int i = 0; i < count; ++i) {
    const Sample& sample = samples[i % samples.size()];
    const Pasted pasted = any_pasted(sample.board, sample.picture.size, random);
    const auto scan = scan_pasted(sample.picture.image(), pasted);
    if (!scan) continue;
    const bool false_tick = !check_ticks(*scan, pasted.page, sample.board, sample.odds).wrong.empty();
    const Edges edges = check_edges(*scan, pasted.page, sample.board);
    false_ticks += false_tick ? 1 : 0;
    false_edges += edges.wrong.empty() ? 0 : 1;
    found_edges += edges.right;
    if (!false_tick && edges.wrong.empty()) continue;
    const auto [crop, page, colour] = pasted;
    std::printf("%-10s %s %dx%d+%d+%d, at +%d+%d on %dx%d of #%02x%02x%02x",
                false_tick ? "FALSE" : "false-edge", sample.name.c_str(), crop.width(), crop.height(),
                crop.left, crop.top, crop.left - page.left, crop.top - page.top, page.width(), page.height(),
                colour[0], colour[1], colour[2]);
    for (const Side side : edges.wrong) std::printf(" %s", std::string(name_of(side)).c_str());
    std::puts("");
  }
  std::printf("Of %d crops on a plain page, %d got a false tick and %d a false edge. %d edges were found.\n",
              count, false_ticks, false_edges, found_edges);
}

}  // namespace
}  // namespace sapper::test

int main(int argc, char** argv) {
  using namespace sapper::test;
  const auto folder = shared_dir() / "pictures";
  if (!std::filesystem::exists(folder)) {
    std::puts("Skipped: the public pictures are not beside the checkout.");
    return 0;
  }
  std::vector<Sample> samples;
  read_folder(folder, samples);
  read_folder(folder / "posted", samples);
  const int crops = argc > 1 ? std::stoi(argv[1]) : 500;
  const sapper::Random random(argc > 2 ? std::stoull(argv[2]) : 1);
  read_crops(samples, crops, random);
  read_pasted_crops(samples, crops, random);
}
