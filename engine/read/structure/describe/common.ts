import { type Field, type FieldPath, type Json, type JsonObject, toPath } from '../../../model/index.ts';
import { cellsOf, columnsOf } from '../columns.ts';
import { countIn, given, type ResourceBuilder } from '../resource-builder.ts';
import { childrenOf, type Entry, find, itemsOf, timestampOf } from './outline.ts';

export type Describer = (builder: ResourceBuilder, entries: readonly Entry[]) => void;

type Convert = (text: string) => Json | undefined;

export const asCount: Convert = countIn;
export const asFlag: Convert = (text) => text.toLowerCase() === 'true';
export const asTime: Convert = timestampOf;
export const asFirstWord: Convert = (text) => text.split(' ')[0];
/** The number before a word, as in `2 desired`. */
export const countBefore =
  (word: string): Convert =>
  (text) =>
    countIn(new RegExp(String.raw`\b(\d+) ${word}`).exec(text)?.[1]);

export type Copy = [key: string, field: string, convert?: Convert];

/** `Terminating (lasts 5m)` stands in for the phase, which is not shown. The API has no `terminatingFor`. */
export const PHASE: Copy[] = [
  ['Status', 'status.phase', asFirstWord],
  ['Status', 'terminatingFor', (text) => /^Terminating \(lasts (\w+)\)/.exec(text)?.[1]],
];

/** Copies the values of entries to fields, whose names are put after `prefix`. */
export function copy(builder: ResourceBuilder, entries: readonly Entry[], copies: readonly Copy[], prefix = ''): void {
  for (const [key, field, convert] of copies) {
    const entry = find(entries, key);
    const text = given(entry?.value);
    if (entry && text !== undefined) builder.set(prefix + field, convert ? convert(text) : text, entry.line);
  }
}

/** `key=value` pairs, one to a line or parted by commas. */
export function setPairs(builder: ResourceBuilder, path: FieldPath, entry: Entry | undefined): void {
  if (entry?.value === '<none>') builder.set(path, {}, entry.line);
  for (const { text, line } of itemsOf(entry)) {
    for (const pair of text.split(',')) {
      const [, key, value = ''] = /^([\w./-]+)=([\w.-]*)$/.exec(pair) ?? [];
      if (key) builder.set([...path, key], value, line);
    }
  }
}

/** Nested `key:  value` lines whose keys are the API's own, such as `cpu`. */
export function setQuantities(builder: ResourceBuilder, field: string, entry: Entry | undefined): void {
  const path = toPath(field);
  for (const { key, value, line } of childrenOf(entry)) builder.set([...path, key], value, line);
}

function setAnnotations(builder: ResourceBuilder, entry: Entry | undefined): void {
  const level = entry?.row.text.indexOf(entry.value, entry.key.length + 1) ?? 0;
  const deeper = new Set(entry?.rows.filter(({ indent }) => level > 13 && indent > level).map(({ line }) => line));
  let open: { path: Field; text: string; line: number } | undefined;
  for (const { text, line } of itemsOf(entry)) {
    const [, key, value = ''] = (!deeper.has(line) && /^([\w./-]+)(?::(?: |$)|=)(.*)/.exec(text)) || [];
    if (key) open = { path: ['metadata', 'annotations', key], text: value, line };
    else if (open) open.text += open.text ? `\n${text}` : text;
    if (open) builder.set(open.path, open.text, open.line);
  }
}

export function setMetadata(builder: ResourceBuilder, entries: readonly Entry[]): void {
  copy(
    builder,
    entries,
    [
      ['Name', 'name'],
      ['Namespace', 'namespace'],
      ['CreationTimestamp', 'creationTimestamp', asTime],
    ],
    'metadata.',
  );
  setPairs(builder, ['metadata', 'labels'], find(entries, 'Labels'));
  setAnnotations(builder, find(entries, 'Annotations'));
  const owner = find(entries, 'Controlled By');
  const [kind, name] = owner?.value.split('/') ?? [];
  if (owner && kind && name) builder.set('metadata.ownerReferences', [{ kind, name, controller: true }], owner.line);
  copy(builder, entries, [['Finalizers', 'metadata.finalizers', (text) => text.match(/[^\s[\]]+/g) ?? []]]);
}

const CONDITION_TIMES = ['LastHeartbeatTime', 'LastProbeTime', 'LastTransitionTime'];
const SQUEEZED_CONDITION =
  /^\s*([\w./-]+) +(True|False|Unknown)\b(?: +(\w{3}, .{26}))?(?: +(\w{3}, .{26}))?(?: +(\w+))?(?: +(.*))?$/;

function conditionCells(text: string, header: string): Record<string, string | undefined> {
  const columns = columnsOf(header);
  const cells = columns.length > 1 ? cellsOf(text, columns) : null;
  if (cells) return Object.fromEntries(columns.map(({ name }, index) => [name, cells[index]]));
  const [, Type, Status, first, second, Reason, Message] = SQUEEZED_CONDITION.exec(text) ?? [];
  return { Type, Status, LastTransitionTime: second ?? first, Reason, Message };
}

export function setConditions(builder: ResourceBuilder, entry: Entry | undefined): void {
  const rows = entry?.rows.filter(({ text }) => !/^[\s-]*$/.test(text)) ?? [];
  const header = rows.find(({ text }) => /^\s*Type\s+Status/.test(text));
  let index = 0;
  for (const row of rows) {
    if (row === header) continue;
    const cells = conditionCells(row.text, header?.text ?? '');
    const { Type: type, Status: status = '', Reason: reason, Message: message } = cells;
    row.loose = !type || !/^(?:True|False|Unknown)$/.test(status);
    if (!type || row.loose) continue;
    const condition: JsonObject = { type, status, ...(reason && { reason }), ...(message && { message }) };
    for (const name of CONDITION_TIMES) {
      const time = timestampOf(cells[name]);
      if (time) condition[name.replace('L', 'l')] = time;
    }
    builder.set(['status', 'conditions', index++], condition, row.line);
  }
}
