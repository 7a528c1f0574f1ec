// Players on two servers, with delays, repeats, lost connections and restarts, all drawn from a seed.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <deque>

#include "sapper/match/prediction.hpp"
#include "server/rooms/audience.hpp"
#include "server/rooms/dealing.hpp"

namespace sapper::server {
namespace {

template <class T>
T field_of(const Json& json, const char* key) {
  Fields fields(json);
  T value{};
  read_field(fields, key, value);
  EXPECT_TRUE(fields.status()) << key;
  return value;
}

/// Does with its messages what the page does.
struct SimulatedPlayer {
  std::string name;
  ConnectionId connection = 0;
  int server = 0;
  std::deque<Happening> sent;
  std::deque<std::string> inbox;

  int seat = -1;
  int round = 0;
  bool racing = false;
  bool may_play = false;
  /// This connection has brought the board, so moves may be sent on it.
  bool in_step = false;
  std::optional<Prediction> prediction;
  /// Only ever redrawn where the prediction says that it has changed.
  std::vector<Tile> drawn;

  void send(const std::optional<MatchMove>& move) {
    if (move && in_step) sent.emplace_back(events::Move{round, *move});
  }

  void take_board(const Json& message) {
    auto board = MatchBoard::from_image(field_of<BoardImage>(message, "image"));
    ASSERT_TRUE(board);
    std::vector<int> taken = field_of<std::vector<int>>(message, "taken");
    taken.resize(MatchBoard::max_seats);
    if (prediction) {
      prediction->resume(std::move(*board), taken[seat]);
    } else {
      prediction.emplace(std::move(*board), seat, taken[seat]);
    }
    in_step = true;
    for (const MatchMove& move : prediction.value().pending()) send(move);
  }

  void take_update(const Json& message) {
    if (message.contains("room")) {
      const Json& room = message["room"];
      racing = room["settings"]["kind"] == "race";
      const int number = room.contains("round") ? room["round"]["number"].get<int>() : 0;
      if (std::exchange(round, number) != number) prediction.reset();
      may_play = room["stage"] == "playing";
    }
    if (prediction && message.contains("moves"))
      prediction->confirm(field_of<std::vector<SeatedMove>>(message, "moves"));
    for (const Json& part : message.value("parts", Json::array())) {
      if (part["seat"] != seat) continue;
      if (prediction && racing && in_step) prediction->acknowledge(part["taken"].get<int>());
      may_play = may_play && part["fate"] == "playing";
    }
  }

  void read_message() {
    const Json message = Json::parse(inbox.front());
    inbox.pop_front();
    if (message["type"] == "welcome") seat = message["seat"].get<int>();
    if (message["type"] == "update") take_update(message);
    if (message["type"] == "board") take_board(message);
    if (prediction && !may_play) prediction->abandon();
    draw();
  }

  void click(Random& random) {
    if (!prediction || !may_play) return;
    const Game& game = prediction->shown().game();
    const Cell cell = game.board().size.cell(random.below(game.board().size.area()));
    const bool blunders = random.below(25) == 0;
    send(prediction->act(game.layout()->is_mine(cell) == blunders ? Action::dig : Action::flag, cell));
    draw();
  }

  void draw() {
    if (!prediction) return;
    const Game& game = prediction->shown().game();
    drawn.resize(game.board().size.area());
    for_each_cell(prediction->take_changes(),
                  [&](Cell cell) { drawn[game.board().size.index(cell)] = game[cell]; });
  }
};

struct SimulatedServer {
  Room room;
  Audience audience;
  std::size_t applied = 0;
};

class Simulation {
 public:
  Simulation(const RoomSettings& settings, std::uint64_t seed)
      : random_(seed), servers_{{{Room(settings, "host", 0)}, {Room(settings, "host", 0)}}} {
    for (const char* name : {"Ann", "Bob", "Cy", "Dee"})
      connect(players_.emplace_back(SimulatedPlayer{name}));
  }

  void step() {
    now_ms_ += random_.below(40);
    SimulatedPlayer& player = players_[random_.below(4)];
    const int server = random_.below(2);
    const int dice = random_.below(1000);
    if (dice < 330) return player.click(random_);
    if (dice < 600) return deliver(player);
    if (dice < 760) return follow(server);
    if (dice < 820) return brief(server);
    if (dice < 970) return player.inbox.empty() ? void() : player.read_message();
    if (dice < 980) return record({now_ms_, 0, false, events::Tick{}});
    if (dice < 986) return repeat(player);
    if (dice < 994) return connect(player);
    if (dice < 996) return restart(server);
    start();
  }

  /// Nothing new happens, and all that is under way arrives.
  void settle() {
    for (int pass = 0; pass < 3; ++pass) {
      for (SimulatedPlayer& player : players_) {
        while (!player.sent.empty()) deliver(player);
      }
      for (const int server : {0, 1}) {
        follow(server);
        brief(server);
      }
      for (SimulatedPlayer& player : players_) {
        while (!player.inbox.empty()) player.read_message();
      }
    }
  }

  /// Returns how many players have a board.
  int expect_agreement() const {
    const Room& room = servers_[0].room;
    EXPECT_EQ(room.save(), servers_[1].room.save());
    const std::optional<Round>& round = room.round();
    if (!round || !round->begun()) return 0;
    int compared = 0;
    for (const SimulatedPlayer& player : players_) {
      const Entrant* entrant = round->entrant(player.seat);
      if (entrant == nullptr) continue;
      const MatchBoard& truth = entrant->board ? *entrant->board : round->common();
      EXPECT_TRUE(player.prediction.value().pending().empty());
      EXPECT_EQ(json_of(player.prediction.value().shown().image()), json_of(truth.image()));
      EXPECT_TRUE(std::ranges::equal(player.drawn, truth.game().tiles()));
      ++compared;
    }
    return compared;
  }

  const Room& room() const { return servers_[0].room; }

 private:
  /// Through its stored form, as between real servers.
  void record(const RoomEvent& event) { journal_.push_back(write_event(event)); }

  void connect(SimulatedPlayer& player) {
    // What was on its way up may still come, even after the new connection's first message.
    const ConnectionId old = std::exchange(player.connection, ++connections_);
    const std::deque<Happening> late = std::exchange(player.sent, {});
    servers_[player.server].audience.dismiss(old);
    player.server = random_.below(2);
    player.inbox.clear();
    player.in_step = false;
    record({now_ms_, player.connection, false, events::Join{player.name, player.name}});
    for (const Happening& what : late) record({now_ms_, old, false, what});
    if (random_.below(2) == 0) record({now_ms_, old, false, events::Leave{}});
  }

  void deliver(SimulatedPlayer& player) {
    if (player.sent.empty()) return;
    record({now_ms_, player.connection, false, player.sent.front()});
    player.sent.pop_front();
  }

  static void repeat(SimulatedPlayer& player) {
    if (!player.prediction) return;
    for (const MatchMove& move : player.prediction->pending()) player.send(move);
  }

  void follow(int which) {
    auto& [room, audience, applied] = servers_[which];
    for (; applied < journal_.size(); ++applied) {
      const RoomEvent event = read_event(journal_[applied]).value();
      const bool joined = room.apply(event) && std::holds_alternative<events::Join>(event.what);
      const auto sender = std::ranges::find(players_, event.from, &SimulatedPlayer::connection);
      if (joined && sender != players_.end() && sender->server == which) {
        audience.admit(event.from, room.roster().seat_of(event.from), false);
      }
    }
  }

  void brief(int which) {
    for (const auto& [to, text] : servers_[which].audience.brief(servers_[which].room, now_ms_)) {
      const auto player = std::ranges::find(players_, to, &SimulatedPlayer::connection);
      if (player != players_.end() && text) player->inbox.push_back(*text);
    }
  }

  void restart(int which) {
    servers_[which].room = Room::restore(servers_[which].room.save()).value();
    servers_[which].audience = {};
    for (SimulatedPlayer& player : players_) {
      if (player.server == which) connect(player);
    }
  }

  void start() {
    const Room& room = servers_[random_.below(2)].room;
    if (!room.would_start(room.rounds_dealt() + 1, -1, true).value_or(false)) return;
    const RoomEvent event{now_ms_, -1, true,
                          deal_round(room.settings(), room.rounds_dealt() + 1, random_.bits()).value()};
    record(event);
    record(event);
  }

  Random random_;
  std::array<SimulatedServer, 2> servers_;
  std::vector<SimulatedPlayer> players_;
  std::vector<std::string> journal_;
  std::int64_t now_ms_ = 0;
  ConnectionId connections_ = 0;
};

void simulate(const RoomSettings& settings) {
  int compared = 0;
  std::size_t rounds = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    Simulation simulation(settings, seed);
    for (int stretch = 0; stretch < 8; ++stretch) {
      for (int step = 0; step < 500; ++step) simulation.step();
      simulation.settle();
      compared += simulation.expect_agreement();
    }
    rounds += simulation.room().results().size();
  }
  EXPECT_GT(compared, 40);
  EXPECT_GE(rounds, 3U);
}

TEST(RoomSimulation, EveryoneEndsOnTheServersSharedBoard) {
  simulate({.kind = RoomKind::together, .board = {{12, 9}, 22}, .mode = Mode::classic, .lives = 3});
}

TEST(RoomSimulation, EachRacerEndsOnTheServersBoardOfTheirs) {
  simulate(
      {.board = {{7, 7}, 10}, .mode = Mode::classic, .rounds = 2, .round_seconds = 25, .rival_pace = 60});
}

TEST(RoomSimulation, AlsoWhenAMineCostsTheRound) {
  simulate({.board = {{7, 7}, 10}, .mode = Mode::classic, .mine = MineCost::round, .round_seconds = 25});
}

}  // namespace
}  // namespace sapper::server
