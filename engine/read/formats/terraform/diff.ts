import { type FieldPath, type Json, type JsonObject, jsonOf } from '../../../model/index.ts';

/** What the body of one `resource` block in Terraform's text output says. */
interface Diff {
  before: JsonObject;
  after: JsonObject;
  /** Attributes whose new value is not shown: unknown until apply, or sensitive. */
  unknown: JsonObject;
  /** By dotted path, how many unchanged attributes Terraform left out. */
  hidden: Record<string, number>;
  /** The index of the block's last line. */
  end: number;
  /** False when the text stops before the block closes. */
  complete: boolean;
  indexOf: (path: FieldPath) => number | undefined;
}

type Container = JsonObject | Json[];
interface Frame {
  path: FieldPath;
  before: Container | undefined;
  after: Container | undefined;
  items: number;
}

const ENTRY = /^\s*(?:([-+~]|-\/\+|\+\/-) )?(?:("(?:[^"\\]|\\.)*"|[\w.-]+) +(?:= |(?=\{$)))?(.*)$/;
const CHANGE = /^("(?:[^"\\]|\\.)*"|\([^)]*\)|\S+)(?: -> (.*))?$/;
const NOT_SHOWN = /^\((?:known after apply|sensitive)/;
const MAX_DEPTH = 100;

function put(container: Container | undefined, key: string | number, value: Json | undefined): void {
  if (container === undefined || value === undefined || key === '__proto__') return;
  if (Array.isArray(container)) container.push(value);
  else container[key] = value;
}

/** The old and new text of a here-document. Its change marks stand two columns left of the text. */
function readHeredoc(lines: readonly string[], start: number): { before: string; after: string; end: number } {
  let end = start;
  while (end < lines.length && !/^\s*EOT(?:,| -> .*| # .*)?\s*$/.test(lines[end] ?? '')) end++;
  const column = Math.max((lines[end] ?? '').indexOf('EOT'), 0) + 4;
  const without = (mark: string): string =>
    lines
      .slice(start, end)
      .filter((line) => line[column - 2] !== mark)
      .map((line) => `${line.slice(column)}\n`)
      .join('');
  return { before: without('+'), after: without('-'), end: Math.min(end, lines.length - 1) };
}

/** Reads from `lines[start]`, the line after the one that opens the block, until it closes or `stops` says so. */
export function readDiff(lines: readonly string[], start: number, stops: (line: string) => boolean): Diff {
  const found = new Map<string, number>();
  const indexOf = (path: FieldPath): number | undefined =>
    path.length === 0 ? undefined : (found.get(path.join('\0')) ?? indexOf(path.slice(0, -1)));
  const diff: Diff = { before: {}, after: {}, unknown: {}, hidden: {}, end: start - 1, complete: false, indexOf };
  const stack: Frame[] = [{ path: [], before: diff.before, after: diff.after, items: 0 }];
  let encoded: { key: string | number; mark: string | undefined } | undefined;

  for (let index = start; index < lines.length && stack.length < MAX_DEPTH; index++) {
    const frame = stack.at(-1);
    const line = (lines[index] ?? '').replace(/ # (?:forces replacement|whitespace changes)\s*$/, '').trimEnd();
    if (!frame || stops(line)) break;
    diff.end = index;
    const [, ownMark, label, rest = ''] = ENTRY.exec(line) ?? [];
    const value = rest.replace(/,$/, '');
    const hidden = /^# \((\d+) unchanged attributes? hidden\)/.exec(value);
    if (hidden) diff.hidden[frame.path.join('.')] = Number(hidden[1]);
    if (value === '' || value.startsWith('#')) continue;
    if (/^[)}\]]/.test(value)) {
      if (!value.startsWith(')')) stack.pop();
      if (value.includes('-> (') && frame.path.length === 1) put(diff.unknown, frame.path[0] ?? '', true);
      continue;
    }
    const named = label?.startsWith('"') ? label.slice(1, -1) : label;
    const key = encoded?.key ?? named ?? frame.items++;
    const mark = encoded ? encoded.mark : ownMark;
    const path = [...frame.path, key];
    if (!encoded) found.set(path.join('\0'), index);
    encoded = value === 'jsonencode(' ? { key, mark } : undefined;
    if (encoded) continue;

    const before = mark === '+' ? undefined : frame.before;
    const after = mark === '-' ? undefined : frame.after;
    if (value === '{' || value === '[') {
      const empty = (side: Container | undefined): Container | undefined => side && (value === '{' ? {} : []);
      const child = { path, before: empty(before), after: empty(after), items: 0 };
      put(before, key, child.before);
      put(after, key, child.after);
      stack.push(child);
    } else if (value === '<<-EOT') {
      const text = readHeredoc(lines, index + 1);
      put(before, key, text.before);
      put(after, key, text.after);
      diff.end = index = text.end;
    } else {
      const [, old = '', next = old] = CHANGE.exec(value) ?? [];
      put(before, key, jsonOf(old));
      put(after, key, jsonOf(next));
      if (NOT_SHOWN.test(next) && frame.path.length === 0) put(diff.unknown, key, true);
    }
  }
  diff.complete = stack.length === 0;
  return diff;
}
