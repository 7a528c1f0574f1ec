// What each call is for, as docs/calls.md says it. A new call needs a line here.

/** By heading: the calls that the packages' `call` makes. */
export const openCalls = {
  Positions: {
    analyze: "Gives the chance of a mine in every cell, and the cells that are proven.",
    hint: "Gives the simplest proof of a safe cell or, where there is none, the best guess.",
    search: "Looks for a hint anywhere in a position that is too large to study at once.",
    move: "Chooses what to open: the cells that are proven safe, or else one guess.",
    evaluate: "Gives the chance to win, and that chance after each of the best moves.",
    explain_odds: "Says in how many layouts a cell is a mine, and lists the layouts of a small part.",
    seen_bbbv: "Counts the 3BV that a position shows to be solved.",
    read_position: "Finds the first position in a text or a file.",
    write_position: "Writes a position as a `.mine` file.",
    write_position_link: "Writes the query of the page's link to a position.",
  },
  "Kinds of game and boards": {
    kind: "Turns options into a checked kind of game, and says what else its board allows.",
    presets: "Lists the levels that have a name.",
    generate: "Deals the board of a kind, a seed and a first cell.",
    try_dealing: "Deals a few boards of a kind, and refuses it if it is too dense for logic or for its cap.",
    ranking: "Says whether a leaderboard ranks a kind of game, and if not, why.",
    read_link: "Reads the parameters of a link to a board.",
    write_link: "Writes a link to a board, from after its question mark.",
  },
  Replays: {
    import_file: "Reads a replay, a board or a position in any format that Sapper knows.",
    export_file: "Writes a replay in another format.",
    measure: "Gives a replay's metrics, such as its time, 3BV and efficiency.",
    review: "Gives a verdict on every move of a replay.",
    timeline: "Lists a replay's events with the state of the game at each.",
    time_spent: "Says where a replay's time went.",
    costly_clicks:
      "Lists the clicks of a replay that cost efficiency, each with a cheaper way. Null where they cannot be judged.",
    fewest_clicks: "Clears a replay's board in few clicks, and gives that game as a `.sapper` file.",
    write_csv: "Writes rows as CSV that a spreadsheet opens with its texts as texts.",
  },
  Training: {
    daily: "Gives the daily board of a date.",
    daily_streak: "Works out the streak from the results of daily boards.",
    pacer_game: "Gives a win by the strong player at a set pace, to race against, as a `.sapper` file.",
    find_puzzle: "Finds the puzzle of a seed.",
    pose_puzzle: "Makes a puzzle of a position, turned or mirrored if that is asked for.",
    puzzle_feedback: "Explains why an answer to a puzzle is right or wrong.",
    rating_history: "Gives a player's rating after each attempt at a puzzle.",
    find_drills: "Cuts drills from the mistakes and long waits in a replay.",
    drill_standings: "Says when each drill is next due.",
  },
  Pictures: {
    scan: "Reads the position in a screenshot. In JavaScript, use the function `scan`.",
    picture_fits: "Refuses a picture that is too large to scan. It is not offered in JavaScript.",
  },
  "The engine itself": {
    ping: "Does nothing, which shows that the engine has loaded.",
    signature: "Plays fixed games, and gives a hash of the moves that is the same on every platform.",
  },
};

/** The calls that start or need a game in progress. */
export const gameCalls = {
  new_game: "Starts a game that has no mines yet.",
  load_game: "Starts from a `.sapper` file.",
  retry: "Starts again on the same mines.",
  deal: "Deals a random board.",
  set_layout: "Gives the game its mines.",
  set_stand_in:
    "Has clicks wait for cells that a server has not told of, and swaps the mines as it tells more.",
  cancel_first_click: "Takes back a click that waits for its board.",
  make_move: "Opens or flags a cell, dealing the board if it is the first.",
  undo: "Takes back the click that lost the game.",
  branch: "Plays on from the point that is being watched.",
  set_details: "Sets the player, the date and the help that the game had.",
  header: "Gives all of the replay but its mines and events.",
  spec: "Gives the kind of game.",
  position: "Gives what the player knows of a part of the board.",
  tiles: "Gives what each cell shows.",
  bbbv: "Gives the board's 3BV.",
  nearest_unfinished: "Finds the nearest cell that is still to be opened.",
  save_game: "Writes the game as a `.sapper` file.",
};
