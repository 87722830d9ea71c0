import type { TextFile } from '../reader.ts';
import { boundaryOf } from './boundary.ts';
import { parseJson } from './json/parse.ts';
import { startsJson } from './json/split.ts';
import { isBlank, type Lines, skipBlank } from './lines.ts';
import { outputInside, type Search } from './mid-file.ts';
import type { Readers } from './registry.ts';
import { startsObject, startsYaml } from './yaml/split.ts';

const LOG_HEAD = { lines: 100, bytes: 64 * 1024 };
const TEXT_HEAD = { lines: 2000, bytes: 256 * 1024 };
/** Up to this size a file may be a paste, with anything after anything. */
const PASTE_BYTES = 64 * 1024;
const TITLE_LINES = 20;
const JSON_LINES_TRIED = 3;

const STAMP =
  /^(?:[IWEF]\d{4} \d|[DIWEF], \[\d|(?:\[|time="|ts=)?\d{4}[-/]\d\d[-/]\d\d[T ]\d|[A-Z][a-z]{2} [ \d]\d \d\d:|\[ *\d+\.\d+\]|\[(?:INFO|WARN|WARNING|ERROR|DEBUG)\]|level=|[\d.]{7,15} - |[A-Z][a-z]{2} \d{4}-\d\d-|\d{10}\.\d{6} |@40{7}|\d{4}-\d\d-\d\d_\d|<\d{1,3}>[A-Z12]|(?:\S+: )?(?:kern|user): +[a-z]+: \[)/;
/** A container runtime's own file, to which nobody adds. */
const RUNTIME_RECORD = /^\S+ std(?:out|err) [FP] |^\{"log":/;

function headOf(lines: Lines, bound: { lines: number; bytes: number }): string[] {
  const head: string[] = [];
  for (let bytes = 0; head.length < Math.min(lines.last, bound.lines) && bytes < bound.bytes;) {
    const text = lines.at(head.length + 1);
    head.push(text);
    bytes += text.length;
  }
  return head;
}

const isJsonLine = (text: string): boolean => text.startsWith('{"') && text.length < LOG_HEAD.bytes;

const EVERYTHING: Search = { from: 1, documents: true };

function lastLines(lines: Lines): string[] {
  const backwards = { last: lines.last, at: (line: number) => lines.at(lines.last + 1 - line) };
  return headOf(backwards, LOG_HEAD).reverse();
}

function holdsOnly(isRecord: (text: string) => boolean, lines: Lines): boolean {
  for (let line = 1; line <= lines.last; line++)
    if (!isRecord(lines.at(line)) && !isBlank(lines.at(line))) return false;
  return true;
}

/** What someone added to a long log: a session, if it ends near a prompt, or else all that follows the last record. */
function afterLog(lines: Lines, isRecord: (text: string) => boolean): Search | null {
  const isPrompt = (text: string): boolean => !isRecord(text) && boundaryOf(text) !== null;
  if (lastLines(lines).some(isPrompt)) return EVERYTHING;
  let line = lines.last;
  while (line > 0 && !isRecord(lines.at(line))) line--;
  if (skipBlank(lines, line + 1) > lines.last) return null;
  for (let later = line + 1; later <= lines.last; later++) if (isPrompt(lines.at(later))) return EVERYTHING;
  return { from: line + 1, documents: true };
}

function wider(a: Search | null, b: Search | null): Search | null {
  return a && b ? { from: Math.min(a.from, b.from), documents: a.documents || b.documents } : (a ?? b);
}

/**
 * What is worth looking for in a file, told from its two ends if they show it. A short log is not searched for
 * documents: an object that a program printed in its log is not the state of the cluster.
 */
export function firstLook(file: TextFile, lines: Lines, readers: Readers): Search | null {
  const head = headOf(lines, LOG_HEAD).filter((text) => !isBlank(text));
  if (head.some((text) => !STAMP.test(text) && boundaryOf(text))) return EVERYTHING;

  const jsonLines = head.filter(isJsonLine);
  const holdsResource = (text: string): boolean => {
    const parsed = parseJson(text, 1);
    return 'value' in parsed && readers.readDocument({ ...parsed, line: 1, endLine: 1 }, null) !== null;
  };
  const jsonLog = jsonLines.length > 1 && !jsonLines.slice(0, JSON_LINES_TRIED).some(holdsResource);
  const isRecord = (text: string): boolean => STAMP.test(text) || (jsonLog && isJsonLine(text));
  if (head.filter(isRecord).length * 2 > head.length) {
    if (file.size > PASTE_BYTES) {
      if (RUNTIME_RECORD.test(head[0] ?? '')) return null;
      const after = afterLog(lines, isRecord);
      return after === EVERYTHING ? after : wider(outputInside(lines, readers), after);
    }
    if (holdsOnly(isRecord, lines)) return null;
    let last = lines.last;
    while (isBlank(lines.at(last))) last--;
    return { from: 1, documents: !isRecord(lines.at(last)) };
  }

  if (file.size <= PASTE_BYTES) return EVERYTHING;
  if (head.slice(0, TITLE_LINES).some((text) => startsYaml(text) || startsJson(text))) return EVERYTHING;
  const isStructured = (part: string[]): boolean =>
    part.some((text) => text === '{' || text === '}' || startsObject(text) || boundaryOf(text)) ||
    readers.readText(part, 1, null).length > 0;
  return isStructured(headOf(lines, TEXT_HEAD)) || isStructured(lastLines(lines))
    ? EVERYTHING
    : outputInside(lines, readers);
}
