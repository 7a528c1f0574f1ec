openapi: 3.1.0
info:
  title: Sapper leaderboard and rooms
  version: "1"
  description: >
    Every refusal is a 4xx or 5xx with an Error. Any route may answer 408, 413, 429, 431 or 503; 429 and
    503 carry Retry-After. hosting.md gives the limits.
  license: { name: MIT, identifier: MIT }
paths:
  /livez:
    get:
      summary: The process is serving. The database is not asked.
      responses:
        "200": { description: Alive }
  /healthz:
    get:
      summary: Whether the server can do its work.
      responses:
        "200":
          description: It can. It is strained if it has turned clients away in the last 10 s.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status: { enum: [ok, strained] }
                  troubles:
                    type: array
                    items: { enum: [failure, uploads, connections, queue, slow] }
        "503": { $ref: "#/components/responses/Refusal", description: The database cannot be read or written }
  /metrics:
    get:
      summary: Metrics for Prometheus.
      responses:
        "200": { description: In the text format }
        "403": { $ref: "#/components/responses/Refusal", description: not-a-scraper }
  /api/v1/about:
    get:
      summary: That there is a leaderboard here, and its settings.
      responses:
        "200":
          description: The settings
          content:
            application/json:
              schema:
                type: object
                properties:
                  leaderboard: { const: true }
                  clock_tolerance_ms: { type: integer }
                  game_seconds: { type: integer }
                  max_events: { type: integer }
                  utc_offset_hours: { type: number }
                  registration:
                    { enum: [open, invite, closed], description: Absent while the database is away. }
  /api/v1/players:
    post:
      summary: Take a name. The token is given once, and stored only as a hash.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string, maxLength: 32 }
                invitation: { type: string, description: Needed if registration is by invitation. }
      responses:
        "201":
          description: The player
          content:
            application/json:
              schema:
                type: object
                properties:
                  token: { type: string }
                  name: { type: string }
        "400": { $ref: "#/components/responses/Refusal", description: bad-name or name-too-long }
        "403":
          $ref: "#/components/responses/Refusal"
          description: registration-closed, invitation-needed or bad-invitation
        "409": { $ref: "#/components/responses/Refusal", description: name-taken or name-confusable }
  /api/v1/players/me:
    get:
      summary: The token's name.
      security: [{ token: [] }]
      responses:
        "200":
          description: The player
          content:
            application/json:
              schema:
                type: object
                properties:
                  name: { type: string }
        "401": { $ref: "#/components/responses/Refusal", description: no-token or bad-token }
        "403": { $ref: "#/components/responses/Refusal", description: banned }
    delete:
      summary: Delete the name, its results and its replays. A banned name stays taken.
      security: [{ token: [] }]
      responses:
        "204": { description: Deleted }
        "401": { $ref: "#/components/responses/Refusal", description: no-token or bad-token }
  /api/v1/games:
    post:
      summary: Deal a board at the first click, and start the server's clock.
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [level, first]
              properties:
                level: { $ref: "#/components/schemas/Level" }
                mode: { $ref: "#/components/schemas/Mode" }
                first:
                  description: Column and row, from 0.
                  type: array
                  items: { type: integer }
                  minItems: 2
                  maxItems: 2
      responses:
        "201":
          description: The game
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: string }
                  layout:
                    description: A string a row; "*" is a mine and "." is safe.
                    type: array
                    items: { type: string }
        "400": { $ref: "#/components/responses/Refusal", description: A bad field }
        "401": { $ref: "#/components/responses/Refusal", description: no-token or bad-token }
        "403": { $ref: "#/components/responses/Refusal", description: banned }
  /api/v1/games/{id}/result:
    post:
      summary: Finish a game. The same replay again gets the same answer.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Game"
        - name: Sapper-Arrival
          in: header
          description: On a retry, the header of this name from the first 503. It dates the result.
          schema: { type: string }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Replay" }
      responses:
        "200":
          description: What the server's own playing of the events came to
          content:
            application/json:
              schema:
                type: object
                required: [ranked, time_ms, bbbv, clicks]
                properties:
                  ranked: { type: boolean }
                  time_ms: { type: integer }
                  bbbv: { type: integer }
                  clicks: { type: integer }
                  rank: { type: integer, description: "If ranked: that of the player's best, of all time." }
                  personal_best: { type: boolean }
                  reason:
                    {
                      enum:
                        [
                          not-won,
                          assisted,
                          guess-rule,
                          wrong-start,
                          flagged-early,
                          time-mismatch,
                          low-3bv,
                          held,
                        ],
                    }
                  held_for: { enum: [speed, outage] }
                  message: { type: string }
        "400": { $ref: "#/components/responses/Refusal", description: Not a replay }
        "401": { $ref: "#/components/responses/Refusal", description: no-token or bad-token }
        "403": { $ref: "#/components/responses/Refusal", description: banned or not-your-game }
        "404": { $ref: "#/components/responses/Refusal", description: no-game }
        "409": { $ref: "#/components/responses/Refusal", description: already-finished }
        "422": { $ref: "#/components/responses/Refusal", description: wrong-board }
        "429":
          {
            $ref: "#/components/responses/Refusal",
            description: "quota, too-many-uploads or too-many-requests",
          }
  /api/v1/games/{id}/replay:
    get:
      summary: The replay of a finished game, unless it is hidden or its player is banned.
      parameters: [{ $ref: "#/components/parameters/Game" }]
      responses:
        "200":
          description: The replay, under the player's name
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Replay" }
        "404": { $ref: "#/components/responses/Refusal", description: no-replay }
  /api/v1/leaderboard:
    get:
      summary: A page of a table, with each player's best result.
      parameters:
        - $ref: "#/components/parameters/Level"
        - $ref: "#/components/parameters/Mode"
        - $ref: "#/components/parameters/Period"
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Flagless"
        - $ref: "#/components/parameters/Device"
        - { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 50 } }
      responses:
        "200":
          description: The page
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: { type: integer }
                  offset: { type: integer }
                  limit: { type: integer }
                  entries:
                    type: array
                    items: { $ref: "#/components/schemas/Entry" }
        "400": { $ref: "#/components/responses/Refusal", description: A bad parameter }
  /api/v1/leaderboard/me:
    get:
      summary: The token's own entry in a table.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/Level"
        - $ref: "#/components/parameters/Mode"
        - $ref: "#/components/parameters/Period"
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Flagless"
        - $ref: "#/components/parameters/Device"
      responses:
        "200":
          description: The entry, or null
          content:
            application/json:
              schema:
                type: object
                properties:
                  entry:
                    oneOf: [{ $ref: "#/components/schemas/Entry" }, { type: "null" }]
        "401": { $ref: "#/components/responses/Refusal", description: no-token or bad-token }
  /api/v1/profile:
    get:
      summary: A player's public page.
      parameters: [{ name: name, in: query, required: true, schema: { type: string } }]
      responses:
        "200":
          description: The player's ranked wins
          content:
            application/json:
              schema:
                type: object
                properties:
                  name: { type: string }
                  wins: { type: integer }
                  bests:
                    description: The fastest of each level and mode.
                    type: array
                    items: { $ref: "#/components/schemas/Entry" }
                  recent:
                    description: The last 20, newest first, without a rank.
                    type: array
                    items: { $ref: "#/components/schemas/Entry" }
        "404": { $ref: "#/components/responses/Refusal", description: no-player }
  /api/v1/rooms:
    post:
      summary: Make a room. The host's token is given once, and stored only as a hash.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RoomSettings" }
      responses:
        "201":
          description: The room
          content:
            application/json:
              schema:
                type: object
                properties: { code: { type: string }, host_token: { type: string } }
        "400":
          $ref: "#/components/responses/Refusal"
          description: bad-field, room-board-size, race-too-large or room-mine-count
        "403": { $ref: "#/components/responses/Refusal", description: foreign-origin }
  /api/v1/rooms/{code}:
    get:
      summary: A room's settings and players. Never a token or a board.
      parameters: [{ $ref: "#/components/parameters/Room" }]
      responses:
        "200":
          description: The room
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/RoomSettings"
                  - type: object
                    properties:
                      code: { type: string }
                      state: { enum: [waiting, playing, finished] }
                      locked: { type: boolean }
                      network_url: { type: string, description: Only for a request from this machine. }
                      players:
                        type: array
                        items:
                          type: object
                          properties:
                            seat: { type: integer }
                            name: { type: string }
                            host: { type: boolean }
                            rival: { type: boolean, description: The strong player. }
                            away: { type: boolean }
                            playing: { type: boolean }
        "404": { $ref: "#/components/responses/Refusal", description: no-room }
  /api/v1/rooms/{code}/socket:
    get:
      summary: The room's WebSocket, as rooms.md describes it.
      parameters: [{ $ref: "#/components/parameters/Room" }]
      responses:
        "101": { description: The socket is open }
        "403": { $ref: "#/components/responses/Refusal", description: foreign-origin }
        "404": { $ref: "#/components/responses/Refusal", description: no-room }
        "426": { $ref: "#/components/responses/Refusal", description: not-a-socket }
  /api/v1/rooms/{code}/results.csv:
    get:
      summary: A row for each player of each round that has ended. Names stay text in a spreadsheet.
      parameters: [{ $ref: "#/components/parameters/Room" }]
      responses:
        "200": { description: CSV in UTF-8, content: { text/csv: {} } }
        "404": { $ref: "#/components/responses/Refusal", description: no-room }
  /api/v1/rooms/{code}/replays:
    get:
      summary: The board and the moves of a race that has ended.
      parameters:
        - $ref: "#/components/parameters/Room"
        - { name: round, in: query, required: true, schema: { type: integer } }
      responses:
        "200":
          { description: 'The board''s "image", and "racers" with moves as "MILLISECONDS DEED COLUMN ROW;"' }
        "404": { $ref: "#/components/responses/Refusal", description: no-room or no-round }
  /api/v1/rooms/{code}/qr.svg:
    get:
      summary: The QR code of the room's link.
      parameters:
        - $ref: "#/components/parameters/Room"
        - { name: page, in: query, required: true, description: The page's address, schema: { type: string } }
      responses:
        "200": { description: The picture, content: { image/svg+xml: {} } }
        "404": { $ref: "#/components/responses/Refusal", description: no-room }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    Game: { name: id, in: path, required: true, schema: { type: string } }
    Room:
      {
        name: code,
        in: path,
        required: true,
        description: In any case and with any hyphens,
        schema: { type: string },
      }
    Level: { name: level, in: query, required: true, schema: { $ref: "#/components/schemas/Level" } }
    Mode: { name: mode, in: query, schema: { $ref: "#/components/schemas/Mode" } }
    Period: { name: period, in: query, schema: { enum: [all, week, today], default: all } }
    Order: { name: order, in: query, schema: { enum: [time, bbbv_s, efficiency], default: time } }
    Flagless: { name: flagless, in: query, schema: { type: boolean, default: false } }
    Device: { name: device, in: query, schema: { $ref: "#/components/schemas/Device" } }
  responses:
    Refusal:
      description: A refusal
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
  schemas:
    Level: { enum: [beginner, beginner8, intermediate, expert] }
    Mode: { enum: [classic, no-guess], default: classic }
    Device: { enum: [mouse, touch, keyboard] }
    Replay: { type: object, description: "A .sapper file, as replay-file.md describes it." }
    RoomSettings:
      description: rooms.md gives the defaults and the ranges.
      type: object
      properties:
        kind: { enum: [race, together] }
        level: { type: string }
        board: { type: string }
        mode: { enum: [classic, no-guess] }
        rounds: { type: integer }
        mine: { enum: [penalty, round] }
        penalty_seconds: { type: integer }
        round_seconds: { type: integer }
        rival_pace: { type: integer }
        lives: { type: integer }
    Entry:
      type: object
      properties:
        rank: { type: integer }
        name: { type: string }
        game: { type: string }
        time_ms: { type: integer }
        bbbv: { type: integer }
        clicks: { type: integer }
        bbbv_s: { type: [number, "null"] }
        efficiency: { type: [number, "null"] }
        flagless: { type: boolean }
        device: { $ref: "#/components/schemas/Device" }
        finished_at_ms: { type: integer }
        level: { $ref: "#/components/schemas/Level" }
        mode: { $ref: "#/components/schemas/Mode" }
    Error:
      type: object
      required: [error, message]
      properties:
        error: { type: string, description: A stable code. }
        message: { type: string }
        figures:
          description: The numbers in the message, by name.
          type: object
          additionalProperties: { type: integer }
