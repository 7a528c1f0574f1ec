// The calls of src/api/picture_calls.hpp, in a worker of their own.

import pictureUrl from "../../../build/wasm/picture.wasm?url";
import { compiledOnce } from "./module";
import { EngineWorker } from "./study";
import type { PictureCalls } from "./types";

export const reader = new EngineWorker<PictureCalls>(compiledOnce(pictureUrl));
