// A player of the HTTP routes, for tests and benchmarks.

/** So that a test may choose its games' times, and make many players. */
export const lenient = [
  "--clock-tolerance-ms",
  "1000000",
  "--token-rate",
  "0",
  "--name-rate",
  "0",
  "--address-rate",
  "0",
];

export async function call(
  url: string,
  method: string,
  path: string,
  { token = "", body = undefined, headers = {} } = {},
) {
  const response = await fetch(`${url}api/v1/${path}`, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  return { status: response.status, body: text && JSON.parse(text), headers: response.headers };
}

/** For each of these clicks, whether it finds its cell still covered. */
function opensSomething(layout: string[], clicks: number[][]) {
  const open = new Set<string>();
  const reveal = ([col, row]: number[]) => {
    if (!layout[row]?.[col] || open.has(`${col},${row}`)) return false;
    open.add(`${col},${row}`);
    const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [col + right, row + down]));
    if (around.every(([x, y]) => layout[y]?.[x] !== "*")) around.forEach(reveal);
    return true;
  };
  return clicks.map(reveal);
}

/** Clicks `first`, and then every safe cell at an even pace, so that the game takes `timeMs`. */
export function winningReplay(layout: string[], first: number[], timeMs: number, details = {}) {
  const safe = layout.flatMap((line, row) =>
    [...line].flatMap((cell, col) => (cell === "." ? [[col, row]] : [])),
  );
  const opens = opensSomething(layout, [first, ...safe]);
  let [stepsLeft, msLeft] = [opens.filter(Boolean).length - 1, timeMs];
  const clicks = [first, ...safe].map(([col, row], index, all) => {
    const [fromCol, fromRow] = all[index - 1] ?? [0, 0];
    const wait = index > 0 && opens[index] ? Math.round(msLeft / stepsLeft--) : 0;
    msLeft -= wait;
    return `${wait} lc ${16 * (col - fromCol)} ${16 * (row - fromRow)};0 lr 0 0;`;
  });
  const mines = layout.join("").split("*").length - 1;
  const board = { width: layout[0].length, height: layout.length, mines, layout };
  return { format: "sapper", version: 1, ...board, events: clicks.join(""), ...details };
}

export class Player {
  url: string;
  token: string;

  constructor(url: string, token: string) {
    this.url = url;
    this.token = token;
  }

  static async join(url: string, name: string) {
    const { status, body } = await call(url, "POST", "players", { body: { name } });
    if (status !== 201) throw new Error(`${name} could not join: ${body.message}`);
    return new Player(url, body.token);
  }

  call(method: string, path: string, body = undefined) {
    return call(this.url, method, path, { token: this.token, body });
  }

  async deal({ level = "beginner", mode = "classic", first = [4, 4] } = {}) {
    const { status, body } = await this.call("POST", "games", { level, mode, first });
    if (status !== 201) throw new Error(`No deal: ${status} ${body.message}`);
    const replay = (timeMs: number, details = {}) => winningReplay(body.layout, first, timeMs, details);
    return { ...body, replay };
  }

  finish(game: { id: string }, replay) {
    return this.call("POST", `games/${game.id}/result`, replay);
  }

  /** Deals again whenever a board is too simple to rank. */
  async win(timeMs: number, request = {}, change = (replay) => replay) {
    for (;;) {
      const game = await this.deal(request);
      const replay = change(game.replay(timeMs));
      const { status, body } = await this.finish(game, replay);
      if (status !== 200) throw new Error(`No result: ${status} ${body.message}`);
      if (body.reason !== "low-3bv") return { ...body, id: game.id, replay };
    }
  }
}

export async function namesIn(url: string, query = "level=beginner") {
  return (await call(url, "GET", `leaderboard?${query}`)).body.entries.map(({ name }) => name);
}
