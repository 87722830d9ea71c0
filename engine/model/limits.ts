import { UserError } from './errors.ts';

const MIB = 2 ** 20;

/** A document or a line of more bytes may take hundreds of megabytes to read, so only one such is read at a time. */
export const LARGE_BYTES = 4 * MIB;

/** Bounds on what one bundle may cost. Each is above what users bring, and a setting raises it. */
export interface Limits {
  /** Archives within archives. */
  nestingDepth: number;
  expandedBytes: number;
  /** How many times its own size compressed data may grow. Small results are exempt. */
  expansionRatio: number;
  entries: number;
  /** Resources in all files, by `weightOf`. What is beyond it in the longest lists is scanned as text. */
  objects: number;
  /** The rest of a longer line is stored but not analysed. */
  lineBytes: number;
  /** A larger YAML or JSON document is scanned as text. The items of a list count one by one. */
  documentBytes: number;
  /** Values in one such document, which is what its memory depends on. `NodeCount` tells how they are counted. */
  documentNodes: number;
  /** Nodes that aliases may add to one YAML document. */
  aliasNodes: number;
}

export const DEFAULT_LIMITS: Limits = {
  nestingDepth: 8,
  expandedBytes: 64 * 1024 * MIB,
  expansionRatio: 500,
  entries: 200_000,
  objects: 200_000,
  lineBytes: 64 * MIB,
  documentBytes: 64 * MIB,
  documentNodes: 6_000_000,
  aliasNodes: 1_000_000,
};

/** An event takes less memory to diagnose, as it has no edges. */
export const weightOf = (kind: string): number => (kind === 'Event' ? 0.5 : 1);

const UNITS = ['', 'k', 'm', 'g', 't'];

/** A value is a whole number, or text such as `128G`, where each unit is 1,024 times the last. */
export function parseLimit(key: string, value: unknown): Partial<Limits> {
  if (!Object.hasOwn(DEFAULT_LIMITS, key)) {
    throw new UserError(`"${key}" is not a limit: the limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  }
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const [, digits, unit = ''] = /^(\d+) ?(?:([kmgt])(?:i?b)?)?$/.exec(text.toLowerCase()) ?? [];
  const amount = Number(digits) * 1024 ** UNITS.indexOf(unit);
  if (!Number.isSafeInteger(amount) || amount < 1) {
    throw new UserError(`The limit ${key} must be an integer above zero, such as 12 or 128G, not "${text}".`);
  }
  return { [key]: amount };
}
