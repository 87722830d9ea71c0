import { type FieldPath, isObject, type Json, type ResourceContent, valueAt } from '../../model/index.ts';
import { maskResource } from '../../redact/resource.ts';

const MAX_VALUE_LENGTH = 300;

/** Bookkeeping that changes in a healthy cluster, or that only repeats another change. */
const NOISE = new Set([
  'resourceVersion',
  'managedFields',
  'selfLink',
  'generation',
  'observedGeneration',
  'lastHeartbeatTime',
  'lastProbeTime',
  'lastUpdateTime',
  'renewTime',
  'kubectl.kubernetes.io/last-applied-configuration',
]);

interface Leaf {
  text: string;
  path: FieldPath;
}

/** Items with names or types are matched by those, so that a new order is no change. */
function itemLabels(list: Json[]): string[] {
  for (const key of ['name', 'type']) {
    const labels = list.map((item) => (isObject(item) ? item[key] : undefined));
    if (labels.every((label) => typeof label === 'string') && new Set(labels).size === list.length) return labels;
  }
  return list.map((_, index) => String(index));
}

function leavesOf(
  value: Json | undefined,
  field = '',
  path: FieldPath = [],
  leaves = new Map<string, Leaf>(),
): Map<string, Leaf> {
  if (Array.isArray(value)) {
    const labels = itemLabels(value);
    value.forEach((item, index) => leavesOf(item, `${field}[${labels[index]}]`, [...path, index], leaves));
  } else if (isObject(value)) {
    for (const [key, item] of Object.entries(value)) {
      if (!NOISE.has(key)) leavesOf(item, field === '' ? key : `${field}.${key}`, [...path, key], leaves);
    }
  } else if (value !== null && value !== undefined) leaves.set(field, { text: String(value), path });
  return leaves;
}

type Side = Pick<ResourceContent, 'kind' | 'body' | 'partial'>;

/** The fields that differ between two copies of a resource. Secrets are compared, and shown masked. */
export function diffFields(before: Side, after: Side, mask: (text: string) => string): FieldChange[] {
  const [old, now] = [leavesOf(before.body), leavesOf(after.body)];
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter((field) => {
    // What a table or `describe` text leaves out is unknown, not unset.
    if ((before.partial && !old.has(field)) || (after.partial && !now.has(field))) return false;
    return old.get(field)?.text !== now.get(field)?.text;
  });
  if (changed.length === 0) return [];

  const [maskedOld, maskedNow] = [maskResource(before, mask), maskResource(after, mask)];
  const shown = (masked: Json, leaf: Leaf | undefined): string | null => {
    const value = leaf && valueAt(masked, leaf.path);
    if (value === undefined) return null;
    return typeof value === 'string' ? value : JSON.stringify(value);
  };
  return changed.map((field) => ({
    field: mask(field),
    ...nearDifference(shown(maskedOld, old.get(field)), shown(maskedNow, now.get(field))),
  }));
}

/** Shortens long values around the first place where they differ. */
function nearDifference(before: string | null, after: string | null): Omit<FieldChange, 'field'> {
  let same = 0;
  if (before !== null && after !== null) while (same < before.length && before[same] === after[same]) same++;
  const isLong = Math.max(before?.length ?? 0, after?.length ?? 0) > MAX_VALUE_LENGTH;
  const start = isLong ? Math.max(0, same - MAX_VALUE_LENGTH / 5) : 0;
  const end = start + MAX_VALUE_LENGTH;
  const cut = (text: string | null): string | null =>
    text && `${start > 0 ? '…' : ''}${text.slice(start, end)}${text.length > end ? '…' : ''}`;
  return { before: cut(before), after: cut(after) };
}

/** Null where the field is absent. Values are masked, so a changed secret reads the same on both sides. */
export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}
