/** To four decimals, as skill-validator reports. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
