import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { cannotWrite, codeOf, terminalSafe, terminalSafeJson } from '../engine/api/index.ts';

/** So that a mistyped path is refused before the long work, not after it. */
export function checkWritable(file: string | undefined): void {
  if (file === undefined || file === '-') return;
  try {
    const exists = existsSync(file);
    if (exists && statSync(file).isDirectory()) throw new Error('it is a folder');
    accessSync(exists ? file : dirname(resolve(file)), constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Resolves once all of it has been taken. A reader that has gone, such as `head`, is no error. */
export async function writeOutput(text: string, file = '-'): Promise<void> {
  const ended = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  try {
    if (file !== '-') return await writeFile(file, ended);
    await new Promise<void>((done, fail) => process.stdout.write(ended, (error) => (error ? fail(error) : done())));
  } catch (error) {
    if (/^(EPIPE|EOF|ERR_STREAM_DESTROYED)$/.test(codeOf(error))) return;
    throw cannotWrite(file === '-' ? 'The output' : file, error);
  }
}

/** One line that a terminal shows and does not act on. */
export function printable(text: string): string {
  return terminalSafe(text).replace(/[\t\n]+/g, ' ');
}

/** A remark for the person at the terminal, which is no part of the result. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function json(value: object): string {
  return terminalSafeJson(JSON.stringify(value, null, 2));
}

export function bytes(count: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, count)) / 3));
  return power === 0 ? `${count} B` : `${(count / 1000 ** power).toFixed(1)} ${'kMGT'[power - 1]}B`;
}

export function minute(iso: string | null): string {
  return iso === null ? '-' : iso.slice(0, 16).replace('T', ' ');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Titled blocks of indented lines. One with no lines is left out. */
export function sections(blocks: [title: string, lines: string[]][]): string {
  return blocks
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [printable(title), ...lines.map((line) => `  ${printable(line)}`)].join('\n'))
    .join('\n\n');
}
