#include "sapper/generator/dealer.hpp"

namespace sapper {

Result<DealtBoard> deal(const GameSpec& spec, std::uint64_t seed, Cell first, const Progress& progress) {
  const Deal request = normalized(spec).deal_request(seed, first);
  // The request goes first, since its limits are those of the cell that was really chosen.
  if (auto possible = check(request); !possible) return std::unexpected(possible.error());
  if (auto possible = check(spec); !possible) return std::unexpected(possible.error());
  if (!spec.no_guess) {
    auto layout = deal(request);
    if (!layout) return std::unexpected(layout.error());
    return DealtBoard{*std::move(layout)};
  }
  auto board = deal_no_guess(request, spec.grade, progress);
  if (!board) return std::unexpected(board.error());
  return DealtBoard{std::move(board->layout), board->method, board->grade};
}

}  // namespace sapper
