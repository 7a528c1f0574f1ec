// The page's side of src/wasm/bridge.hpp.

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

export interface Answer<T> {
  value: T;
  bytes: Uint8Array<ArrayBuffer>;
}

type Reply<T> = { value: T } | { error: string; message: string; figures?: Record<string, number> };
type NumericExport = (...numbers: number[]) => number;

const buffers = { request: 0, requestBytes: 1, reply: 2, replyBytes: 3 } as const;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The C library links a few system calls that the engine never makes; each answers "not supported". */
const systemCalls = new Proxy({}, { get: () => () => 52 });

const outOfMemory = (): EngineError => new EngineError("out-of-memory", "There is not enough memory.");

/** One instance of a compiled module. */
export class Module {
  private readonly exports: WebAssembly.Exports;

  private constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports;
    this.run("_initialize");
  }

  static async create(
    code: WebAssembly.Module,
    progress: (share: number) => void = () => {},
  ): Promise<Module> {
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
    return (this.exports.memory as WebAssembly.Memory).buffer;
  }

  /** Calls an export that takes and returns plain numbers. */
  run(name: string, ...numbers: number[]): number {
    return (this.exports[name] as NumericExport)(...numbers);
  }

  /** Makes a JSON call, and throws `EngineError` if it is refused. */
  call<T>(name: string, request: object = {}, bytes: Uint8Array | string = ""): Answer<T> {
    this.write(buffers.request, JSON.stringify(request));
    this.write(buffers.requestBytes, bytes);
    this.run(name);
    const reply: Reply<T> = JSON.parse(decoder.decode(this.view(buffers.reply)));
    if ("error" in reply) throw new EngineError(reply.error, reply.message, reply.figures);
    return { value: reply.value, bytes: this.view(buffers.replyBytes).slice() };
  }

  private view(buffer: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory, this.run("buffer_address", buffer), this.run("buffer_size", buffer));
  }

  private write(buffer: number, content: Uint8Array | string): void {
    const bytes = typeof content === "string" ? encoder.encode(content) : content;
    this.run("buffer_resize", buffer, bytes.length);
    this.view(buffer).set(bytes);
  }
}

export async function compileFrom(url: string): Promise<WebAssembly.Module> {
  // Not compileStreaming: that needs a MIME type which not every static host sends.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}
