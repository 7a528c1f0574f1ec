import { Store } from "./store";

const version = 1;

/** True once the browser has refused to store something. The shell then shows one notice. */
export const storageBlocked = new Store(false);

export function noteBlocked(): null {
  storageBlocked.set(true);
  return null;
}

export type Checks<T> = { [Key in keyof T]?: (value: unknown) => boolean };

export const oneOf =
  (allowed: readonly unknown[]) =>
  (value: unknown): boolean =>
    allowed.includes(value);

export const between =
  (least: number, most: number) =>
  (value: unknown): boolean =>
    typeof value === "number" && value >= least && value <= most;

/** Small settings in localStorage, shared between tabs. A missing or damaged field takes its default. */
export class Preferences<T extends object> extends Store<T> {
  private readonly key: string;
  private readonly defaults: T;
  private readonly validFields: (stored: Record<string, unknown>) => Partial<T>;

  /** A field without a check must have the type of its default. */
  constructor(name: string, defaults: T, checks: Checks<T> = {}) {
    super(defaults);
    this.key = `sapper.${name}`;
    this.defaults = defaults;
    this.validFields = (stored) => {
      const fields = Object.entries(defaults).flatMap(([key, fallback]) => {
        const valid = checks[key as keyof T]?.(stored[key]) ?? typeof stored[key] === typeof fallback;
        return valid ? [[key, stored[key]]] : [];
      });
      return Object.fromEntries(fields);
    };
    const load = (): void => this.set({ ...defaults, ...this.validFields(this.read()) });
    load();
    globalThis.addEventListener?.("storage", (event) => event.key === this.key && load());
  }

  update(changes: Partial<T>): void {
    this.set({ ...this.get(), ...changes });
    try {
      // Fields that a later version stored are kept.
      localStorage.setItem(this.key, JSON.stringify({ version, ...this.read(), ...changes }));
    } catch {
      noteBlocked();
    }
  }

  /** Takes what `get` gave in another browser. */
  restore(fields: unknown): void {
    // A field that was never chosen has a default that its check may not pass, such as "auto".
    this.update({ ...this.defaults, ...this.validFields({ ...(fields as object) }) });
  }

  private read(): Record<string, unknown> {
    try {
      return { ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      return {};
    }
  }
}
