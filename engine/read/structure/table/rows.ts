import type { ReadResource } from '../../reader.ts';
import { AGE, type EventRow, REPEATED_AGE } from '../events.ts';
import { isClusterWide, type KindName, kindNamed } from '../kinds.ts';
import { DEFAULT_CLASS } from '../printed.ts';
import { ResourceBuilder } from '../resource-builder.ts';
import { shapeRow } from './fields.ts';
import type { Cells } from './header.ts';

const NAME = /^(?:([a-z][a-z\d.-]*)\/)?([A-Za-z\d](?:[\w.:@+-]*[\w-])?)( \(default\))?$/;
const IS_AGE = new RegExp(String.raw`^(?:${REPEATED_AGE}|\d{4}-\d\d-\d\d.*|[\dhms.]+s)$`);

const namespaceFits = ({ NAMESPACE = '' }: Cells): boolean => /^[a-z\d-]*$/.test(NAMESPACE);

/** `kind` and `namespace` hold unless the row has its own. Null when the cells are not an object's. */
export function toResource(cells: Cells, line: number, kind: KindName | null, namespace?: string): ReadResource | null {
  const [, prefix, name, isDefault] = NAME.exec(cells.NAME ?? '') ?? [];
  const own = prefix ? kindNamed(prefix) : kind;
  if (!name || !own || !namespaceFits(cells) || (cells.AGE && !IS_AGE.test(cells.AGE))) return null;
  const builder = new ResourceBuilder(line);
  shapeRow(builder, own.kind, cells);
  if (isDefault) builder.set(DEFAULT_CLASS, 'true');
  builder.set('columns', cells);
  return builder.finish(own, name, isClusterWide(own.kind) ? undefined : cells.NAMESPACE || namespace);
}

export function toEventRow(cells: Cells, line: number, namespace?: string): EventRow | null {
  const { TYPE: type = '', REASON: reason = '', MESSAGE: message = '', OBJECT: object } = cells;
  const age = cells['LAST SEEN'] ?? cells.LASTSEEN ?? '';
  if (!IS_AGE.test(age) || !/^\w*$/.test(type) || !namespaceFits(cells)) return null;
  // Before the OBJECT column, NAME was the object's, and for a time the event's: the object's and a suffix.
  const [word = '', name] = object?.split('/') ?? [cells.KIND, cells.NAME?.replace(/\.[\da-f]{16}$/, '')];
  const kind = kindNamed(word)?.kind ?? word.charAt(0).toUpperCase() + word.slice(1);
  const about = { kind, name, namespace: isClusterWide(kind) ? undefined : cells.NAMESPACE || namespace };
  const firstAge = cells['FIRST SEEN'] ?? cells.FIRSTSEEN;
  return {
    type,
    reason,
    message,
    age,
    firstAge,
    count: cells.COUNT,
    source: cells.SOURCE,
    object: about,
    line,
    endLine: line,
  };
}

const POD_ROW = new RegExp(
  String.raw`^\s*(?:(?<NAMESPACE>[a-z\d-]+)\s+)?(?<NAME>(?:pod/)?[a-z\d.-]+)\s+(?<READY>\d+/\d+)\s+(?<STATUS>[A-Z][\w:/]+)\s+` +
    String.raw`(?<RESTARTS>\d+(?: \(${AGE} ago\))?)\s+(?<AGE>${AGE})(?:\s+(?<IP>[\da-f.:]+|<none>)\s+(?<NODE>\S+)(?:\s+\S+){0,2})?\s*$`,
);

/** A pod's row is unmistakable even when `grep` has dropped the header. */
export function podCellsOf(row: string): Cells | null {
  const groups = row.length < 1000 ? POD_ROW.exec(row)?.groups : undefined;
  return groups ? Object.fromEntries(Object.entries(groups).filter(([, cell]) => cell)) : null;
}
