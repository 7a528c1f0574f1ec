#include "sapper/generator/dealer.hpp"

#include "sapper/generator/practice.hpp"
#include "sapper/generator/stalls.hpp"
#include "sapper/umpire/umpire.hpp"

namespace sapper {
namespace {

bool is_dealt_at_random(const GameSpec& spec) {
  return !spec.no_guess && spec.stalls == 0 && !spec.practice.any();
}

}  // namespace

Result<DealtBoard> deal(const GameSpec& spec, std::uint64_t seed, Cell first, const Progress& progress) {
  const Deal request = normalized(spec).deal_request(seed, first);
  // The request goes first, since its limits are those of the cell that was really chosen.
  if (auto possible = check(request); !possible) return std::unexpected(possible.error());
  if (auto possible = check(spec); !possible) return std::unexpected(possible.error());
  if (spec.practice.any()) return generator::deal_for_practice(spec, seed, first, progress);
  if (spec.stalls != 0) {
    auto hard = deal_with_stalls(request, spec.stalls, spec.grade, progress);
    if (!hard) return std::unexpected(hard.error());
    return DealtBoard{std::move(hard->board.layout), hard->board.method, hard->board.grade, hard->stalls};
  }
  if (is_dealt_at_random(spec)) {
    auto layout = deal(request);
    if (!layout) return std::unexpected(layout.error());
    return DealtBoard{*std::move(layout)};
  }
  auto board = deal_no_guess(request, spec.grade, progress);
  if (!board) return std::unexpected(board.error());
  return DealtBoard{std::move(board->layout), board->method, board->grade};
}

Result<void> try_dealing(const GameSpec& spec, const Progress& progress) {
  const GameSpec plain = normalized(spec);
  const Cell centre = spec.board.size.centre();
  std::vector<Deal> requests{plain.deal_request(0, centre)};
  if (auto possible = check(requests.front()); !possible) return possible;
  if (auto possible = check(spec); !possible) return possible;
  if (spec.practice.any()) {
    constexpr int thrift = 4;
    const auto board =
        generator::deal_for_practice(spec, 0, centre, progress, generator::practice_steps / thrift);
    return board ? Result<void>() : std::unexpected(board.error());
  }
  // On a larger board the first cell hardly matters, and each deal takes long.
  constexpr int most_cells_tried_often = 10'000;
  if (spec.board.size.area() <= most_cells_tried_often && spec.stalls == 0) {
    for (const Cell first : {Cell{0, 0}, Cell{centre.col, 0}, Cell{0, centre.row}, centre}) {
      requests.push_back(plain.deal_request(requests.size(), first));
    }
  }
  if (plain.no_guess && spec.stalls == 0) return generator::try_no_guess(requests, spec.grade, progress);
  for (const Deal& request : requests) {
    const auto board = deal(spec, request.seed, request.first, progress);
    if (!board) return std::unexpected(board.error());
  }
  return {};
}

Session new_session(const GameSpec& spec, Controls controls) {
  return Session(Replay{spec.board, normalized(spec).rules, controls});
}

Result<void> deal_and_play(Session& session, const GameSpec& spec, std::uint64_t seed,
                           const Progress& progress) {
  session.set_umpire(umpire_event);
  session.work();
  const std::optional<Cell> first = session.awaited_cell();
  if (!first) return {};
  auto dealt = deal_into(session, spec, seed, *first, progress);
  if (!dealt) session.cancel_first_click();
  session.work();
  return dealt;
}

Result<void> deal_into(Session& session, const GameSpec& spec, std::uint64_t seed, Cell first,
                       const Progress& progress) {
  auto board = deal(spec, seed, first, progress);
  if (!board) return std::unexpected(board.error());
  return session.set_layout(std::move(board->layout), normalized(spec).origin(seed, first), 0);
}

Result<void> SeededGame::open(Cell cell) {
  if (!game_.can_open(cell)) return {};
  if (game_.layout() == nullptr) {
    if (auto dealt = deal_for(cell); !dealt) return dealt;
    game_.set_layout(dealt_);
  }
  if (!umpire_move(game_, {&cell, 1}, seed_).undecided) game_.open(cell);
  return {};
}

Result<void> SeededGame::deal_for(Cell first) {
  if (dealt_.use_count() != 1) dealt_ = std::make_shared<Layout>();
  if (is_dealt_at_random(spec_)) return deal_over(*dealt_, spec_.deal_request(seed_, first));
  auto board = deal(spec_, seed_, first);
  if (!board) return std::unexpected(board.error());
  *dealt_ = std::move(board->layout);
  return {};
}

}  // namespace sapper
