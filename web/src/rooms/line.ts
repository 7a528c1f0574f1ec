import { ask } from "../server/client";
import type { ClientMessage, Hello, ServerMessage } from "../server/generated/protocol";
import { hasCode, socketUrl, waitAskedBy } from "./api";

export interface LineListener {
  hello(): Hello;
  message(message: ServerMessage): void;
  /** It is trying again. `blocked`: the server answers, but its socket does not. */
  down(blocked: boolean): void;
  /** It has stopped trying, since the room is gone. */
  gone(error: unknown): void;
}

const pingEveryMs = 10_000;
/** A phone that has slept may hold a socket that looks open and is dead. */
const answerWithinMs = { urgent: 5000, usual: 30_000 };
/** A board is at most a byte a cell, and a browser shows no progress within a message. This allows 4 kB/s. */
const msPerCell = 0.25;
const longestWaitMs = 5000;
const triesToSeemBlocked = 3;

/** A room's socket, which opens again whenever it is lost. */
export class Line {
  private readonly code: string;
  private readonly listener: LineListener;
  private readonly life = new AbortController();
  private socket: WebSocket | undefined;
  private failures = 0;
  /** Sockets in a row that have not opened, while the server has answered every request between them. */
  private unopened = 0;
  /** A request is on its way, or the server has said to wait. */
  private mustWait = false;
  private nextTry: number | undefined;
  private deadline: number | undefined;
  private readonly pinging = window.setInterval(() => this.ping(answerWithinMs.usual), pingEveryMs);

  constructor(code: string, listener: LineListener) {
    this.code = code;
    this.listener = listener;
    const { signal } = this.life;
    const wake = (): void => {
      if (document.hidden) return;
      if (this.socket) this.ping(answerWithinMs.urgent);
      else if (!this.mustWait) void this.tryAgain();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.ping(answerWithinMs.urgent), { signal });
    this.open();
  }

  /** False if there is no connection just now. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** For after a move, which the server always answers. */
  expectAnswer(withinMs = answerWithinMs.urgent): void {
    if (this.socket) this.deadline ??= window.setTimeout(() => this.lose(), withinMs);
  }

  /** The next message is a board, behind which every answer must wait. */
  expectBoard(cells: number): void {
    this.clearDeadline();
    this.expectAnswer(answerWithinMs.usual + cells * msPerCell);
  }

  close(): void {
    this.life.abort();
    clearInterval(this.pinging);
    clearTimeout(this.nextTry);
    this.drop();
  }

  private open(): void {
    const socket = new WebSocket(socketUrl(this.code));
    this.socket = socket;
    this.unopened++;
    this.expectAnswer(answerWithinMs.usual);
    socket.onopen = () => {
      this.unopened = 0;
      this.send({ type: "hello", ...this.listener.hello() });
    };
    socket.onmessage = ({ data }) => {
      this.clearDeadline();
      this.failures = 0;
      this.listener.message(JSON.parse(data));
    };
    socket.onclose = () => this.lose();
  }

  private ping(withinMs: number): void {
    if (this.send({ type: "ping" })) this.expectAnswer(withinMs);
  }

  private clearDeadline(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private drop(): void {
    this.clearDeadline();
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private lose(): void {
    this.drop();
    if (this.unopened <= triesToSeemBlocked) this.listener.down(false);
    this.tryLater(0);
  }

  private tryLater(askedMs: number): void {
    this.mustWait = askedMs > 0;
    // At random, so that a whole class does not knock at once.
    const waitMs = Math.min(200 * 2 ** this.failures++, longestWaitMs) * (0.5 + Math.random() / 2);
    this.nextTry = window.setTimeout(() => this.tryAgain(), askedMs + waitMs);
  }

  /** A request comes first, since a socket that is refused does not say why, and counts as a wrong code. */
  private async tryAgain(): Promise<void> {
    clearTimeout(this.nextTry);
    this.mustWait = true;
    const error = await ask("show_room", { code: this.code }).then(
      () => null,
      (refusal: unknown) => refusal,
    );
    if (this.life.signal.aborted) return;
    if (hasCode(error, "no-room")) return this.listener.gone(error);
    if (error) this.unopened = 0;
    this.listener.down(this.unopened >= triesToSeemBlocked);
    if (error) this.tryLater(waitAskedBy(error));
    else this.open();
  }
}
