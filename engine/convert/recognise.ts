import { LAYOUTS } from '../layout/layouts.ts';
import { OWN_TEXT, sentPathOf } from '../model/index.ts';
import { encodingOf } from '../read/text/encoding.ts';
import { wholeText } from '../read/text/text-block.ts';
import type { ByteReader } from '../unpack/byte-reader.ts';
import { prefixedLogs } from './exports/prefixed.ts';
import { asJsonLines, hasSpreadEntries } from './journal.ts';
import { isAmongSoftware, isCollected } from './places.ts';
import type { Converter } from './sent.ts';
import { terminalLog } from './terminal.ts';
import type { TicketThread } from './tickets/thread.ts';
import type { TicketKind } from './tickets/ticket.ts';

// These tests see every file, so they are quick and load no library. A converter may still decline.

const HEAD_BYTES = 64 * 1024;
const START_BYTES = 64;

const BINARY_TICKETS: [RegExp, TicketKind][] = [
  [/^%PDF-\d/, 'pdf'],
  [/^\xd0\xcf\x11\xe0/, 'outlook'], // oxlint-disable-line no-control-regex
  // By the name of a zip's first entry.
  [/^PK[^]{28}(?:\[Content_Types\]|_rels\/|docProps\/|customXml\/|word\/|xl\/|ppt\/|mimetype)/, 'office'],
];

const UNREAD_TEXTS: [RegExp, string][] = [
  [/^\{\\rtf1/, 'is in Rich Text Format, of which only single lines can be read. Ask for it as .docx or plain text.'],
  [/^-----BEGIN (?:PGP MESSAGE|AGE ENCRYPTED FILE)-----/, 'is encrypted. Decrypt it and add the result.'],
];

/** A collector may have saved the journal in any of its forms. */
const JOURNAL_START = /^(?:__CURSOR=|-- (?:Logs|Journal) begin|\S+ \d{4}-\S+ \S+ \S+ \[s=|\{\n\t"[A-Z_])/;
const HEADERS = /^(?:From \S.*\n)?(?:[!-9;-~]{1,80}:.*\n(?:[ \t].*\n)*)+(?:\n|.*$)/;
const HTML_START =
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^]{0,2000}?-->\s*){0,8}<(?:!doctype html|(?:html|head|body|meta|style|div|p|pre|span|table|h[1-6])[\s>])/i;
const HTML_NAME = /\.x?html?$/i;
const MESSAGE_COLUMN =
  /(?:^|[,;\t|]) ?"?(?:_?raw|_source|[\w.@ ]{0,20}message|msg|text|line|log|body) *"? *(?:[,;\t|]|$)/im;
/** A prompt, a code fence, a comment, or stern's list of containers. */
const BEFORE_JSON = /^(?:(?:(?:\S*\$ |```|\/\/|\+ ).*)?\n)*/;
const JSON_START = /^\s*(?:\[\s*)?\{\s*"(?!apiVersion"|kind")/;
const EXPORT_KEY = /"(?:_raw|_time|_source|_index|values|line|text|message|log)"/;

function isMail(path: string, head: string): boolean {
  const headers = HEADERS.exec(head)?.[0] ?? '';
  if (!/^(?:From|Subject):/im.test(headers)) return false;
  // Someone may type a sender and a subject above a log, but not these.
  return /\.eml$/i.test(path) || /^(?:MIME-Version|Content-Type|Message-ID|Received):/im.test(headers);
}

function isHtml(path: string, head: string): boolean {
  if (!HTML_START.test(head) && !(HTML_NAME.test(path) && /<(?:br|\/p|\/div|pre)\b/i.test(head))) return false;
  return !LAYOUTS.some(({ eventPage }) => eventPage?.test(`/${path}`));
}

function ticket(kind: TicketKind, thread: TicketThread): Converter {
  return async (sent) => (await import('./tickets/convert.ts')).convertTicket(sent, kind, thread);
}

async function converterOfText(path: string, head: string, thread: TicketThread): Promise<Converter | undefined> {
  if (isMail(path, head)) return ticket('mail', thread);
  if (isHtml(path, head)) return ticket('html', thread);
  const unread = UNREAD_TEXTS.find(([start]) => start.test(head))?.[1];
  if (unread) return (sent) => Promise.reject(sent.damage('unreadable', unread));
  const before = BEFORE_JSON.exec(head)?.[0] ?? '';
  const json = head.slice(before.length);
  if (JSON_START.test(json)) {
    const linesBefore = before.split('\n').length - 1;
    const converter = EXPORT_KEY.test(json) && (await import('./exports/json.ts')).jsonExport(json, linesBefore);
    if (converter || before === '') return converter || undefined;
  }
  const lines = head.split('\n');
  const top = lines.slice(0, 12);
  const csv = top.some((line) => MESSAGE_COLUMN.test(line)) && (await import('./exports/csv.ts')).csvExport(lines);
  return csv || (terminalLog(lines) ?? prefixedLogs(lines, head));
}

/** What turns a file into plain text, if it needs that. */
export async function converterOf(
  path: string,
  reader: ByteReader,
  thread: TicketThread,
): Promise<Converter | undefined> {
  const isExportedLog = sentPathOf(path) !== path && !path.endsWith(OWN_TEXT);
  if (isExportedLog || isAmongSoftware(path)) return undefined;
  const start = (await reader.peek(START_BYTES)).toString('latin1');
  const kind = BINARY_TICKETS.find(([pattern]) => pattern.test(start))?.[1];
  if (kind) return ticket(kind, thread);
  const isLeftAlone = isCollected(path) && !/\.(?:eml|csv)$/i.test(path);
  if (start.startsWith('PK\x03\x04') || (isLeftAlone && !JOURNAL_START.test(start))) return undefined;
  const head = await reader.peek(HEAD_BYTES);
  if (hasSpreadEntries(head)) return async (sent) => ({ text: asJsonLines(head, sent.bytes()) });
  if (isLeftAlone) return undefined;
  const encoding = encodingOf(head);
  if (encoding === 'binary') return undefined;
  return converterOfText(path, wholeText(head, encoding).replace(/\r+\n/g, '\n'), thread);
}
