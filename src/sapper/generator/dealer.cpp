#include "sapper/generator/dealer.hpp"

#include "sapper/generator/stalls.hpp"

namespace sapper {

Result<DealtBoard> deal(const GameSpec& spec, std::uint64_t seed, Cell first, const Progress& progress) {
  const Deal request = normalized(spec).deal_request(seed, first);
  // The request goes first, since its limits are those of the cell that was really chosen.
  if (auto possible = check(request); !possible) return std::unexpected(possible.error());
  if (auto possible = check(spec); !possible) return std::unexpected(possible.error());
  if (spec.stalls != 0) {
    auto hard = deal_with_stalls(request, spec.stalls, spec.grade, progress);
    if (!hard) return std::unexpected(hard.error());
    return DealtBoard{std::move(hard->board.layout), hard->board.method, hard->board.grade, hard->stalls};
  }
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
