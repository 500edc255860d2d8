export const TAX_PERCENT = 10;

export function taxOn(cents: number): number {
  return Math.round((cents * TAX_PERCENT) / 100);
}
