export const randomSeed = (): string => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
