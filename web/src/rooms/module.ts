import roomUrl from "../../../build/wasm/room.wasm?url";
import { compiledOnce } from "../engine/module";
import { RoomBoard } from "../engine/room-board";
import type { Board } from "../engine/types";

export const roomCode = compiledOnce(roomUrl);

export const newRoomBoard = async (board: Board): Promise<RoomBoard> =>
  RoomBoard.create(await roomCode(), board);
