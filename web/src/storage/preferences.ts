import { Signal, signal } from "@preact/signals";

const version = 1;
const prefix = "sapper.";

type Fields = Record<string, unknown>;

/** True once the browser has refused to store something. The shell then shows one notice. */
export const storageBlocked = signal(false);

export function noteBlocked(): null {
  storageBlocked.value = true;
  return null;
}

export function anyPreferenceStored(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(prefix));
  } catch {
    return false;
  }
}

/** What this tab has kept, which outlasts a reload. Null if there is nothing, or it cannot be read. */
export function readInTab<T>(name: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + name) ?? "null");
  } catch {
    return null;
  }
}

/** False if storage refuses. */
export function keepInTab(name: string, value: unknown): boolean {
  try {
    // First, so that a refusal does not leave the earlier value to be read.
    sessionStorage.removeItem(prefix + name);
    sessionStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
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
export class Preferences<T extends object> extends Signal<T> {
  private readonly key: string;
  readonly defaults: T;
  private readonly validFields: (stored: Fields) => Partial<T>;
  private readonly upgrade: (stored: Fields) => Fields;

  /** A field without a check must have the type of its default. `upgrade` restates what earlier versions stored. */
  constructor(name: string, defaults: T, checks: Checks<T> = {}, upgrade = (stored: Fields) => stored) {
    super(defaults);
    this.key = prefix + name;
    this.defaults = defaults;
    this.upgrade = upgrade;
    this.validFields = (stored) => {
      const fields = Object.entries(defaults).flatMap(([key, fallback]) => {
        const valid = checks[key as keyof T]?.(stored[key]) ?? typeof stored[key] === typeof fallback;
        return valid ? [[key, stored[key]]] : [];
      });
      return Object.fromEntries(fields);
    };
    const load = (): void => {
      this.value = { ...defaults, ...this.validFields(this.read()) };
    };
    load();
    globalThis.addEventListener?.("storage", (event) => event.key === this.key && load());
  }

  update(changes: Partial<T>): void {
    this.value = { ...this.value, ...changes };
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
    this.update({ ...this.defaults, ...this.validFields(this.upgrade({ ...(fields as object) })) });
  }

  private read(): Fields {
    try {
      return this.upgrade({ ...JSON.parse(localStorage.getItem(this.key) ?? "{}") });
    } catch {
      return {};
    }
  }
}
