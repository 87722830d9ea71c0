import { given } from '../resource-builder.ts';

/** A line of `describe` text, less the margin of the whole block. */
export interface Row {
  text: string;
  indent: number;
  line: number;
  /** No resource says what this line says, so it is to be scanned as text. */
  loose: boolean;
}

/** `Key:  value`, and the rows up to the next key of its level. */
export interface Entry {
  key: string;
  value: string;
  row: Row;
  line: number;
  rows: Row[];
}

const PADDED = /^\s*([^\s*-].{0,250}?):(?:(?: {2}|\t)\s*(.*)| ?)$/;
const SQUEEZED = /^\s*([A-Za-z][\w ./()-]{0,80}): (.*)$/;

/** kubectl pads after the colon, which sets its keys apart from prose. `lenient` does without that. */
export function entryOf(row: Row, lenient: boolean): Entry | null {
  const match = PADDED.exec(row.text) ?? (lenient ? SQUEEZED.exec(row.text) : null);
  if (!match) return null;
  const [, key = '', value = ''] = match;
  return { key, value: value.trim(), row, line: row.line, rows: [] };
}

/** Keys whose value may run over several lines, which kubectl does not indent. */
export const PROSE_KEY = /(?:message|stderr|stdout|error|description)$/i;

/** The entries nested directly in this one. */
export function childrenOf(parent: Entry | undefined): Entry[] {
  const rows = parent?.rows ?? [];
  const level = rows.find(({ text }) => text !== '')?.indent ?? 0;
  const entries: Entry[] = [];
  let inProse = false;
  for (const row of rows) {
    const entry = row.indent === level && level > 0 ? entryOf(row, !inProse) : null;
    if (entry) entries.push(entry);
    else entries.at(-1)?.rows.push(row);
    if (entry) inProse = false;
    else if (row.indent < level && row.text !== '') inProse = true;
  }
  return entries;
}

export function find(entries: readonly Entry[], ...keys: string[]): Entry | undefined {
  return entries.find(({ key }) => keys.includes(key));
}

/** A value that runs over several lines. The caller must put it where it is read as a message. */
export function takeProse({ value, rows }: Entry): string {
  for (const row of rows) row.loose = false;
  return [value, ...rows.map(({ text }) => text)].join('\n').trim();
}

export function leaveAsText(entries: readonly Entry[], lines: RegExp): void {
  for (const { row, rows } of entries) for (const each of [row, ...rows]) each.loose ||= lines.test(each.text);
}

/** A value with one item to a line. */
export function itemsOf(entry: Entry | undefined): { text: string; line: number }[] {
  if (!entry) return [];
  const rest = entry.rows
    .filter((row) => !row.loose && row.text !== '')
    .map(({ text, line }) => ({ text: text.trim(), line }));
  return given(entry.value) ? [{ text: entry.value, line: entry.line }, ...rest] : rest;
}

/** `Fri, 11 Feb 2022 19:17:20 +0000` as the API writes it. Year 0001 means never, and `Date.parse` would make it 2001. */
export function timestampOf(text: string | undefined): string | undefined {
  const time = /^\w{3}, \d\d \w{3} [1-9]\d{3} [\d:]{8} [+-]\d{4}$/.test(text ?? '') ? Date.parse(text ?? '') : NaN;
  return time > 0 ? new Date(time).toISOString().replace('.000', '') : undefined;
}
