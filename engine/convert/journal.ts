import { stripVTControlCharacters } from 'node:util';
import { decoderFor, encodingOf, isUtf16 } from '../read/text/encoding.ts';

// Lines are held as Latin-1 here, one character for each byte, since the export format counts bytes.

const NAME = '[A-Z_][A-Z\\d_]{0,63}';
const EXPORT_START = /^__(?:CURSOR=s=|REALTIME_TIMESTAMP=\d)/;
const VERBOSE_START = /^\S{2,9} \d{4}-\d\d-\d\d [\d:.]{8,15} \S+ \[(s=[\da-f]+;\S*;t=([\da-f]{1,16});\S*)\]\s*$/;
const EXPORT_FIELD = new RegExp(`^(${NAME})(?:=|$)`);
const VERBOSE_FIELD = new RegExp(`^ {4}(${NAME})=`);
const PRETTY_FIELD = new RegExp(`^[ \\t]+"${NAME}" ?: `);
/** `json-seq` and `json-sse` put a mark before each line of plain `json`. */
// oxlint-disable-next-line no-control-regex
const MARKED_JSON = /^(?:\x1e|data: )(?=\{ ?"[A-Z_].*"__REALTIME_TIMESTAMP"|\{ ?"__REALTIME_TIMESTAMP")/;
const PRETTY_TIME = /^[ \t]+"__REALTIME_TIMESTAMP" ?: /;
const LENGTH_BYTES = 8;
/** A longer line or entry is passed on as it is. Of a longer binary field, such as a core dump, this much is kept. */
const MOST_BYTES = 16 * 2 ** 20;
/** These come first, so that a person need not scroll to them. */
const LEADING = ['__REALTIME_TIMESTAMP', '_HOSTNAME', 'SYSLOG_IDENTIFIER', 'MESSAGE'];

const withoutCodes = (text: string): string => (text.includes('\x1b') ? stripVTControlCharacters(text) : text);
const bare = (line: string): string => withoutCodes(line.replace(/^\xef\xbb\xbf/, '').replace(/\r?\n$/, ''));

function jsonOf(fields: [name: string, value: string][]): string {
  const place = (name: string): number => LEADING.indexOf(name) >>> 0;
  const members = fields
    .sort(([a], [b]) => place(a) - place(b))
    .map(([name, value]) => {
      const text = /[\x80-\xff]/.test(value) ? Buffer.from(value, 'latin1').toString() : value;
      return `"${name}":${JSON.stringify(withoutCodes(text).replace(/\r+$/, ''))}`;
    });
  return Buffer.from(`{${members.join(',')}}\n`).toString('latin1');
}

/** Takes one line at a time, with its line feed, and gives the text that is then complete. */
class Entries {
  /** How many it has rewritten. */
  count = 0;
  #form: 'export' | 'verbose' | 'pretty' | undefined;
  #fields: [name: string, value: string][] = [];
  /** The lines that may turn out to be no entry. */
  #held: string[] = [];
  #size = 0;
  /** A field of the export format that is given as a length and that many bytes. */
  #binary: { name: string; kept: string; seen: number; hasCr: boolean } | undefined;

  get isInBinary(): boolean {
    return this.#binary !== undefined;
  }

  take(line: string): string {
    if (this.#binary) return this.#takeBytes(line);
    const text = bare(line);
    this.#size += line.length;
    if (this.#form === 'pretty' && text.trimEnd() === '}') {
      this.#held.push(line);
      return this.end();
    }
    if (this.#size <= MOST_BYTES && this.#goesOn(text, line)) return '';
    const endsExport = this.#form === 'export' && text.trim() === '';
    return this.end() + (endsExport ? '' : this.#start(text, line));
  }

  end(): string {
    if (this.#binary) this.#endBinary(this.#binary);
    const isPretty = this.#held.some((line) => PRETTY_TIME.test(line));
    let done = this.#held.join('');
    if (isPretty) done = `${this.#held.map((line) => bare(line).replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '')).join('')}\n`;
    else if (this.#fields.length > 1) done = jsonOf(this.#fields);
    if (isPretty || this.#fields.length > 1) this.count++;
    [this.#form, this.#fields, this.#held, this.#size] = [undefined, [], [], 0];
    return done;
  }

  #start(text: string, line: string): string {
    const [, cursor, time] = VERBOSE_START.exec(text) ?? [];
    if (cursor !== undefined) {
      this.#form = 'verbose';
      this.#fields.push(['__CURSOR', cursor], ['__REALTIME_TIMESTAMP', String(BigInt(`0x${time}`))]);
    } else if (EXPORT_START.test(text)) {
      this.#form = 'export';
      this.#held.push(line);
      this.#goesOn(text, line);
    } else if (text.trimEnd() === '{') {
      this.#form = 'pretty';
      this.#held.push(line);
    } else if (MARKED_JSON.test(text)) {
      this.count++;
      return `${text.replace(MARKED_JSON, '')}\n`;
    } else return line;
    return '';
  }

  #goesOn(text: string, line: string): boolean {
    if (this.#form === 'pretty') {
      const isInside = this.#held.length === 1 ? PRETTY_FIELD.test(text) : /^[ \t]/.test(text);
      return isInside && this.#held.push(line) > 0;
    }
    const [start, name] = (this.#form && (this.#form === 'export' ? EXPORT_FIELD : VERBOSE_FIELD).exec(text)) ?? [];
    const last = this.#fields.at(-1);
    if (start === undefined || name === undefined) {
      // `verbose` indents a value's further lines to where the value starts.
      if (this.#form !== 'verbose' || !last || !/^(?: {5}|\s*$)/.test(text)) return false;
      last[1] += `\n${text.replace(new RegExp(`^ {0,${last[0].length + 5}}`), '')}`;
    } else if (name === '__CURSOR' && last) return false;
    else if (start === name) this.#binary = { name, kept: '', seen: 0, hasCr: line.endsWith('\r\n') };
    else this.#fields.push([name, text.slice(start.length)]);
    return true;
  }

  /** A file that was given Windows line ends has them in its binary fields too, where the length does not count them. */
  #takeBytes(piece: string): string {
    const binary = this.#binary!;
    const bytes = binary.hasCr ? piece.replace(/\r\n$/, '\n') : piece;
    if (binary.seen < MOST_BYTES) binary.kept += bytes;
    binary.seen += bytes.length;
    if (binary.seen < LENGTH_BYTES) return '';
    const length = Buffer.from(binary.kept.slice(0, LENGTH_BYTES), 'latin1');
    // An editor or a terminal has lost the length's zeros, so the field is taken to end with its line.
    const isMangled = length.readUInt32LE(4) !== 0;
    if (isMangled) binary.kept = ' '.repeat(LENGTH_BYTES) + binary.kept;
    if (bytes.endsWith('\n') && (isMangled || binary.seen > LENGTH_BYTES + length.readUInt32LE()))
      this.#endBinary(binary);
    return '';
  }

  #endBinary({ name, kept }: { name: string; kept: string }): void {
    this.#fields.push([name, kept.slice(LENGTH_BYTES).replace(/\n$/, '')]);
    this.#binary = undefined;
  }
}

/** Gives UTF-16 as UTF-8, bare CRs as line feeds, and any other bytes as they are. */
function readerFor(head: Buffer): (chunk: Buffer) => string {
  const encoding = encodingOf(head);
  if (encoding === 'bytes-cr') return (chunk) => chunk.toString('latin1').replaceAll('\r', '\n');
  const decoder = isUtf16(encoding) ? decoderFor(encoding) : undefined;
  return (chunk) => (decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk).toString('latin1');
}

const SIGNS = /__CURSOR=|__REALTIME_TIMESTAMP|;t=[\da-f]{13}/;

/** Whether a file's start has an entry of the journal as `export`, `verbose`, `json-pretty`, `json-seq` or `json-sse`. */
export function hasSpreadEntries(head: Buffer): boolean {
  const text = readerFor(head)(head);
  if (!SIGNS.test(text)) return false;
  const entries = new Entries();
  for (const line of text.split(/(?<=\n)/)) entries.take(line);
  entries.end();
  return entries.count > 0;
}

/** Rewrites each such entry as the one line that `journalctl -o json` would print. All other lines stay. */
export async function* asJsonLines(head: Buffer, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const [read, entries] = [readerFor(head), new Entries()];
  let rest = '';
  for await (const chunk of chunks) {
    const text = read(chunk);
    const done: string[] = [];
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      done.push(entries.take(rest + text.slice(start, (start = end + 1))));
      rest = '';
    }
    rest += text.slice(start);
    if (rest.length > MOST_BYTES)
      [done[done.length], rest] = [entries.isInBinary ? entries.take(rest) : entries.end() + rest, ''];
    yield Buffer.from(done.join(''), 'latin1');
  }
  yield Buffer.from((rest && entries.take(rest)) + entries.end(), 'latin1');
}
