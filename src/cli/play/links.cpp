#include "cli/play/links.hpp"

#include <stb_image.h>

#include <ranges>

#include "sapper/formats/limits.hpp"
#include "sapper/formats/link_text.hpp"
#include "sapper/formats/replay_file.hpp"
#include "sapper/game/link.hpp"

namespace sapper::cli {
namespace {

std::vector<LinkParameter> parameters_of(std::string_view link) {
  if (link.contains('?')) link.remove_prefix(link.find('?') + 1);
  std::string query(link);
  std::ranges::replace(query, '#', '&');
  std::vector<LinkParameter> parameters;
  for (const auto part : std::views::split(query, '&')) {
    std::string_view text(part.begin(), part.end());
    if (text.starts_with("amp;")) text.remove_prefix(4);
    const std::size_t sign = std::min(text.find('='), text.size());
    parameters.push_back(
        {std::string(text.substr(0, sign)), percent_decoded(text.substr(std::min(sign + 1, text.size())))});
  }
  return parameters;
}

/// As it stands at the end of a zlib stream, where stb does not check it.
std::string adler_checksum(std::string_view bytes) {
  constexpr unsigned modulus = 65'521;
  unsigned low = 1;
  unsigned high = 0;
  for (const unsigned char byte : bytes) {
    low = (low + byte) % modulus;
    high = (high + low) % modulus;
  }
  return {static_cast<char>(high >> 8), static_cast<char>(high), static_cast<char>(low >> 8),
          static_cast<char>(low)};
}

Result<Replay> unpacked_replay(std::string_view letters) {
  std::string packed(letters.size() * 6 / 8, '\0');
  for (std::size_t bit = 0; bit < 8 * packed.size(); ++bit) {
    if (bit_among(letters, bit)) packed[bit / 8] = static_cast<char>(packed[bit / 8] | 0x80 >> bit % 8);
  }
  constexpr std::size_t best_deflation = 1'032;
  std::string file(std::min(best_deflation * packed.size(), max_file_bytes), '\0');
  const int size = stbi_zlib_decode_buffer(file.data(), static_cast<int>(file.size()), packed.data(),
                                           static_cast<int>(packed.size()));
  file.resize(std::max(size, 0));
  if (size > 0 && packed.ends_with(adler_checksum(file))) return read_replay_file(file);
  return refuse("damaged-link", "This link is cut short or damaged. Ask for it again, or for a file.");
}

}  // namespace

bool is_game_link(std::string_view text) {
  return text.contains("://") || text.contains("board=") || text.contains("level=") ||
         text.contains("replay=");
}

Result<Sitting> linked_sitting(std::string_view link) {
  const std::vector<LinkParameter> parameters = parameters_of(link);
  const auto named = [&](std::string_view name) {
    return std::ranges::find(parameters, name, &LinkParameter::name);
  };
  if (named("board") == parameters.end() && named("level") == parameters.end()) {
    return refuse("bad-link-option",
                  "This link holds no board, level or replay. A game that is on a server must be saved as a "
                  "file first.");
  }
  const Result<GameLink> read = read_link(parameters);
  if (!read) return std::unexpected(read.error());
  const auto& [spec, first, seed] = *read;
  const auto packed = named("layout");
  if (packed == parameters.end()) {
    if (!seed) return new_sitting(spec);
    return dealt_sitting(spec, seed, first.value_or(spec.board.size.centre()));
  }
  Result<Layout> layout = unpacked_layout(packed->value, spec.board);
  if (!layout) return std::unexpected(layout.error());
  Sitting sitting =
      sitting_on({spec.board, spec.rules, {}, std::make_shared<const Layout>(*std::move(layout))}, first);
  sitting.spec = spec;
  return sitting;
}

std::optional<Result<Replay>> linked_replay(std::string_view link) {
  const std::vector<LinkParameter> parameters = parameters_of(link);
  const auto found = std::ranges::find(parameters, "replay", &LinkParameter::name);
  if (found == parameters.end()) return std::nullopt;
  // Mail programs break long lines, and the full stop or bracket of a sentence gets copied with its link.
  std::string text = found->value;
  std::erase_if(text, [](unsigned char letter) { return letter <= ' '; });
  const std::size_t dot = text.find_first_not_of("0123456789");
  const bool has_version = dot != 0 && dot != std::string::npos && text[dot] == '.';
  if (has_version && !text.starts_with("1.")) return refuse("newer-link", "This link needs a newer Sapper.");
  const std::string_view data = has_version ? std::string_view(text).substr(dot + 1) : "";
  return unpacked_replay(data.substr(0, data.find_first_not_of(base64url)));
}

}  // namespace sapper::cli
