import type { z } from 'zod';
import { UserError } from '../model/errors.ts';

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'an integer',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys with values',
  record: 'keys with values',
  never: 'nothing',
};

function amountOf(origin: string, bound: number | bigint): string {
  const unit = { string: 'character', array: 'item' }[origin];
  return unit ? `${bound.toLocaleString('en')} ${unit}${bound === 1 ? '' : 's'}` : String(bound);
}

/** Words zod's complaints as what was expected. A schema's own message comes before it. */
export const plainIssue: z.core.$ZodErrorMap = (issue) => {
  const missing = issue.input === undefined ? ', but it is missing' : '';
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPES[issue.expected] ?? 'another kind of value'}${missing}`;
    case 'too_big':
      return `expected ${issue.inclusive === false ? 'less than' : 'at most'} ${amountOf(issue.origin, issue.maximum)}`;
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return 'expected some text';
      return `expected ${issue.inclusive === false ? 'more than' : 'at least'} ${amountOf(issue.origin, issue.minimum)}`;
    case 'invalid_value': {
      const values = issue.values.map((value) => JSON.stringify(value)).join('|');
      return `expected ${issue.values.length > 1 ? 'one of ' : ''}${values}${missing}`;
    }
    case 'invalid_format':
      return `expected ${{ url: 'an address such as https://example.com', datetime: 'a date and time' }[issue.format as string] ?? 'another form'}`;
    default:
      return `expected another value${missing}`;
  }
};

/** `caseId` as "case id", and `bundles.0.pins.2.line` as "line of pin 3 of bundle 1". */
export function fieldInWords(path: readonly PropertyKey[]): string {
  const words = path.flatMap((key, index) => {
    if (typeof key !== 'string') return [];
    const [word, next] = [key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`), path[index + 1]];
    return typeof next === 'number' ? `${word.replace(/s$/, '')} ${next + 1}` : word;
  });
  return words.reverse().join(' of ');
}

/** The input as the schema gives it, or else a sentence about the first thing that is wrong with it. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { error: plainIssue });
  if (result.success) return result.data;
  const { path = [], message } = result.error.issues[0] ?? {};
  throw new UserError(`The ${fieldInWords(path) || 'request'} cannot be used: ${message}.`);
}
