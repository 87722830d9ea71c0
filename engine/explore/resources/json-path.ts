import { LRUCache } from 'lru-cache';
import { type Json, textAt, valueAt } from '../../model/index.ts';

const STEP =
  /\.?(?:\[\?\(@\.(?<field>[\w.]+) ?== ?["'](?<equals>[^"']*)["']\)\]|\[["'](?<quoted>[^"']*)["']\]|\[(?<index>-?\d+|\*):?\]|(?<key>(?:\\.|[^.[\\])+))/gy;

type Step = (value: Json) => (Json | undefined)[];

function stepOf({ field, equals, quoted, index, key }: Record<string, string | undefined>): Step {
  const itemsOf = (value: Json): Json[] => (Array.isArray(value) ? value : []);
  if (field !== undefined) return (value) => itemsOf(value).filter((item) => textAt(item, field) === equals);
  if (index === '*') return itemsOf;
  if (index !== undefined) return (value) => [itemsOf(value).at(Number(index)) ?? undefined];
  const name = [(quoted ?? key ?? '').replaceAll('\\', '')];
  return (value) => [valueAt(value, name) ?? undefined];
}

/** A table reads the same few paths in every row. */
const paths = new LRUCache<string, Step[]>({
  max: 1000,
  memoMethod(path) {
    const steps = [...path.matchAll(STEP)];
    const isWhole = steps.reduce((length, [step]) => length + step.length, 0) === path.length;
    return isWhole ? steps.map(({ groups = {} }) => stepOf(groups)) : [() => []];
  },
});

/** The values at a path as printer columns write it, such as `.status.conditions[?(@.type=="Ready")].status`. */
export function select(root: Json, path: string): Json[] {
  let values: Json[] = [root];
  for (const step of paths.memo(path)) {
    const next: Json[] = [];
    for (const value of values) for (const found of step(value)) if (found !== undefined) next.push(found);
    values = next;
  }
  return values;
}

/** Those values as one text. */
export function selectText(root: Json, path: string): string {
  const values = select(root, path);
  if (values.length === 1 && typeof values[0] === 'string') return values[0];
  return values
    .flat()
    .map((value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)))
    .join(', ');
}
