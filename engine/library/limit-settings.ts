import { readFileSync } from 'node:fs';
import { codeOf, isObject, type Limits, messageOf, parseLimit, UserError } from '../model/index.ts';

const SHAPE = 'it must look like {"limits": {"nestingDepth": 12}}';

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
