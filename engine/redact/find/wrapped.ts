import { type Finder, type Span, tidySpans } from '../spans.ts';
import { classifyKey } from '../vocabulary.ts';

/** The narrowest pane, and the narrowest that one line alone can vouch for. */
const MIN_WIDTH = 32;
const MIN_LONE_WIDTH = 60;
const USUAL_WIDTHS = new Set([64, 72, 76, 78, 79, 80, 100, 120, 132, 160]);
/** The rows on each side that tell how wide the screen was. */
const REACH = 4;

/** What a mail program, a pane, a pager's numbering or a container runtime puts before each row. */
const MARGIN = /^(?:(?: ?>){1,8} ?|[│┃] ?|\d{4}-\S{15,35} std(?:out|err) [PF] | {2,6}\d{1,5}\t)/;
const PAGER_PROMPT = /^(?:--More--(?:\(\d+%\))?|:|lines \d+-\d+\S*(?: \S+)?)\s*$/;
/** A time, a field, a list item or a prompt. */
const NEW_RECORD =
  /^\s*(?:\[?\d{4}[-/]\d\d[-/]\d\d|[IWEF]\d{4} \d|[A-Z][a-z]{2} [ \d]\d \d|\{"|time="|type=[A-Z]|[$#] |-----(?:BEGIN|END)|---$|\[?[a-z][\w.-]{0,30}@[\w.-]{1,60}[: ]\S{0,80}[$#] )/;
/** The same where nothing but a row's length suggests a wrap: then any word or field starts afresh. */
const NEW_THOUGHT = /^(?:\s|- |[}\]]|["']?[\w./-]{1,60}["']?(?::(?: |$)| ?=[^=\s"']| = )|[A-Za-z][a-z]+ [a-z])/;

interface Row extends Span {
  text: string;
  /** With its margin, which took up room too. */
  width: number;
  /** Its writer marked it as unfinished. */
  isCut: boolean;
  /** In a container runtime's log. */
  stream?: string;
}

type Joint = '' | ' ' | '\n';

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  for (const { 0: whole, index } of text.matchAll(/(?<![^\n])[^\n]*/g)) {
    const line = whole.endsWith('\r') ? whole.slice(0, -1) : whole;
    if (PAGER_PROMPT.test(line)) continue;
    const margin = MARGIN.exec(line)?.[0] ?? '';
    let content = line.slice(margin.length);
    if (/^[│┃]/.test(margin) && /[│┃]$/.test(content)) content = content.slice(0, -1).trimEnd();
    const width = margin.length + content.length;
    // Quoted-printable mail, an editor and a folded YAML string each end a cut row with a mark.
    const hasMark =
      (content.length >= 73 && content.length <= 76 && /[^=]=$/.test(content)) ||
      (width >= MIN_LONE_WIDTH && /[^\s\\]\\$/.test(content));
    const start = index + margin.length;
    const stream = / std(out|err) /.exec(margin)?.[1];
    rows.push({
      text: content,
      start,
      end: start + content.length,
      width,
      isCut: hasMark || margin.endsWith(' P '),
      stream,
    });
  }
  return withPiecesTogether(rows);
}

/** A container's other stream may lie between the pieces of a line. */
function withPiecesTogether(rows: Row[]): Row[] {
  const lines: Row[][] = [];
  const unfinished = new Map<string | undefined, Row[]>();
  for (const row of rows) {
    const pieces = unfinished.get(row.stream) ?? [];
    if (pieces.push(row) === 1) lines.push(pieces);
    if (row.stream && row.isCut) unfinished.set(row.stream, pieces);
    else unfinished.delete(row.stream);
  }
  return lines.flat();
}

/** The indentation that a whole paste was given. One space may be the text's own. */
function sharedIndent(row: Row, next: Row): number {
  const indent = Math.min(row.text.search(/[^ ]|$/), next.text.search(/[^ ]|$/));
  return indent > 1 ? indent : 0;
}

/** Its value runs to the end of its line, and would take all that was joined to it. */
function isSecretField({ text }: Row): boolean {
  return classifyKey(/^[\s-]{0,80}(?:export )?([\w.-]{1,80}) ?[:=] ?\S/.exec(text)?.[1] ?? '') !== null;
}

/** How a row goes on in the next, as a terminal would have it and as a mail program would. */
function jointsAfter(rows: Row[], index: number): [terminal: Joint, mail: Joint] {
  const [row, next] = [rows[index], rows[index + 1]];
  if (!row || !next || next.text.trim() === '' || row.text.trim() === '') return ['\n', '\n'];
  if (NEW_RECORD.test(next.text.slice(0, 200))) return ['\n', '\n'];
  if (row.isCut) return ['', ''];
  const around = rows.slice(Math.max(0, index - REACH), index + REACH + 1);
  const widest = Math.max(...around.map(({ width }) => width));
  if (widest < MIN_WIDTH) return ['\n', '\n'];

  // Rows that start alike are of one length because they say the same.
  const hasTwin = around.some((it) => it.width === row.width && it.text.slice(0, 8) !== row.text.slice(0, 8));
  const isSure =
    (hasTwin && row.width === widest) || (row.width >= MIN_LONE_WIDTH && (hasTwin || USUAL_WIDTHS.has(row.width)));
  const goingOn = next.text.slice(sharedIndent(row, next));
  const isField =
    /^\s*(?:- )?["']?[a-z][A-Za-z_./-]{2,60}["']?(?::(?: |$)| = )/.test(goingOn) &&
    /^\s*(?:- )?\S+ ?[:=] /.test(row.text);
  const startsAfresh = NEW_THOUGHT.test(goingOn.slice(0, 200));
  const isFull =
    next.width <= row.width &&
    !isField &&
    (isSure || (row.width === widest && widest >= MIN_LONE_WIDTH && !startsAfresh));

  const [lastWord, firstWord] = [row.text.length - row.text.lastIndexOf(' ') - 1, `${goingOn} `.indexOf(' ')];
  const wouldNotFit = row.width + 1 + firstWord > widest && !isField && firstWord > 0 && !isSecretField(row);
  const soft = wouldNotFit ? ' ' : '\n';
  // A mail program cuts a word only if it is longer than a row.
  const isLongWord = lastWord + firstWord + row.width - row.text.length >= row.width;
  return isFull ? ['', isLongWord ? '' : ' '] : [soft, soft];
}

/** The rows as one text. `origins[i]` is where character `i` came from. */
function joinRows(rows: Row[], joints: Joint[]): { joined: string; origins: Uint32Array } {
  const origins = new Uint32Array(rows.reduce((sum, { text }) => sum + text.length + 1, 0));
  const pieces: string[] = [];
  let length = 0;
  rows.forEach((row, index) => {
    const { text, start, end, isCut } = row;
    const joint = joints[index] ?? '\n';
    const above = joints[index - 1] === '\n' ? undefined : rows[index - 1];
    const isFolded = above?.isCut && above.text.endsWith('\\');
    const from = isFolded ? text.search(/\S|$/) : above ? sharedIndent(above, row) : 0;
    const to = text.length - (isCut && joint === '' && /[=\\]$/.test(text) ? 1 : 0);
    for (let at = from; at < to; at++) origins[length++] = start + at;
    if (joint !== '') origins[length++] = end;
    pieces.push(text.slice(from, to), joint);
  });
  return { joined: pieces.join(''), origins };
}

/** Looks at the text as it was before it was wrapped or quoted. Each row's part of a secret is a span of its own. */
export function findWrapped(text: string, find: Finder): Span[] {
  if (!text.includes('\n') && !MARGIN.test(text)) return [];
  const rows = rowsOf(text);
  const joints = rows.map((_, index) => jointsAfter(rows, index));
  const seen = new Set([`${text.replaceAll('\r', '')}\n`]);
  const spans: Span[] = [];
  const readings = [joints.map(([it]) => it), joints.map(([, it]) => it), joints.map((): Joint => '\n')];
  for (const reading of new Map(readings.map((it) => [it.join(), it])).values()) {
    const { joined, origins } = joinRows(rows, reading);
    if (seen.has(joined)) continue;
    seen.add(joined);
    for (const { start, end } of tidySpans(joined, find(joined))) {
      for (let [from, at] = [start, start + 1]; at <= end; at++) {
        if (at < end && origins[at] === (origins[at - 1] ?? 0) + 1) continue;
        spans.push({ start: origins[from] ?? 0, end: (origins[at - 1] ?? 0) + 1 });
        from = at;
      }
    }
  }
  return spans;
}
