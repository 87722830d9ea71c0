import { parseLine } from '../read/logs/headers.ts';
import { stampOf } from '../read/logs/records.ts';
import { QUARTER_HOUR } from '../read/logs/zone.ts';
import { boundaryOf } from '../read/structure/boundary.ts';
import type { Converter } from './sent.ts';

const DATE = String.raw`(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d{8}|(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} [ \d]?\d)`;
/** Nanoseconds come from a container runtime, not from a terminal. */
const CLOCK = String.raw`\d\d?[:.]\d\d[:.]\d\d(?:[.,:]\d{1,6})?(?!\d)(?:\s?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?(?: \d{4}(?=\]))?`;
const TIME = String.raw`(?:(?:${DATE},?[ T_-]{1,3})?${CLOCK}|\d{1,3} \d\d:\d\d:\d\d\.\d{3}|\d{10}\.\d{3,6})`;
const STAMP = new RegExp(String.raw`^(?:\[${TIME}\]|\(${TIME}\)|<${TIME}>|${TIME})`);
const SEPARATORS = [' - ', ' -- ', ' | ', ' : ', ': ', '> ', ':', '\t', '  ', ' ', ''];

/** A script's trace and a comment look like prompts too, and are found in ordinary logs. */
const SHELL_PROMPT = /^(?:\([^)]*\) ?)?(?:\[?[\w.\\-]+@|[$❯➜]|PS |[A-Z]:\\|(?:ba|z)?sh-|(?:[\w./-]+:)?[~/]\S* ?[$#]$)/;
const OUTPUT_START =
  /^(?:Name: {2,}\S|apiVersion: \S| +"apiVersion": |(?:NAME|NAMESPACE|LAST SEEN) {2,}[A-Z]|● \S+\.service|(?:kubectl|oc) .*\b(?:get|describe|logs) )/;
const OPENING_LINES = 5;
const SAMPLE_LINES = 30;
const SAME_MOMENT_MS = 60_000;

/** A line without a stamp may start with a time of its own, which has another form. */
const formOf = (stamp: string): string => stamp.replace(/ *\d+/g, '0').replace(/[a-z]+/gi, 'a');

/** What stands between a stamp and its line is the same all through, and must not be taken for an indent. */
function separatorOf(rests: string[]): string {
  const filled = rests.filter((rest) => /\w/.test(rest));
  return SEPARATORS.find((it) => filled.every((rest) => rest.startsWith(it))) ?? '';
}

/** Whether a line states a time of its own, which the stamp before it would hide or put wrong. */
function hidesOwnTime(stamp: string, text: string): boolean {
  const own = stampOf(text);
  if (!own) return false;
  const shown = stampOf(`${stamp} `);
  // A stamp with a zone is that of a collector, which is to be trusted.
  if (!shown || shown.hasZone) return !shown;
  const apart = Math.abs(new Date(own.time).setUTCFullYear(2000) - new Date(shown.time).setUTCFullYear(2000));
  return (
    apart > 14 * 4 * QUARTER_HOUR || Math.abs(apart - Math.round(apart / QUARTER_HOUR) * QUARTER_HOUR) > SAME_MOMENT_MS
  );
}

/**
 * A terminal's stamp tells when a line was shown, not when it was written, so it is taken off. Every line keeps its
 * number. Only what stands behind the stamps tells such a file from a program's own log.
 */
export function terminalLog(head: string[]): Converter | undefined {
  const filled = head.filter((line) => line.trim() !== '');
  const sample = filled.slice(0, SAMPLE_LINES);
  if (sample.filter((line) => STAMP.test(line)).length * 2 <= sample.length) return undefined;
  // Syslog's time has the form of that of `ts`.
  if (sample.filter((line) => /\w\[\d+\]: | kernel: /.test(line) && parseLine(line).origin).length * 2 > sample.length)
    return undefined;
  const stamps = filled.map((line) => STAMP.exec(line)?.[0] ?? '');
  const forms = stamps.filter(Boolean).map(formOf).sort();
  const form = forms[forms.length >> 1];
  const stamped = stamps.flatMap((stamp, at) =>
    formOf(stamp) === form ? { stamp, rest: filled[at]?.slice(stamp.length) ?? '' } : [],
  );
  const separator = separatorOf(stamped.map(({ rest }) => rest));
  const unseparated = (rest: string): string =>
    rest.startsWith(separator) || rest === separator.trimEnd() ? rest.slice(separator.length) : rest;
  const texts = stamped.map(({ rest }) => unseparated(rest));
  const isPrompt = (text: string): boolean => {
    const boundary = /[$#%>❯➜]/.test(text) ? boundaryOf(text) : null;
    return boundary?.type === 'command' && SHELL_PROMPT.test(boundary.prompt ?? '');
  };
  const first = stamped.slice(0, SAMPLE_LINES);
  const isTerminal =
    texts.slice(0, OPENING_LINES).some((text) => OUTPUT_START.test(text)) ||
    texts.some(isPrompt) ||
    first.filter(({ stamp }, at) => hidesOwnTime(stamp, texts[at] ?? '')).length * 2 > first.length;
  if (!isTerminal) return undefined;

  const unstamped = (line: string): string => {
    const stamp = STAMP.exec(line)?.[0];
    return stamp !== undefined && formOf(stamp) === form ? unseparated(line.slice(stamp.length)) : line;
  };
  return async (sent) => ({
    text: (async function* () {
      for await (const lines of sent.lines()) yield Buffer.from(lines.map((line) => `${unstamped(line)}\n`).join(''));
    })(),
  });
}
