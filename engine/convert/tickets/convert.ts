import { OWN_TEXT } from '../../model/index.ts';
import { encodingOf } from '../../read/text/encoding.ts';
import { wholeText } from '../../read/text/text-block.ts';
import { HEAD_BYTES } from '../../unpack/binary.ts';
import { ByteReader } from '../../unpack/byte-reader.ts';
import { fromDisk } from '../../unpack/from-disk.ts';
import type { Member } from '../../unpack/member.ts';
import { ASK_FOR_TEXT, type Converted, fileOf, once, type Sent } from '../sent.ts';
import type { TicketThread } from './thread.ts';
import type { Attachment, TicketKind } from './ticket.ts';

const WORD_PART = /^word\/document\d*\.xml$/;
/** A file that was put into a document, or a page that stands for part of its text. */
const EMBEDDED = /^word\/(?:embeddings\/.+|[^/]+\.(?:mht|html?|txt|rtf|docx))$/;
const OTHER_OFFICE: [RegExp, string][] = [
  [/^xl\/workbook\./, 'is a spreadsheet, which was not read. Ask for it as CSV, or save it as CSV and add that.'],
  [/^ppt\/presentation\./, 'is a presentation, which was not read. Ask for it as PDF or plain text.'],
  [/^content\.xml$/, 'is an OpenDocument file, which was not read. Ask for it as .docx, CSV or plain text.'],
];
const OUTLOOK_STREAM = Buffer.from('__substg1.0_', 'utf16le');

async function* zipMembersOf({ run, path, spool }: Sent): AsyncGenerator<Member> {
  const { zipMembers } = await import('../../unpack/zip/members.ts');
  const reader = new ByteReader(spool.replay());
  try {
    const content = { bytes: reader.rest(), diskPath: spool.diskPath, reader };
    yield* fromDisk(run, path, content, (zip) => zipMembers(run, path, zip));
  } finally {
    await reader.close();
  }
}

/** The files inside a Word document, or null for any other zip. It expands each part, as Word's reader has no limits. */
async function embeddedIn(sent: Sent): Promise<Attachment[] | null> {
  const names: string[] = [];
  for await (const { name } of zipMembersOf(sent)) names.push(name);
  const other = OTHER_OFFICE.find(([part]) => names.some((name) => part.test(name)))?.[1];
  if (other) throw sent.damage('unreadable', other);
  if (!names.some((name) => WORD_PART.test(name))) return null;

  const embedded: Attachment[] = [];
  let room = sent.run.budget.limits.documentBytes;
  for await (const member of zipMembersOf(sent)) {
    if (member.type !== 'file') continue;
    const chunks: Buffer[] = [];
    for await (const chunk of new ByteReader(member.bytes).rest()) {
      if ((room -= chunk.length) < 0) throw sent.tooLarge('documentBytes', 'is too large when it is expanded');
      if (EMBEDDED.test(member.name)) chunks.push(chunk);
    }
    if (chunks.length > 0) embedded.push({ name: member.name.replace(/.*\//, ''), bytes: Buffer.concat(chunks) });
  }
  return embedded;
}

/** A log may start with a page that a server sent, but it does not end with one. */
function endsAsPage({ spool, path }: Sent): boolean {
  const start = Math.max(0, spool.end - HEAD_BYTES) & ~1;
  const tail = wholeText(spool.bytesAt(start, HEAD_BYTES), encodingOf(spool.bytesAt(0, HEAD_BYTES)));
  return /\.x?html?$/i.test(path) || tail.trimEnd().endsWith('>');
}

/** The ticket's words, and the files that came with it. */
export async function convertTicket(sent: Sent, kind: TicketKind, thread: TicketThread): Promise<Converted | null> {
  const { run, spool } = sent;
  if (kind === 'html' && !endsAsPage(sent)) return null;
  const embedded = kind === 'office' ? await embeddedIn(sent) : [];
  if (!embedded) return { members: zipMembersOf(sent), isArchive: true };
  if (spool.end > run.budget.limits.documentBytes) throw sent.tooLarge('documentBytes', 'is too large');
  const bytes = spool.bytesAt(0, spool.end);
  // Old Word and Excel files start as Outlook's do.
  if (kind === 'outlook' && !bytes.includes(OUTLOOK_STREAM)) return null;

  const ticket = await thread.read({ kind, bytes }, run.options.signal);
  if ('fault' in ticket) throw sent.damage('unreadable', `was not read. ${ticket.fault} Ask for it as plain text.`);
  const { text, attachments = [], pictures = 0, loss } = ticket;
  if (loss) sent.notice(loss.code, loss.what);
  if (pictures > 0) {
    const what = pictures === 1 ? 'a picture, which was' : `${pictures} pictures, which were`;
    sent.notice('unreadable', `contains ${what} not read and could show a log. ${ASK_FOR_TEXT}`);
  }
  const files = [...(text.trim() ? [{ name: OWN_TEXT, bytes: Buffer.from(text) }] : []), ...attachments, ...embedded];
  // Whatever its reader found no text in is still scanned as it stands.
  if (files.length === 0) return null;
  return { members: files.map((it) => fileOf(it.name.replace(/.*[\\/]/s, ''), once(it.bytes))) };
}
