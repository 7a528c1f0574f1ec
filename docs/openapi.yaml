# Written from src/server by `node scripts/protocol-types.mjs`. Do not edit.
openapi: 3.1.0
info:
  title: Sapper leaderboard and rooms
  version: "1"
  description: Every refusal is a 4xx or 5xx with an Error. Any route may answer 408, 413, 429, 431 or 503; 429
    and 503 carry Retry-After. hosting.md gives the limits.
  license:
    name: MIT
    identifier: MIT
paths:
  /livez:
    get:
      operationId: show_life
      summary: Check that the process is serving. The database is not asked.
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
  /healthz:
    get:
      operationId: show_health
      summary: Check that the server can read and write its database.
      description: The status is `strained` if clients were turned away in the last 10 s; `troubles` says why.
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "503":
          $ref: "#/components/responses/Refusal"
          description: unavailable
  /metrics:
    get:
      operationId: show_metrics
      summary: Read the metrics.
      description: They are given only to `--metrics-from`, and to the bearer of `SAPPER_METRICS_TOKEN`.
      responses:
        "200":
          description: Success
          content:
            text/plain:
              schema:
                description: Prometheus's text format.
        "403":
          $ref: "#/components/responses/Refusal"
          description: not-a-scraper
  /api/v1/about:
    get:
      operationId: about
      summary: Learn that there is a leaderboard here, and its settings.
      description: "`registration` is missing while the database is away. `network_url` is the server's
        `--public-url`, if it has one."
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/About"
  /api/v1/players:
    post:
      operationId: create_player
      summary: Take a name of up to 32 characters.
      description: "`invitation` is needed if registration is by invitation. The token is given once, and stored
        only as a hash."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Newcomer"
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewPlayer"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, bad-name, name-too-long
        "403":
          $ref: "#/components/responses/Refusal"
          description: registration-closed, invitation-needed, bad-invitation
        "409":
          $ref: "#/components/responses/Refusal"
          description: name-taken, name-confusable
  /api/v1/players/me:
    get:
      operationId: show_player
      summary: Read the token's name.
      security:
        - token: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerInfo"
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
    delete:
      operationId: remove_player
      summary: Delete the name, its results, replays, records and devices. A banned name stays taken.
      security:
        - token: []
      responses:
        "204":
          description: Success
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
  /api/v1/players/me/pairings:
    post:
      operationId: create_pairing
      summary: Make a code that signs in one more device. It works once, for `seconds`, and ends the player's
        earlier code.
      description: If `page` gives the address of the page, `qr_svg` draws a link that holds the code.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PairingRequest"
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Pairing"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
        "409":
          $ref: "#/components/responses/Refusal"
          description: too-many-devices
  /api/v1/devices:
    post:
      operationId: pair_device
      summary: Trade a pairing code for a token of this device's own.
      description: A code may be in any case and have any hyphens. A label has up to 64 bytes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewDevice"
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewPlayer"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "403":
          $ref: "#/components/responses/Refusal"
          description: bad-pairing
  /api/v1/players/me/devices:
    get:
      operationId: show_devices
      summary: List the name's tokens. `current` marks the one that asks.
      description: "`seen_at_ms` is 0 for a token from before version 0.3.0 that has not reported a visit."
      security:
        - token: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceList"
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
    delete:
      operationId: sign_out_others
      summary: End every token but the one that asks.
      security:
        - token: []
      responses:
        "204":
          description: Success
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
  /api/v1/players/me/devices/{id}:
    delete:
      operationId: sign_out_device
      summary: End one token, unless it is the name's last.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Success
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-device
        "409":
          $ref: "#/components/responses/Refusal"
          description: last-device
  /api/v1/recovery/cookie:
    post:
      operationId: report_visit
      summary: Note this device's label and visit. With `cookie`, set the cookie that recovers its token.
      description: "`secure` limits the cookie to HTTPS. `syncs` comes back with the token. No other route reads the
        cookie."
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeviceVisit"
      responses:
        "204":
          description: Success
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned, foreign-origin
    get:
      operationId: recover_device
      summary: Read the token that the cookie holds, or null.
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recovery"
        "403":
          $ref: "#/components/responses/Refusal"
          description: foreign-origin
    delete:
      operationId: forget_cookie
      summary: Remove the cookie.
      responses:
        "204":
          description: Success
        "403":
          $ref: "#/components/responses/Refusal"
          description: foreign-origin
  /api/v1/players/me/records:
    post:
      operationId: add_records
      summary: Store up to 5,000 records, all or none. An id that is there already is left as it is.
      description: An id has 1 to 1,024 bytes, and a kind 1 to 64. No text may hold U+0000. `replaces` lists stored
        records whose data is to be emptied. The answer comes once all is on disk, and `bytes` is what the
        player's records then take.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecordList"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordReceipt"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, bad-record
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned, sync-off
        "413":
          $ref: "#/components/responses/Refusal"
          description: records-quota
    get:
      operationId: show_records
      summary: Read the records, oldest first. Ask again with `next` as `after`, until there are none.
      description: Send the answer's `stamp` with its `next` to learn if the database has since been restored from a
        backup; then start again from 0. Records of the kind `brief` come with empty data.
      security:
        - token: []
      parameters:
        - name: after
          in: query
          schema:
            type: integer
            default: 0
            minimum: 0
            maximum: 9007199254740991
        - name: stamp
          in: query
          schema:
            type: string
        - name: brief
          in: query
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordPage"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned, sync-off
        "409":
          $ref: "#/components/responses/Refusal"
          description: records-rewound
  /api/v1/players/me/records/lookup:
    post:
      operationId: find_records
      summary: Read up to 500 records by their ids, in that order, until the answer holds 2 MiB.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecordIds"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordList"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, bad-record
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned, sync-off
  /api/v1/games:
    post:
      operationId: deal_game
      summary: Deal a board at the first click, and start the server's clock.
      description: "`known` has a string for each row: the digit of each cell that deduction from the opened cells
        reaches, `*` for each mine that it proves, and `.` for the rest. `layout`, in which `*` is a mine and
        `.` is safe, comes only once nothing is unknown, and so always for a no-guess board. The game counts
        as lost until it has a ranked result."
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealRequest"
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DealtGame"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
  /api/v1/games/{id}/guesses:
    post:
      operationId: guess_cell
      summary: Open a cell that `known` has no digit for. The same cell again gets the same answer.
      description: "Asking about a cell is playing it: a mine ends the game for good, and a result must have these
        guesses, in their order and at their times. `layout` comes with a mine, or once nothing is unknown.
        `asked_ms` is a guess's time: from the deal to the first request for it that the server stored."
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GuessRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GuessAnswer"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned, not-your-game
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-game
        "409":
          $ref: "#/components/responses/Refusal"
          description: game-lost
  /api/v1/games/{id}/result:
    post:
      operationId: finish_game
      summary: Finish a game. The same replay again gets the same answer.
      description: The figures come from the server's own playing of the events. A ranked game has `personal_best`,
        the `streak` of wins that it extends, and the `rank` of the player's best of all time. Any other has a
        `reason` and a `message`.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Sapper-Arrival
          in: header
          description: On a retry, the header of this name from the first 503. It dates the result.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: A .sapper file, as replay-file.md describes it.
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Placing"
        "400":
          $ref: "#/components/responses/Refusal"
          description: The body is not a replay
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned, not-your-game
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-game
        "409":
          $ref: "#/components/responses/Refusal"
          description: already-finished, game-lost
        "422":
          $ref: "#/components/responses/Refusal"
          description: wrong-board
        "429":
          $ref: "#/components/responses/Refusal"
          description: quota, too-many-uploads, too-many-requests
  /api/v1/games/{id}/replay:
    get:
      operationId: show_replay
      summary: Download the replay of a finished game, unless it is hidden or its player is banned.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                description: A .sapper file, as replay-file.md describes it.
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-replay
  /api/v1/leaderboard:
    get:
      operationId: show_table
      summary: Read a page of a table, which has each player's best result.
      parameters:
        - name: level
          in: query
          required: true
          schema:
            $ref: "#/components/schemas/Level"
        - name: mode
          in: query
          schema:
            $ref: "#/components/schemas/RankedMode"
            default: classic
        - name: period
          in: query
          schema:
            $ref: "#/components/schemas/Period"
            default: all
        - name: order
          in: query
          schema:
            $ref: "#/components/schemas/Order"
            default: time
        - name: flagless
          in: query
          schema:
            type: boolean
            default: false
        - name: device
          in: query
          schema:
            $ref: "#/components/schemas/Device"
        - name: offset
          in: query
          schema:
            type: integer
            default: 0
            minimum: 0
            maximum: 1000000000
        - name: limit
          in: query
          schema:
            type: integer
            default: 50
            minimum: 1
            maximum: 100
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TablePage"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
  /api/v1/leaderboard/me:
    get:
      operationId: show_own_entry
      summary: Read the token's own entry in a table, or null.
      security:
        - token: []
      parameters:
        - name: level
          in: query
          required: true
          schema:
            $ref: "#/components/schemas/Level"
        - name: mode
          in: query
          schema:
            $ref: "#/components/schemas/RankedMode"
            default: classic
        - name: period
          in: query
          schema:
            $ref: "#/components/schemas/Period"
            default: all
        - name: order
          in: query
          schema:
            $ref: "#/components/schemas/Order"
            default: time
        - name: flagless
          in: query
          schema:
            type: boolean
            default: false
        - name: device
          in: query
          schema:
            $ref: "#/components/schemas/Device"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnEntry"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
  /api/v1/streaks:
    get:
      operationId: show_streaks
      summary: Read a page of the table of longest streaks, or of wins in the last hundred games.
      description: "`games` counts the boards that a player was dealt. Each is lost unless it has a ranked result.
        Equal figures share a rank."
      parameters:
        - name: level
          in: query
          required: true
          schema:
            $ref: "#/components/schemas/Level"
        - name: mode
          in: query
          schema:
            $ref: "#/components/schemas/RankedMode"
            default: classic
        - name: order
          in: query
          schema:
            $ref: "#/components/schemas/SeriesOrder"
            default: streak
        - name: offset
          in: query
          schema:
            type: integer
            default: 0
            minimum: 0
            maximum: 1000000000
        - name: limit
          in: query
          schema:
            type: integer
            default: 50
            minimum: 1
            maximum: 100
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SeriesPage"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
  /api/v1/streaks/me:
    get:
      operationId: show_own_streak
      summary: Read the token's own entry in such a table, or null.
      security:
        - token: []
      parameters:
        - name: level
          in: query
          required: true
          schema:
            $ref: "#/components/schemas/Level"
        - name: mode
          in: query
          schema:
            $ref: "#/components/schemas/RankedMode"
            default: classic
        - name: order
          in: query
          schema:
            $ref: "#/components/schemas/SeriesOrder"
            default: streak
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnSeries"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
  /api/v1/profile:
    get:
      operationId: show_profile
      summary: Read a player's public page.
      description: "`bests` has the fastest win of each level and mode, and `recent` the last 20, newest first."
      parameters:
        - name: name
          in: query
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-player
  /api/v1/daily/{date}/result:
    post:
      operationId: enter_daily
      summary: Enter a first try, won or lost, in the table of a daily board.
      description: The date is written YYYY-MM-DD. A player's first entry stands, and is the answer to any later
        one. The figures come from the server's own playing of the events.
      security:
        - token: []
      parameters:
        - name: date
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: A .sapper file, as replay-file.md describes it.
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyEntry"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-date, or the body is not a replay
        "401":
          $ref: "#/components/responses/Refusal"
          description: no-token, bad-token
        "403":
          $ref: "#/components/responses/Refusal"
          description: banned
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-daily-table
        "422":
          $ref: "#/components/responses/Refusal"
          description: wrong-board, unfinished-try, assisted-try, inhuman-try
        "429":
          $ref: "#/components/responses/Refusal"
          description: quota, too-many-uploads, too-many-requests
  /api/v1/daily/{date}:
    get:
      operationId: show_daily
      summary: Read the table of a daily board. It is a friendly one, since the board is public.
      description: "`entries` has the fastest wins. Equal times share a rank, and all losses share the one after the
        wins. With a token, `own` is that player's entry. `rank` is the rank of `own`, or else the one that
        `time_ms` or `lost` would get, and `ahead` is the win just before it."
      parameters:
        - name: date
          in: path
          required: true
          schema:
            type: string
        - name: limit
          in: query
          schema:
            type: integer
            default: 10
            minimum: 1
            maximum: 100
        - name: time_ms
          in: query
          schema:
            type: integer
        - name: lost
          in: query
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyStandings"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, bad-date
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-daily-table
  /api/v1/daily/{date}/replay:
    get:
      operationId: show_daily_replay
      summary: Download a player's win from the table of a daily board.
      parameters:
        - name: date
          in: path
          required: true
          schema:
            type: string
        - name: name
          in: query
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                description: A .sapper file, as replay-file.md describes it.
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, bad-date
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-daily-table, no-replay
  /api/v1/ghosts:
    get:
      operationId: find_ghosts
      summary: List ranked wins near a pace, to race against.
      description: A pace is in milliseconds for each 3BV. Up to 50 wins within a quarter of it are listed, nearest
        first. With a token, that player's own are left out.
      parameters:
        - name: level
          in: query
          required: true
          schema:
            $ref: "#/components/schemas/Level"
        - name: mode
          in: query
          schema:
            $ref: "#/components/schemas/RankedMode"
            default: classic
        - name: pace_ms
          in: query
          required: true
          schema:
            type: integer
            minimum: 1
            maximum: 60000
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RankedGhosts"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
  /api/v1/rooms:
    post:
      operationId: create_room
      summary: Make a room.
      description: rooms.md explains the settings. The host's token is given once, and stored only as a hash.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoomRequest"
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewRoom"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, room-board-size, race-too-large, room-mine-count, bad-closing-time, too-many-invited,
            bad-invited, too-many-boards, bad-first-cell, nothing-to-clear, challenge-cascade, slow-to-deal
        "403":
          $ref: "#/components/responses/Refusal"
          description: foreign-origin
        "503":
          $ref: "#/components/responses/Refusal"
          description: too-many-rooms
  /api/v1/rooms/{code}:
    get:
      operationId: show_room
      summary: Read a room's settings and players, which never include a token or a board.
      description: A code may be in any case and have any hyphens. `network_url` is the server's `--public-url`, if
        it has one.
      parameters:
        - name: code
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoomInfo"
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-room
  /api/v1/rooms/{code}/socket:
    get:
      operationId: open_socket
      summary: Open the room's WebSocket, which rooms.md describes.
      parameters:
        - name: code
          in: path
          required: true
          schema:
            type: string
      responses:
        "101":
          description: Success
        "403":
          $ref: "#/components/responses/Refusal"
          description: foreign-origin
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-room
        "426":
          $ref: "#/components/responses/Refusal"
          description: not-a-socket
  /api/v1/rooms/{code}/results.csv:
    get:
      operationId: show_results
      summary: Download a row for each player of each round that has ended.
      description: A challenge has a row for each try that has ended, with its place so far.
      parameters:
        - name: code
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema:
                description: CSV in which names stay text in a spreadsheet.
        "403":
          $ref: "#/components/responses/Refusal"
          description: standings-hidden
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-room
  /api/v1/rooms/{code}/standings:
    get:
      operationId: show_standings
      summary: Read a challenge's standings and, with `round`, the results on one of its boards.
      description: Each table has its best 100 rows. With a seat's token as the bearer's, it has that seat's row too.
      parameters:
        - name: code
          in: path
          required: true
          schema:
            type: string
        - name: round
          in: query
          schema:
            type: integer
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeTables"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-room, not-a-challenge
  /api/v1/rooms/{code}/replays:
    get:
      operationId: show_replays
      summary: Read the board and the moves of a race that has ended.
      description: Each of a racer's moves is written `MILLISECONDS DEED COLUMN ROW;`. Until a challenge closes, the
        bearer's token must be that of a seat which has played the round. A challenge gives the best 20 tries
        and the bearer's, or with `seat` only that one.
      parameters:
        - name: code
          in: path
          required: true
          schema:
            type: string
        - name: round
          in: query
          required: true
          schema:
            type: integer
        - name: seat
          in: query
          schema:
            type: integer
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RaceReplays"
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "403":
          $ref: "#/components/responses/Refusal"
          description: not-played
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-room, no-round, no-board
  /api/v1/rooms/{code}/qr.svg:
    get:
      operationId: show_qr_code
      summary: Draw the room's link as a QR code.
      description: "`page` is the address of the page, which a proxy may have changed."
      parameters:
        - name: code
          in: path
          required: true
          schema:
            type: string
        - name: page
          in: query
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            image/svg+xml:
              schema:
                description: The picture.
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field
        "404":
          $ref: "#/components/responses/Refusal"
          description: no-room
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    Refusal:
      description: A refusal
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Error"
  schemas:
    About:
      type: object
      required:
        - leaderboard
        - clock_tolerance_ms
        - game_seconds
        - max_events
        - utc_offset_hours
        - sync
        - sync_megabytes
      properties:
        leaderboard:
          type: boolean
        clock_tolerance_ms:
          type: integer
        game_seconds:
          type: integer
        max_events:
          type: integer
        utc_offset_hours:
          type: number
        sync:
          type: boolean
        sync_megabytes:
          type: integer
        registration:
          $ref: "#/components/schemas/Registration"
        network_url:
          type: string
    Board:
      type: object
      required:
        - width
        - height
        - mines
      properties:
        width:
          type: integer
        height:
          type: integer
        mines:
          type: integer
    BoardImage:
      type: object
      required:
        - board
        - lives
        - opened
        - marked
        - owners
        - exploded
      properties:
        board:
          $ref: "#/components/schemas/Board"
        lives:
          type: integer
        mines:
          type: string
        opened:
          type: string
        marked:
          type: string
        owners:
          type: string
        exploded:
          type: array
          items:
            description: Column and row, from 0.
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
        known:
          type: array
          items:
            type: string
    BroughtBoard:
      type: object
      properties:
        layout:
          type: array
          items:
            type: string
        first:
          description: Column and row, from 0.
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
        replay:
          type: string
        own:
          type: boolean
    ChallengeTables:
      type: object
      required:
        - joined
        - placed
        - members
      properties:
        joined:
          type: integer
        placed:
          type: integer
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Tally"
        result:
          $ref: "#/components/schemas/RoundResult"
        members:
          type: array
          items:
            $ref: "#/components/schemas/MemberView"
        ghosts:
          type: array
          items:
            $ref: "#/components/schemas/GhostView"
    Condition:
      enum:
        - ok
        - strained
    DailyEntry:
      type: object
      required:
        - rank
        - name
        - won
        - time_ms
        - paused
      properties:
        rank:
          type: integer
        name:
          type: string
        won:
          type: boolean
        time_ms:
          type: integer
        paused:
          type: boolean
    DailyStandings:
      type: object
      required:
        - players
        - wins
        - entries
      properties:
        players:
          type: integer
        wins:
          type: integer
        median_ms:
          type: integer
        entries:
          type: array
          items:
            $ref: "#/components/schemas/DailyEntry"
        own:
          $ref: "#/components/schemas/DailyEntry"
        rank:
          type: integer
        ahead:
          $ref: "#/components/schemas/DailyEntry"
    DealRequest:
      type: object
      required:
        - level
        - first
      properties:
        level:
          $ref: "#/components/schemas/Level"
        mode:
          $ref: "#/components/schemas/RankedMode"
          default: classic
        first:
          description: Column and row, from 0.
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
    DealtGame:
      type: object
      required:
        - id
        - known
      properties:
        id:
          type: string
        known:
          type: array
          items:
            type: string
        layout:
          type: array
          items:
            type: string
    Device:
      enum:
        - mouse
        - touch
        - keyboard
    DeviceList:
      type: object
      required:
        - devices
      properties:
        devices:
          type: array
          items:
            $ref: "#/components/schemas/SignedInDevice"
    DeviceVisit:
      type: object
      required:
        - label
        - cookie
        - secure
        - syncs
      properties:
        label:
          type: string
        cookie:
          type: boolean
        secure:
          type: boolean
        syncs:
          type: boolean
    Entry:
      type: object
      required:
        - rank
        - name
        - game
        - level
        - mode
        - time_ms
        - bbbv
        - clicks
        - flagless
        - device
        - bbbv_s
        - efficiency
        - finished_at_ms
      properties:
        rank:
          type: integer
        name:
          type: string
        game:
          type: string
        level:
          $ref: "#/components/schemas/Level"
        mode:
          $ref: "#/components/schemas/RankedMode"
        time_ms:
          type: integer
        bbbv:
          type: integer
        clicks:
          type: integer
        flagless:
          type: boolean
        device:
          $ref: "#/components/schemas/Device"
        bbbv_s:
          oneOf:
            - type: number
            - type: "null"
        efficiency:
          oneOf:
            - type: number
            - type: "null"
        finished_at_ms:
          type: integer
    Fate:
      enum:
        - playing
        - won
        - lost
        - stopped
    GhostView:
      type: object
      required:
        - name
        - seat
        - fate
        - taken
        - cleared
        - mistakes
        - splits
      properties:
        name:
          type: string
        seat:
          type: integer
        fate:
          $ref: "#/components/schemas/Fate"
        taken:
          type: integer
        cleared:
          type: integer
        mistakes:
          type: integer
        time_ms:
          type: integer
        place:
          type: integer
        points:
          type: integer
        flags:
          type: integer
        gave_up:
          type: boolean
        brought:
          type: boolean
        splits:
          type: array
          items:
            type: integer
    Grade:
      enum:
        - basic
        - pair
        - chain
        - count
    GuessAnswer:
      type: object
      required:
        - mine
        - known
      properties:
        mine:
          type: boolean
        asked_ms:
          type: integer
        known:
          type: array
          items:
            type: string
        layout:
          type: array
          items:
            type: string
    GuessRequest:
      type: object
      required:
        - cell
      properties:
        cell:
          description: Column and row, from 0.
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
    Health:
      type: object
      required:
        - status
      properties:
        status:
          $ref: "#/components/schemas/Condition"
        troubles:
          type: array
          items:
            $ref: "#/components/schemas/Trouble"
    Hold:
      enum:
        - speed
        - outage
    Level:
      enum:
        - beginner
        - beginner8
        - intermediate
        - expert
    MemberView:
      type: object
      required:
        - seat
        - name
        - host
        - rival
        - away
        - playing
      properties:
        seat:
          type: integer
        name:
          type: string
        host:
          type: boolean
        rival:
          type: boolean
        away:
          type: boolean
        playing:
          type: boolean
        removed:
          type: boolean
        left:
          type: boolean
        awaited_until_ms:
          type: integer
        named:
          type: boolean
    MineCost:
      enum:
        - penalty
        - round
    Mode:
      enum:
        - classic
        - no-guess
    NewDevice:
      type: object
      required:
        - code
      properties:
        code:
          type: string
        label:
          type: string
    NewPlayer:
      type: object
      required:
        - token
        - name
      properties:
        token:
          type: string
        name:
          type: string
    NewRoom:
      type: object
      required:
        - code
        - host_token
      properties:
        code:
          type: string
        host_token:
          type: string
    Newcomer:
      type: object
      required:
        - name
      properties:
        name:
          type: string
        invitation:
          type: string
    Objection:
      enum:
        - not-won
        - assisted
        - guess-rule
        - wrong-start
        - wrong-guesses
        - flagged-early
        - time-mismatch
        - low-3bv
        - held
    Order:
      enum:
        - time
        - bbbv_s
        - efficiency
    OwnEntry:
      type: object
      required:
        - entry
      properties:
        entry:
          oneOf:
            - $ref: "#/components/schemas/Entry"
            - type: "null"
    OwnSeries:
      type: object
      required:
        - entry
      properties:
        entry:
          oneOf:
            - $ref: "#/components/schemas/SeriesEntry"
            - type: "null"
    Pairing:
      type: object
      required:
        - code
        - seconds
      properties:
        code:
          type: string
        seconds:
          type: integer
        qr_svg:
          type: string
    PairingRequest:
      type: object
      properties:
        page:
          type: string
    Part:
      type: object
      required:
        - seat
        - fate
        - taken
        - cleared
        - mistakes
      properties:
        seat:
          type: integer
        fate:
          $ref: "#/components/schemas/Fate"
        taken:
          type: integer
        cleared:
          type: integer
        mistakes:
          type: integer
        time_ms:
          type: integer
        place:
          type: integer
        points:
          type: integer
        flags:
          type: integer
        gave_up:
          type: boolean
        brought:
          type: boolean
    Period:
      enum:
        - all
        - week
        - today
    Placing:
      type: object
      required:
        - ranked
        - time_ms
        - bbbv
        - clicks
      properties:
        ranked:
          type: boolean
        time_ms:
          type: integer
        bbbv:
          type: integer
        clicks:
          type: integer
        reason:
          $ref: "#/components/schemas/Objection"
        message:
          type: string
        held_for:
          $ref: "#/components/schemas/Hold"
        rank:
          type: integer
        personal_best:
          type: boolean
        streak:
          type: integer
    PlayerInfo:
      type: object
      required:
        - name
      properties:
        name:
          type: string
    PlayerRecord:
      type: object
      required:
        - id
        - kind
        - data
      properties:
        id:
          type: string
        kind:
          type: string
        data:
          type: string
        replaces:
          type: array
          items:
            type: string
    Profile:
      type: object
      required:
        - name
        - wins
        - bests
        - recent
        - series
      properties:
        name:
          type: string
        wins:
          type: integer
        bests:
          type: array
          items:
            $ref: "#/components/schemas/Entry"
        recent:
          type: array
          items:
            $ref: "#/components/schemas/Win"
        series:
          type: array
          items:
            $ref: "#/components/schemas/Series"
    RaceReplays:
      type: object
      required:
        - round
        - image
        - racers
      properties:
        round:
          type: integer
        image:
          $ref: "#/components/schemas/BoardImage"
        racers:
          type: array
          items:
            $ref: "#/components/schemas/RacerMoves"
    RacerMoves:
      type: object
      required:
        - seat
        - moves
      properties:
        seat:
          type: integer
        moves:
          type: string
    RankedGhost:
      type: object
      required:
        - game
        - name
        - bbbv
        - pace_ms
      properties:
        game:
          type: string
        name:
          type: string
        bbbv:
          type: integer
        pace_ms:
          type: integer
    RankedGhosts:
      type: object
      required:
        - ghosts
      properties:
        ghosts:
          type: array
          items:
            $ref: "#/components/schemas/RankedGhost"
    RankedMode:
      enum:
        - classic
        - no-guess
        - opening
    RecordIds:
      type: object
      required:
        - ids
      properties:
        ids:
          type: array
          items:
            type: string
    RecordList:
      type: object
      required:
        - records
      properties:
        records:
          type: array
          items:
            $ref: "#/components/schemas/PlayerRecord"
    RecordPage:
      type: object
      required:
        - records
        - next
        - stamp
      properties:
        records:
          type: array
          items:
            $ref: "#/components/schemas/PlayerRecord"
        next:
          type: integer
        stamp:
          type: string
    RecordReceipt:
      type: object
      required:
        - added
        - bytes
      properties:
        added:
          type: integer
        bytes:
          type: integer
    RecoveredDevice:
      type: object
      required:
        - token
        - name
        - paired
        - syncs
      properties:
        token:
          type: string
        name:
          type: string
        paired:
          type: boolean
        syncs:
          type: boolean
    Recovery:
      type: object
      required:
        - device
      properties:
        device:
          oneOf:
            - $ref: "#/components/schemas/RecoveredDevice"
            - type: "null"
    Registration:
      enum:
        - open
        - invite
        - closed
    RoomInfo:
      type: object
      required:
        - code
        - state
        - locked
        - players
      properties:
        code:
          type: string
        level:
          type: string
        board:
          type: string
        kind:
          $ref: "#/components/schemas/RoomKind"
          default: race
        mode:
          $ref: "#/components/schemas/Mode"
          default: no-guess
        mine:
          $ref: "#/components/schemas/MineCost"
          default: penalty
        rounds:
          type: integer
          default: 1
          minimum: 1
          maximum: 20
        penalty_seconds:
          type: integer
          default: 10
          minimum: 1
          maximum: 600
        round_seconds:
          type: integer
          default: 600
          minimum: 1
          maximum: 3600
        rival_pace:
          type: integer
          default: 0
          minimum: 0
          maximum: 600
        lives:
          type: integer
          default: 3
          minimum: 0
          maximum: 10000
        grade:
          $ref: "#/components/schemas/Grade"
        stalls:
          type: integer
        closes_at_ms:
          type: integer
        hide_standings:
          type: boolean
        named_only:
          type: boolean
        invited:
          type: array
          items:
            type: string
        brought:
          type: boolean
        state:
          $ref: "#/components/schemas/Stage"
        locked:
          type: boolean
        players:
          type: array
          items:
            $ref: "#/components/schemas/MemberView"
        kept_until_ms:
          type: integer
        network_url:
          type: string
    RoomKind:
      enum:
        - race
        - together
        - challenge
    RoomRequest:
      type: object
      properties:
        level:
          type: string
        board:
          type: string
        kind:
          $ref: "#/components/schemas/RoomKind"
          default: race
        mode:
          $ref: "#/components/schemas/Mode"
          default: no-guess
        mine:
          $ref: "#/components/schemas/MineCost"
          default: penalty
        rounds:
          type: integer
          default: 1
          minimum: 1
          maximum: 20
        penalty_seconds:
          type: integer
          default: 10
          minimum: 1
          maximum: 600
        round_seconds:
          type: integer
          default: 600
          minimum: 1
          maximum: 3600
        rival_pace:
          type: integer
          default: 0
          minimum: 0
          maximum: 600
        lives:
          type: integer
          default: 3
          minimum: 0
          maximum: 10000
        grade:
          $ref: "#/components/schemas/Grade"
        stalls:
          type: integer
        closes_at_ms:
          type: integer
        hide_standings:
          type: boolean
        named_only:
          type: boolean
        invited:
          type: array
          items:
            type: string
        brought:
          type: boolean
        boards:
          type: array
          items:
            $ref: "#/components/schemas/BroughtBoard"
    RoundResult:
      type: object
      required:
        - round
        - match
        - kind
        - board
        - cells
        - parts
      properties:
        round:
          type: integer
        match:
          type: integer
        kind:
          $ref: "#/components/schemas/RoomKind"
        board:
          type: string
        cells:
          type: integer
        parts:
          type: array
          items:
            $ref: "#/components/schemas/Part"
    Series:
      type: object
      required:
        - name
        - level
        - mode
        - games
        - streak
        - last_hundred
      properties:
        name:
          type: string
        level:
          $ref: "#/components/schemas/Level"
        mode:
          $ref: "#/components/schemas/RankedMode"
        games:
          type: integer
        streak:
          type: integer
        last_hundred:
          type: integer
    SeriesEntry:
      type: object
      required:
        - rank
        - name
        - level
        - mode
        - games
        - streak
        - last_hundred
      properties:
        rank:
          type: integer
        name:
          type: string
        level:
          $ref: "#/components/schemas/Level"
        mode:
          $ref: "#/components/schemas/RankedMode"
        games:
          type: integer
        streak:
          type: integer
        last_hundred:
          type: integer
    SeriesOrder:
      enum:
        - streak
        - last_hundred
    SeriesPage:
      type: object
      required:
        - total
        - offset
        - limit
        - entries
      properties:
        total:
          type: integer
        offset:
          type: integer
        limit:
          type: integer
        entries:
          type: array
          items:
            $ref: "#/components/schemas/SeriesEntry"
    SignedInDevice:
      type: object
      required:
        - id
        - label
        - paired
        - seen_at_ms
        - current
      properties:
        id:
          type: string
        label:
          type: string
        paired:
          type: boolean
        seen_at_ms:
          type: integer
        current:
          type: boolean
    Stage:
      enum:
        - waiting
        - countdown
        - playing
        - finished
    TablePage:
      type: object
      required:
        - total
        - offset
        - limit
        - entries
      properties:
        total:
          type: integer
        offset:
          type: integer
        limit:
          type: integer
        entries:
          type: array
          items:
            $ref: "#/components/schemas/Entry"
    Tally:
      type: object
      required:
        - seat
        - points
        - cleared
        - time_ms
        - place
        - played
      properties:
        seat:
          type: integer
        points:
          type: integer
        cleared:
          type: integer
        time_ms:
          type: integer
        place:
          type: integer
        played:
          type: integer
    Trouble:
      enum:
        - database
        - failure
        - uploads
        - connections
        - queue
        - slow
    Win:
      type: object
      required:
        - name
        - game
        - level
        - mode
        - time_ms
        - bbbv
        - clicks
        - flagless
        - device
        - bbbv_s
        - efficiency
        - finished_at_ms
      properties:
        name:
          type: string
        game:
          type: string
        level:
          $ref: "#/components/schemas/Level"
        mode:
          $ref: "#/components/schemas/RankedMode"
        time_ms:
          type: integer
        bbbv:
          type: integer
        clicks:
          type: integer
        flagless:
          type: boolean
        device:
          $ref: "#/components/schemas/Device"
        bbbv_s:
          oneOf:
            - type: number
            - type: "null"
        efficiency:
          oneOf:
            - type: number
            - type: "null"
        finished_at_ms:
          type: integer
    Error:
      type: object
      required:
        - error
        - message
      properties:
        error:
          type: string
          description: A stable code.
        message:
          type: string
        figures:
          description: The numbers in the message, by name.
          type: object
          additionalProperties:
            type: integer
