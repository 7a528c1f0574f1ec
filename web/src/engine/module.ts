// The page's side of src/wasm/bridge.hpp.

import type { RefusalJson } from "./generated/api";

/** A refusal by the engine. The page translates `code`, filling in `figures`; `message` is in English. */
export class EngineError extends Error {
  readonly code: string;
  readonly figures: Record<string, number>;

  constructor(code: string, message: string, figures: Record<string, number> = {}) {
    super(message);
    this.code = code;
    this.figures = figures;
  }
}

export const errorFrom = ({ error, message, figures }: RefusalJson): EngineError =>
  new EngineError(error, message, figures);

/** `PlayCalls` or `StudyCalls`. */
export type CallTable<Calls> = Record<keyof Calls, { request: object; answer: unknown }>;

type Reply<T> = { value: T } | RefusalJson;

/** Stands in JSON for a buffer that crosses beside it. */
interface BulkMark {
  $bulk?: number;
  doubles?: boolean;
}

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  clear_buffers(): void;
  add_buffer(size: number): number;
  buffer_address(index: number): number;
  buffer_size(index: number): number;
  serve(): number;
  /** Only in the play module. */
  direct(index: number, ...numbers: number[]): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The C library links a few system calls that the engine never makes; each answers "not supported". */
const systemCalls = new Proxy({}, { get: () => () => 52 });

const outOfMemory = (): EngineError => new EngineError("out-of-memory", "There is not enough memory.");

/** One instance of a compiled module. */
export class Module<Calls extends CallTable<Calls>> {
  readonly exports: Exports;

  private constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
  }

  static async create<Calls extends CallTable<Calls>>(
    code: WebAssembly.Module,
    progress: (share: number) => void = () => {},
  ): Promise<Module<Calls>> {
    const fail = (): never => {
      throw outOfMemory();
    };
    const imports = { wasi_snapshot_preview1: systemCalls, page: { progress, out_of_memory: fail } };
    try {
      return new Module(await WebAssembly.instantiate(code, imports));
    } catch (error) {
      throw error instanceof RangeError ? outOfMemory() : error;
    }
  }

  /** Views of it go stale when it grows, so make them afresh after each call. */
  get memory(): ArrayBuffer {
    return this.exports.memory.buffer;
  }

  /** Throws `EngineError` if the call is refused. */
  call<Name extends keyof Calls>(name: Name, request: Calls[Name]["request"]): Calls[Name]["answer"] {
    try {
      this.send({ call: name, request });
      const reply = this.receive<Calls[Name]["answer"]>(this.exports.serve());
      if ("error" in reply) throw errorFrom(reply);
      return reply.value;
    } finally {
      this.exports.clear_buffers();
    }
  }

  private send(message: object): void {
    const bulk: Uint8Array[] = [];
    // By `this`, because a Node buffer has already turned itself into a list by the time that it is `value`.
    function markBulk(this: Record<string, unknown>, key: string, value: unknown): unknown {
      const given = this[key];
      return ArrayBuffer.isView(given) ? { $bulk: bulk.push(given as Uint8Array) } : value;
    }
    for (const bytes of [encoder.encode(JSON.stringify(message, markBulk)), ...bulk]) {
      const address = this.exports.add_buffer(bytes.length);
      new Uint8Array(this.memory, address).set(bytes);
    }
  }

  private receive<T>(buffers: number): Reply<T> {
    const fetchBulk = (_key: string, value: BulkMark | null): unknown => {
      if (!value?.$bulk) return value;
      const bytes = this.view(value.$bulk).slice();
      return value.doubles ? new Float64Array(bytes.buffer) : bytes;
    };
    return JSON.parse(decoder.decode(this.view(0)), buffers > 1 ? fetchBulk : undefined);
  }

  private view(index: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory, this.exports.buffer_address(index), this.exports.buffer_size(index));
  }
}

/** A file of the page is gone from its server, as happens once a newer version is served. */
export const pageOutdated = (): EngineError =>
  new EngineError("page-outdated", "Sapper has been updated. Reload the page to go on; your game is saved.");

export async function compileFrom(url: string): Promise<WebAssembly.Module> {
  // Not compileStreaming: that needs a MIME type which not every static host sends.
  const response = await fetch(url);
  if (response.status === 404) throw pageOutdated();
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** For a module that loads when it is first wanted. After a failure, the next call tries again. */
export function compiledOnce(url: string): () => Promise<WebAssembly.Module> {
  let compiling: Promise<WebAssembly.Module> | undefined;
  return () => {
    compiling ??= compileFrom(url).catch((error: unknown) => {
      compiling = undefined;
      throw error instanceof EngineError ? error : new EngineError("engine-failed", String(error));
    });
    return compiling;
  };
}
