import { readFileSync } from 'node:fs';
import { codeOf, DEFAULT_LIMITS, isObject, type Limits, messageOf, UserError } from '../model/index.ts';

const SHAPE = 'it must look like {"limits": {"nestingDepth": 12}}';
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
    throw new UserError(`The limit ${key} must be a whole number above zero, such as 12 or 128G, not "${text}".`);
  }
  return { [key]: amount };
}

/** The limits in a library's settings.json, which people edit by hand. */
export function readLimits(file: string): Partial<Limits> {
  try {
    const settings: unknown = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    const limits = isObject(settings) ? (settings.limits ?? {}) : undefined;
    if (!isObject(limits)) throw new Error(SHAPE);
    return Object.entries(limits).reduce((all, [key, value]) => ({ ...all, ...parseLimit(key, value) }), {});
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return {};
    const why = error instanceof SyntaxError ? `it is not valid JSON; ${SHAPE}` : messageOf(error).replace(/\.$/, '');
    throw new UserError(`${file} cannot be used: ${why}.`, { cause: error });
  }
}
