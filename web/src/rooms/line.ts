import { api, hasCode, urls } from "./api";
import type { Command, Hello, Message } from "./protocol";

export interface LineListener {
  message(message: Message): void;
  /** It is trying again. `blocked`: the server answers, but its socket does not. */
  down(blocked: boolean): void;
  /** It has stopped trying, since the room is gone. */
  gone(error: unknown): void;
}

const pingEveryMs = 10_000;
/** A phone that has slept may hold a socket that looks open and is dead. A large board needs longer to arrive. */
const answerWithinMs = { ping: 5000, board: 30_000 };
const longestWaitMs = 5000;

/** A room's socket, which opens again whenever it is lost. */
export class Line {
  private readonly code: string;
  private readonly hello: Hello;
  private readonly listener: LineListener;
  private readonly life = new AbortController();
  private socket: WebSocket | undefined;
  private failures = 0;
  private unopened = 0;
  private nextTry: number | undefined;
  private deadline: number | undefined;
  private readonly pinging = window.setInterval(() => this.ping(answerWithinMs.board), pingEveryMs);

  constructor(code: string, hello: Hello, listener: LineListener) {
    this.code = code;
    this.hello = hello;
    this.listener = listener;
    const { signal } = this.life;
    const wake = (): void => {
      if (document.hidden) return;
      if (this.socket) this.ping(answerWithinMs.ping);
      else this.open();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.ping(answerWithinMs.ping), { signal });
    this.open();
  }

  /** False if there is no connection just now. */
  send(command: Command): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(command));
    return true;
  }

  /** For after a move, which the server always answers. */
  expectAnswer(withinMs = answerWithinMs.ping): void {
    this.deadline ??= window.setTimeout(() => this.lose(), withinMs);
  }

  close(): void {
    this.life.abort();
    clearInterval(this.pinging);
    this.drop();
  }

  private open(): void {
    this.drop();
    const socket = new WebSocket(urls.socket(this.code));
    this.socket = socket;
    this.unopened++;
    this.expectAnswer(answerWithinMs.board);
    socket.onopen = () => {
      this.unopened = 0;
      this.send({ type: "hello", ...this.hello });
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(this.deadline);
      this.deadline = undefined;
      this.failures = 0;
      this.listener.message(JSON.parse(data));
    };
    socket.onclose = () => this.lose();
  }

  private ping(withinMs: number): void {
    if (this.send({ type: "ping" })) this.expectAnswer(withinMs);
  }

  private drop(): void {
    clearTimeout(this.nextTry);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private lose(): void {
    this.drop();
    // At random, so that a whole class does not knock at once.
    const waitMs = Math.min(200 * 2 ** this.failures++, longestWaitMs) * (0.5 + Math.random() / 2);
    this.nextTry = window.setTimeout(() => this.open(), waitMs);
    if (this.unopened === 0) this.listener.down(false);
    else void this.askWhy();
  }

  /** A socket that fails to open does not say why. */
  private async askWhy(): Promise<void> {
    const error = await api.look(this.code).then(
      () => null,
      (refusal: unknown) => refusal,
    );
    if (this.life.signal.aborted || this.unopened === 0) return;
    if (error) this.unopened = Math.min(this.unopened, 1);
    if (hasCode(error, "no-room")) this.listener.gone(error);
    else this.listener.down(this.unopened > 3);
  }
}
