import { signal } from "@preact/signals";
import type { BoardInput } from "../board/types";
import type { RoomBoard } from "../engine/room-board";
import type { Cell, MatchMove } from "../engine/types";
import { words } from "../i18n/en/rooms";
import { settings } from "../storage/settings";
import { notify, notifyError } from "../ui/notices";
import { errorOf } from "./api";
import { Line } from "./line";
import { newRoomBoard, roomCode } from "./module";
import type { BoardMessage, Command, Hello, Member, Message, Part, RoomView, Update } from "./protocol";

export interface Sight {
  room: RoomView;
  /** These two are by seat. `parts` is of the latest round. */
  members: ReadonlyMap<number, Member>;
  parts: ReadonlyMap<number, Part>;
  /** Null for someone who only watches, without a name. */
  seat: number | null;
  host: boolean;
  /** The host, or their stand-in while they are away. */
  leads: boolean;
}

const pointEveryMs = 100;
/** No seat has this number. */
const onlooker = -1;

/** One stay in a room: what the server has told of it, and the player's board. */
export class Visit {
  readonly code: string;
  /** Null until the server has answered. */
  readonly sight = signal<Sight | null>(null);
  readonly board = signal<RoomBoard | null>(null);
  readonly cursors = signal<ReadonlyMap<number, Cell>>(new Map());
  readonly connection = signal<"up" | "down" | "blocked">("up");
  /** Why the stay has ended. */
  readonly refusal = signal<unknown>(undefined);
  private readonly line: Line;
  private welcome: Pick<Sight, "seat" | "host"> = { seat: null, host: false };
  private standIn: number | null = null;
  /** This connection has brought the board, so moves may be sent on it. */
  private inStep = false;
  private clockLeadMs = 0;
  /** A board takes a moment to make, and later messages must wait for it. */
  private inbox: Promise<void> = Promise.resolve();
  private pointed: { cell: Cell; timer?: number } | undefined;

  constructor(code: string, hello: Hello) {
    this.code = code;
    // A failure shows when a board comes.
    roomCode().catch(() => {});
    const inTurn = (step: () => void | Promise<void>): void => {
      this.inbox = this.inbox.then(step).catch((error: unknown) => this.end(error));
    };
    this.line = new Line(code, hello, {
      message: (message) => {
        // At once, or the line would open again when the server closes it.
        if (message.type === "refusal" && message.fatal) this.end(errorOf(message));
        else inTurn(() => this.read(message));
      },
      down: (blocked) =>
        inTurn(() => {
          this.inStep = false;
          this.connection.value = blocked ? "blocked" : "down";
        }),
      gone: (error) => this.end(error),
    });
  }

  /** By the server's clock. */
  nowMs(): number {
    return Date.now() + this.clockLeadMs;
  }

  get mayMove(): boolean {
    const sight = this.sight.value;
    if (sight?.room.stage !== "playing" || sight.seat === null) return false;
    return sight.parts.get(sight.seat)?.fate === "playing" && sight.members.get(sight.seat)?.playing === true;
  }

  /** For a button. Unlike a move, it is not kept for later. */
  command(command: Command): void {
    if (!this.line.send(command)) notify(words().notConnected);
  }

  readonly input: BoardInput = {
    pointer: (kind, x, y, stamp) => {
      const cell: Cell = [Math.floor(x), Math.floor(y)];
      this.play((board) => board.pointer(kind, cell, stamp));
      this.point(cell);
    },
    act: (action, cell) => this.play((board) => board.act(action, cell)),
    releaseButtons: () => this.board.value?.releaseButtons(),
  };

  close(): void {
    clearTimeout(this.pointed?.timer);
    this.line.close();
  }

  private end(error: unknown): void {
    this.close();
    this.refusal.value = error;
  }

  private play(make: (board: RoomBoard) => MatchMove[]): void {
    const board = this.board.value;
    if (board && this.mayMove) this.sendMoves(make(board));
  }

  /** The board keeps those that cannot be sent now, and gives them again when it is next loaded. */
  private sendMoves(moves: MatchMove[]): void {
    const round = this.sight.value?.room.round?.number;
    if (!this.inStep || !round || !this.mayMove) return;
    for (const move of moves) this.line.send({ type: "move", round, ...move });
    if (moves.length > 0) this.line.expectAnswer();
  }

  private point(cell: Cell): void {
    if (this.sight.value?.room.settings.kind !== "together" || String(cell) === String(this.pointed?.cell))
      return;
    const pointed = Object.assign(this.pointed ?? { cell }, { cell });
    this.pointed = pointed;
    this.pointed.timer ??= window.setTimeout(() => {
      this.pointed = { cell: pointed.cell };
      if (this.inStep && this.mayMove) this.line.send({ type: "point", cell: pointed.cell });
    }, pointEveryMs);
  }

  private async read(message: Message): Promise<void> {
    if ("now_ms" in message && message.now_ms) this.clockLeadMs = message.now_ms - Date.now();
    if (message.type === "welcome") {
      this.welcome = { seat: message.seat, host: message.host };
      this.inStep = false;
      this.connection.value = "up";
    } else if (message.type === "update") {
      this.update(message);
    } else if (message.type === "board") {
      await this.takeBoard(message);
    } else if (message.type === "refusal") {
      notifyError(errorOf(message));
    }
  }

  private update(update: Update): void {
    const before = this.sight.value;
    const room = update.room ?? before?.room;
    if (!room) return;
    const sameRound = room.round?.number === before?.room.round?.number;
    if (!sameRound) {
      this.board.value = null;
      this.cursors.value = new Map();
    }
    if (update.room || update.members || update.parts) {
      this.sight.value = this.sightAfter(
        update,
        room,
        before?.members,
        sameRound ? before?.parts : undefined,
      );
    }
    const pointing = [...(update.moves ?? []), ...(update.cursors ?? [])];
    const board = this.inStep ? this.board.value : null;
    if (board && update.moves) board.confirm(update.moves);
    if (pointing.length > 0) {
      this.cursors.value = new Map([
        ...this.cursors.value,
        ...pointing.map(({ seat, cell }) => [seat, cell] as const),
      ]);
    }
    const own = update.parts?.find(({ seat }) => seat === this.welcome.seat);
    if (own && room.settings.kind === "race") board?.acknowledge(own.taken);
    if (own && own.fate !== "playing") board?.abandon();
  }

  private sightAfter(
    update: Update,
    room: RoomView,
    known?: Sight["members"],
    played?: Sight["parts"],
  ): Sight {
    const [members, parts] = [new Map(known), new Map(played)];
    for (const part of update.parts ?? []) parts.set(part.seat, part);
    for (const member of update.members ?? []) {
      if ("removed" in member) for (const bySeat of [members, parts]) bySeat.delete(member.seat);
      else members.set(member.seat, member);
    }
    if (update.stand_in !== undefined) this.standIn = update.stand_in;
    const { seat, host } = this.welcome;
    return { room, members, parts, seat, host, leads: host || (seat !== null && seat === this.standIn) };
  }

  private async takeBoard({ image, taken }: BoardMessage): Promise<void> {
    const board = this.board.value ?? (await newRoomBoard(image.board));
    const seat = this.welcome.seat ?? onlooker;
    const unsent = board.load(image, seat, taken[seat] ?? 0, settings.value.chord);
    this.inStep = true;
    if (this.mayMove) this.sendMoves(unsent);
    else board.abandon();
    this.board.value = board;
  }
}
