export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)];
}

export function report(name: string, values: number[], unit = "ms"): void {
  const at = (share: number): string => quantile(values, share).toFixed(2);
  console.log(`${name}: median ${at(0.5)}, p99 ${at(0.99)}, max ${at(1)} ${unit} (${values.length} samples)`);
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
