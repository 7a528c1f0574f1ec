// The calls of src/api/picture_calls.hpp, in a worker of their own.

import pictureUrl from "../../../build/wasm/picture.wasm?url";
import { compiledOnce } from "./module";
import { EngineWorker } from "./study";
import type { PictureCalls, Scan } from "./types";

const reader = new EngineWorker<PictureCalls>(compiledOnce(pictureUrl));

export const askPictureFits = (width: number, height: number): Promise<null> =>
  reader.call("picture_fits", { width, height });

export const askScan = ({ width, height, data }: ImageData): Promise<Scan> =>
  reader.call("scan", { width, height, rgba: new Uint8Array(data.buffer) });
