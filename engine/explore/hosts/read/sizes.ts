const PREFIXES = 'BKMGTPE';

/** `39G`, `3.8Gi`, `1,5M` or `1.2 GB` in bytes. A bare number is of `unit`. NaN for anything else. */
export function bytesOf(text: string | undefined, unit = 1, base = 1024): number {
  const [, amount = 'x', prefix] = /^(\d+(?:[.,]\d+)?) ?([BKMGTPE])?i?B?$/i.exec(text ?? '') ?? [];
  return Math.round(
    Number(amount.replace(',', '.')) * (prefix ? base ** PREFIXES.indexOf(prefix.toUpperCase()) : unit),
  );
}

export const orNull = (number: number): number | null => (Number.isFinite(number) ? number : null);

export const percentOf = (part: number, whole: number): number | null => orNull(Math.round((100 * part) / whole));
