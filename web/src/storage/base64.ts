/** Base64 in its alphabet for addresses, with no padding. */
export function toText(bytes: Uint8Array): string {
  const argumentsAtOnce = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += argumentsAtOnce) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + argumentsAtOnce));
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It reads the usual alphabet too. */
export function fromText(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Whether it is some bytes as `toText` writes them. */
export const isBase64 = (text: unknown): boolean =>
  typeof text === "string" && /^[\w-]+$/.test(text) && text.length % 4 !== 1;
