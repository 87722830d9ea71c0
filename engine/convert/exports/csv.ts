import { once } from 'node:events';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import type { Converter, Sent } from '../sent.ts';
import { ExportedLogs } from './logs.ts';
import {
  addFields,
  type Fields,
  labelsIn,
  MESSAGE,
  objectIn,
  plainName,
  plainRow,
  type Row,
  rowOf,
  setField,
  TIME,
} from './row.ts';

const DELIMITERS = [', ', '; ', ',', ';', '\t', '|'];
/** A title, or the `sep=` of a spreadsheet, may stand above the header. */
const TITLE_LINES = 12;
const LONGEST_HEADING = 200;
/** Kibana and Grafana put a whole record, or all labels, in one cell. */
const NESTED = /^(?:_source|labels)$/i;

const optionsOf = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
});

function headingsIn(line: string, delimiter: string): string[] | undefined {
  let cells: string[];
  try {
    cells = (parseAll(line, optionsOf(delimiter))[0] ?? []).map((it) => it.trim());
  } catch {
    return undefined;
  }
  const names = cells.map(plainName);
  const has = (wanted: string[]): boolean => names.some((it) => wanted.includes(it));
  const isExport = has(['_raw']) || cells.includes('_source') || (has(MESSAGE) && has(TIME));
  // A line of a log that tells of such columns has a time of its own.
  return isExport && cells.every((it) => it.length < LONGEST_HEADING && !/\d\d:\d\d/.test(it)) ? cells : undefined;
}

function rowReader(headings: string[], delimiter: string): (cells: string[]) => Row[] {
  const columns = headings.map((heading) => ({ name: plainName(heading), isNested: NESTED.test(heading) }));
  const message = MESSAGE.map((name) => columns.findIndex((it) => it.name === name)).find((at) => at >= 0) ?? 0;
  return (cells) => {
    // Exports that were joined repeat their header.
    if (cells.every((it, at) => it.trim() === '' || it === headings[at])) return [];
    // A message that was not quoted has been cut at its own delimiters.
    const extra = cells.length - columns.length;
    if (extra > 0) cells.splice(message, extra + 1, cells.slice(message, message + extra + 1).join(delimiter));
    const fields: Fields = new Map();
    for (const [at, { name, isNested }] of columns.entries()) {
      const cell = cells[at] ?? '';
      if (isNested) addFields(fields, objectIn(cell) ?? labelsIn(cell));
      else setField(fields, name, MESSAGE.includes(name) ? cell : cell.trim());
    }
    const whole = cells.join(delimiter);
    if (extra < 0 && !TIME.some((name) => /\d/.test(fields.get(name) ?? ''))) return [plainRow(whole)];
    // With no message, its other cells may still tell something.
    return [rowOf(fields) ?? rowOf(fields.set('_raw', whole)) ?? plainRow(whole)];
  };
}

/** Gives `each` the lines from a 0-based one on. */
async function linesFrom(sent: Sent, start: number, each: (lines: string[]) => Promise<unknown>): Promise<void> {
  let left = start;
  for await (const lines of sent.lines()) {
    if (left < lines.length) await each(lines.slice(Math.max(0, left)));
    left -= lines.length;
  }
}

async function readRows(
  sent: Sent,
  logs: ExportedLogs,
  header: number,
  headings: string[],
  delimiter: string,
): Promise<void> {
  const rowsOf = rowReader(headings, delimiter);
  const parser = parse({ ...optionsOf(delimiter), max_record_size: sent.run.budget.limits.lineBytes });
  const rows: Row[] = [];
  let nextLine = header + 1;
  parser.on('data', (cells: string[]) => {
    nextLine++;
    for (const cell of cells) if (cell.includes('\n')) nextLine += cell.split('\n').length - 1;
    rows.push(...rowsOf(cells));
  });
  const ended = once(parser, 'end');
  // Its failure is met where it is awaited.
  ended.catch(() => {});
  try {
    await linesFrom(sent, nextLine, async (lines) => {
      await new Promise<void>((resolve, reject) =>
        parser.write(`${lines.join('\n')}\n`, (it) => (it ? reject(it) : resolve())),
      );
      await logs.add(rows.splice(0));
    });
    parser.end();
    await ended;
    await logs.add(rows);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    await logs.add(rows);
    const what = `has a row at line ${nextLine + 1} that never ends, so it is truncated or damaged. The rest was read as plain lines.`;
    sent.notice('truncated', what);
    await linesFrom(sent, nextLine, (lines) => logs.add(lines.map(plainRow)));
  }
}

/** A table with a column for the message and one for the time, whichever tool wrote it. */
export function csvExport(head: string[]): Converter | undefined {
  for (const [header, line] of head.slice(0, TITLE_LINES).entries()) {
    const [found] = DELIMITERS.flatMap((delimiter) => {
      const headings = line.includes(delimiter) || /^"?_raw"?$/.test(line) ? headingsIn(line, delimiter) : undefined;
      return headings ? { delimiter, headings } : [];
    });
    if (!found) continue;
    return async (sent) => {
      const logs = new ExportedLogs(sent);
      await logs.add(
        head
          .slice(0, header)
          .filter((it) => /\w/.test(it) && !/^"?sep=/.test(it))
          .map(plainRow),
      );
      await readRows(sent, logs, header, found.headings, found.delimiter);
      const members = logs.members();
      return members.length > 0 ? { members } : null;
    };
  }
  return undefined;
}
