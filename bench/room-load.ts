// Players who keep a room busy, cheaply enough to share two cores with the server.

import { once } from "node:events";
import { readSync, writeSync } from "node:fs";
import WebSocket from "ws";
import { cellsToOpen, createRoom, socketUrl } from "../tests/support/guest";

export interface Tally {
  moves: number;
  /** Sent to all players together. */
  updates: number;
  /** From a move's sending to its arrival at another player. */
  delays: number[];
  /** What a server had acknowledged, and a later one did not know of. */
  lostMoves: number;
  lostResults: number;
}

export const newTally = (): Tally => ({ moves: 0, updates: 0, delays: [], lostMoves: 0, lostResults: 0 });

const scratch = Buffer.alloc(256 << 10);
const mask = [0x5a, 0x3c, 0x96, 0xe1];

/** Runs a system call on the socket itself. Node's streams and `ws` would cost more than the call does. */
function onSocket(socket, use: (descriptor: number) => void): void {
  const handle = socket._socket._handle;
  if (!handle) return;
  try {
    use(handle.fd);
  } catch (error) {
    if (!["EAGAIN", "ECONNRESET", "EPIPE"].includes(error.code)) throw error;
  }
}

/** For ASCII text of less than 126 bytes. */
function sendShort(socket: WebSocket, text: string): void {
  scratch.set([0x81, 0x80 | text.length, ...mask]);
  for (let at = 0; at < text.length; at++) scratch[6 + at] = text.charCodeAt(at) ^ mask[at & 3];
  onSocket(socket, (descriptor) => writeSync(descriptor, scratch, 0, 6 + text.length));
}

function empty(socket): void {
  // Node's own `pause` would go on reading into a buffer.
  socket._socket._handle?.readStop();
  onSocket(socket, (descriptor) => readSync(descriptor, scratch, 0, scratch.length, null));
}

/**
 * The first and the last to join read each message as it comes. The others empty their sockets only when they
 * move, since waking for every message would take more of the machine than the server does.
 */
export class BusyRoom {
  tally = newTally();
  readonly results = new Map<number, string>();
  private sockets: WebSocket[] = [];
  private round = 0;
  private stage = "waiting";
  private playing = false;
  private cells: number[][] = [];
  /** These three are by seat. */
  private sent: number[] = [];
  private acknowledged: number[] = [];
  private sentAt: number[][] = [];

  constructor(
    private readonly room: { code: string; host_token: string },
    readonly size: number,
    private readonly racing: boolean,
    /** The address that a proxy would report for its players. */
    private readonly address: string,
  ) {}

  static async create(url: string, size: number, settings, index: number) {
    const address = `10.0.${index >> 8}.${index & 255}`;
    return new BusyRoom(await createRoom(url, settings), size, settings.kind === "race", address);
  }

  get ready(): boolean {
    return this.playing;
  }

  /** Seats take the servers in turn. */
  async connect(urls: string[]): Promise<void> {
    this.playing = false;
    this.sockets = [];
    const join = async (seat: number) => {
      const socket = new WebSocket(socketUrl(urls[seat % urls.length], this.room.code), {
        headers: { "X-Forwarded-For": this.address },
        skipUTF8Validation: true,
      }).on("error", () => {});
      await once(socket, "open");
      const host_token = seat === 0 ? this.room.host_token : undefined;
      socket.send(
        JSON.stringify({
          type: "hello",
          token: `the secret token of ${seat}`,
          name: `Player ${seat}`,
          host_token,
        }),
      );
      return socket;
    };
    const isNew = this.round === 0;
    // One at a time where that decides the seats, and the leader last, so that its board has everyone's numbers.
    const others = Array.from({ length: this.size - 1 }, (_, seat) => async () => {
      const socket = await join(seat);
      await once(socket, "message");
      this.sockets[seat] = socket;
      if (seat === 0) socket.on("message", (text) => this.time(JSON.parse(String(text)), 0));
    });
    if (isNew) for (const next of others) await next();
    else await Promise.all(others.map((next) => next()));
    const last = this.size - 1;
    this.sockets[last] = (await join(last)).on("message", (text) => this.lead(JSON.parse(String(text))));
  }

  move(seat: number): void {
    if (!this.playing) return;
    const number = ++this.sent[seat];
    const share = Math.floor(this.cells.length / this.size);
    const cell = this.cells[((this.racing ? 0 : seat * share) + number) % this.cells.length];
    this.sentAt[seat][number] = performance.now();
    const text = `{"type":"move","round":${this.round},"number":${number},"deed":"open","cell":[${cell[0]},${cell[1]}]}`;
    sendShort(this.sockets[seat], text);
    this.tally.moves++;
    if (seat !== 0 && seat !== this.size - 1) empty(this.sockets[seat]);
  }

  close(): void {
    this.playing = false;
    for (const socket of this.sockets) socket.terminate();
  }

  private time({ moves = [], parts = [] }, listener: number): { seat: number; number: number }[] {
    const told = this.racing ? parts.map(({ seat, taken }) => ({ seat, number: taken })) : moves;
    const now = performance.now();
    for (const { seat, number } of told) {
      const sentAt = this.sentAt[seat]?.[number];
      if (sentAt && this.playing && seat !== listener) this.tally.delays.push(now - sentAt);
    }
    return told;
  }

  private lead(message): void {
    if (message.type === "board") {
      this.takeBoard(message);
      return;
    }
    this.tally.updates += this.size;
    if (message.room) this.follow(message.room);
    const told = this.time(message, this.size - 1);
    if (this.playing) for (const { seat, number } of told) this.acknowledged[seat] = number;
  }

  private compare(results): void {
    const stored = new Map<number, string>(results.map((result) => [result.round, JSON.stringify(result)]));
    for (const [round, result] of this.results)
      this.tally.lostResults += stored.get(round) === result ? 0 : 1;
    for (const [round, result] of stored) this.results.set(round, result);
  }

  private follow({ stage, results, next_round }): void {
    if (results) this.compare(results);
    this.stage = stage;
    if (stage !== "playing") this.playing = false;
    if (stage === "waiting") this.sockets[0].send(JSON.stringify({ type: "start", round: next_round }));
  }

  private takeBoard({ round, image, taken }): void {
    const seats = Array.from({ length: this.size }, (_, seat) => seat);
    this.sent = seats.map((seat) => taken[seat] ?? 0);
    if (round === this.round) {
      for (const seat of seats)
        this.tally.lostMoves += Math.max(this.acknowledged[seat] - this.sent[seat], 0);
    } else {
      this.cells = cellsToOpen(image);
    }
    this.round = round;
    this.acknowledged = [...this.sent];
    this.sentAt = seats.map(() => []);
    this.playing = this.stage === "playing";
  }
}
