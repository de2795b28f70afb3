/** The least of 1, 2, 5, 10, 20… or 0.5, 0.2… that is no less than `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** A few round numbers that span the range, at least `finest` apart. */
export function roundTicks(low: number, high: number, finest = 1): number[] {
  const step = roundStep(Math.max(finest, (high - low) / 4) || 1);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => (first + index) * step);
}

export function scale(low: number, high: number, from: number, to: number) {
  return (value: number) => from + ((value - low) / (high - low || 1)) * (to - from);
}
