// Values in the forms in which an API server prints them.
import {
  type Json,
  type JsonObject,
  listAt,
  numberAt,
  objectAt,
  scalarText,
  textAt,
  timeAt,
} from '../../../model/index.ts';
import { textsAt } from '../kinds.ts';

export type Cell = string | number | boolean | null;
/** `now` is the time of collection. */
export type Reader = (body: JsonObject, now: number | null) => Cell;
/** By title: a field, or a function. A title that starts with `+` is shown only with `-o wide`. */
export type Columns = Record<string, string | Reader>;

export const NONE = '<none>';
export const UNKNOWN = '<unknown>';
export const UNSET = '<unset>';

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, y: 365 * 86_400 };
type Unit = keyof typeof SECONDS;
/** Below each length, the units that are shown. */
const FORMS: [below: number, Unit, Unit?][] = [
  [2 * SECONDS.m, 's'],
  [10 * SECONDS.m, 'm', 's'],
  [3 * SECONDS.h, 'm'],
  [8 * SECONDS.h, 'h', 'm'],
  [2 * SECONDS.d, 'h'],
  [8 * SECONDS.d, 'd', 'h'],
  [2 * SECONDS.y, 'd'],
  [8 * SECONDS.y, 'y', 'd'],
];

/** Such as `3m20s`. Collecting takes time, so what came about during it has the age 0. */
export function ageOf(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [, large = 'y', small] = FORMS.find(([below]) => seconds < below) ?? [];
  const rest = small ? Math.floor((seconds % SECONDS[large]) / SECONDS[small]) : 0;
  return `${Math.floor(seconds / SECONDS[large])}${large}${rest > 0 ? `${rest}${small}` : ''}`;
}

export const since = (time: number | null, now: number | null): string =>
  time === null || now === null ? UNKNOWN : ageOf(now - time);
export const age: Reader = (body, now) => since(timeAt(body, 'metadata.creationTimestamp'), now);

export const or =
  (field: string, otherwise: string): Reader =>
  (body) =>
    textAt(body, field) || otherwise;
export const count =
  (field: string): Reader =>
  (body) =>
    numberAt(body, field) ?? 0;
export const length =
  (field: string): Reader =>
  (body) =>
    listAt(body, field).length;
export const keys =
  (...fields: string[]): Reader =>
  (body) =>
    fields.reduce((sum, field) => sum + Object.keys(objectAt(body, field)).length, 0);

/** One field of each item of a list. */
export const each = (body: Json | undefined, list: string, field: string): string[] =>
  listAt(body, list).map((item) => textAt(item, field) ?? '');

export function firstFew(items: string[], most = 3): string {
  return items.slice(0, most).join(',') + (items.length > most ? ` + ${items.length - most} more...` : '');
}

const byText = ([a]: string[], [b]: string[]): number => ((a ?? '') < (b ?? '') ? -1 : Number(a !== b));
const pairsIn = (labels: JsonObject): string[][] =>
  Object.entries(labels).map(([key, value]) => [key, `${key}=${scalarText(value) ?? ''}`]);
const termsText = (terms: string[][]): string =>
  terms
    .sort(byText)
    .map(([, text]) => text)
    .join(',') || NONE;

export const labels =
  (field: string): Reader =>
  (body) =>
    termsText(pairsIn(objectAt(body, field)));

function requirementText(requirement: Json): string[] {
  const [key = '', operator = ''] = [textAt(requirement, 'key'), textAt(requirement, 'operator')];
  if (operator.endsWith('In'))
    return [key, `${key} ${operator.toLowerCase()} (${textsAt(requirement, 'values').sort().join(',')})`];
  return [key, operator === 'Exists' ? key : `!${key}`];
}

export const selector =
  (field: string): Reader =>
  (body) =>
    termsText([
      ...pairsIn(objectAt(body, `${field}.matchLabels`)),
      ...listAt(body, `${field}.matchExpressions`).map(requirementText),
    ]);

export const conditionIs = (body: JsonObject, type: string): boolean =>
  listAt(body, 'status.conditions').some((it) => textAt(it, 'type') === type && textAt(it, 'status') === 'True');
