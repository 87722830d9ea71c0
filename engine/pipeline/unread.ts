import { basename, dirname } from 'node:path/posix';
import { isAmongSoftware, isCollected } from '../convert/places.ts';
import { ASK_FOR_TEXT } from '../convert/sent.ts';
import { asSent, type Evidence, losesInput, type Notice, remembered, type Skipped } from '../model/index.ts';
import type { BundleStore } from '../store/store.ts';
import { SPECIAL_FILE } from '../unpack/member.ts';

/* oxlint-disable no-control-regex */

/** Stored bundles and case files have this very text, and are recognised by it. Never reword it. */
export const BINARY = 'Binary content of no known format.';

/** These hold a log wherever they lie. */
const LOGS: [RegExp, string][] = [
  [/^LPKSHHRH/, "a binary journal. Ask for the output of journalctl, or run 'journalctl --file FILE' and add that."],
  [/^(?:ElfFile\0|....LfLe)/s, "a Windows event log. Ask for the output of 'wevtutil qe FILE /lf:true /f:text'."],
];
const PICTURE =
  /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(?:hei|avif|mif))/s;
/** These may hold one where a person put them. */
const DOCUMENTS: [RegExp, string][] = [
  [PICTURE, `a picture, such as a screenshot. ${ASK_FOR_TEXT}`],
  [/^(?:....ftyp|\x1aE\xdf\xa3|RIFF....AVI )/s, `a video. ${ASK_FOR_TEXT}`],
  [/^\xd0\xcf\x11\xe0/, 'an old or locked Office file, or an object in one. Ask for it as .docx, CSV or plain text.'],
  [
    /^(?:\x78\x9f\x3e\x22|!BDN)/,
    "in Outlook's own attachment format. Ask for the mail as .eml or .msg, or for its attachments.",
  ],
  [/^(?:Salted__|age-encryption)/, 'encrypted. Decrypt it and add the result.'],
  [/^(?:MSCF\0|xar!|\x89LZO|\x5d\0\0)/, 'an archive of a kind that is not supported. Unpack it and add the result.'],
  [/^(?:%PDF-|PK\x03\x04)/, 'a document that was stored but not opened. Ask for it as plain text.'],
];
/** Programs and core files, classes, databases and time zones. */
const NO_LOG =
  /^(?:\x7fELF|MZ|\xca\xfe\xba\xbe|[\xce\xcf]\xfa\xed\xfe|\0asm|MDMP|SQLite format|TZif|.{16}\xed\xda\x0c\xed)/s;
const UNKNOWN =
  'binary content in an unknown format, or UTF-16 with no byte order mark. Ask which program made it, and ask for the content as UTF-8 text.';
const LOG_NAME =
  /(?:^|[^a-z])logs?(?:[^a-z]|$)|\.(?:txt|out|err|csv|journal~?|etl|evtx?)$|^(?:messages|syslog|dmesg)\b/i;
const PACKAGE_NAME = /\.(?:gpg|pgp|enc|p7m|iso|cab|do[ct]x?|xlsx?|pdf|msg|png|jpe?g)$/i;
const DECORATION = /(?:logo|icon)[^/]*$/i;

function whatBinaryIs(store: BundleStore, path: string): string | undefined {
  const [first] = store.rawChunks(path);
  const head = first?.toString('latin1', 0, 4096) ?? '';
  const log = LOGS.find(([start]) => start.test(head))?.[1];
  if (log || NO_LOG.test(head) || (isAmongSoftware(path) && !/\.log(?:\.\d+)?$/.test(path))) return log;
  const looksLikeLog = LOG_NAME.test(basename(path)) || (head.match(/\n.{0,20}\d\d:\d\d:\d\d/g)?.length ?? 0) > 2;
  if (isCollected(path)) return looksLikeLog ? UNKNOWN : undefined;
  if (PICTURE.test(head) && DECORATION.test(path)) return undefined;
  const wasChosen = !path.includes('/') || store.fileTable.find(asSent(dirname(path))) !== undefined;
  const isSuspect = looksLikeLog || wasChosen || PACKAGE_NAME.test(path);
  return DOCUMENTS.find(([start]) => start.test(head))?.[1] ?? (isSuspect ? UNKNOWN : undefined);
}

/** What it is and what to do, unless it can hold no log. A reason that is not known here counts as a loss. */
function lossIn(store: BundleStore, { file, reason }: Skipped): string | undefined {
  if (reason === BINARY) return store.fileTable.find(file) ? whatBinaryIs(store, file) : undefined;
  if (reason === SPECIAL_FILE || reason.startsWith('a link to a folder') || isAmongSoftware(file)) return undefined;
  if (!reason.startsWith('a link'))
    return reason.replace(/^[A-Z](?=[a-z ])/, (it) => it.toLowerCase()).replace(/\.?$/, '.');
  return file.endsWith('.log') ? `${reason}. Ask for the log itself: 'tar -h' packs the target of a link.` : undefined;
}

/** A notice for each kind of file that could hold a log and was not read. */
export function unreadIn(store: BundleStore): Notice[] {
  const { notices, skipped } = store.intake;
  const told = new Set(notices.filter(losesInput).map(({ file }) => file));
  const byLoss = new Map<string, string[]>();
  for (const it of skipped.toSorted((a, b) => (a.file < b.file ? -1 : 1))) {
    const loss = told.has(it.file) ? undefined : lossIn(store, it);
    if (loss) remembered(byLoss, loss, () => []).push(it.file);
  }
  return [...byLoss].map(([loss, [file = '', ...more]]) => ({
    code: 'unreadable',
    file,
    text:
      more.length > 0
        ? `${file} and ${more.length} more were not read. Each is ${loss}`
        : `${file} was not read. It is ${loss}`,
  }));
}

/** Logs often have a stray byte, so only the files of cited lines are named. */
export function undecodedIn(citing: readonly { evidence: readonly Evidence[] }[]): Notice[] {
  const lines = citing.flatMap(({ evidence }) => evidence.filter(({ text }) => text.includes('\ufffd')));
  return [...new Set(lines.map(({ file }) => file))].map((file) => ({
    code: 'ambiguous',
    file,
    text: `${file} has bytes that are not UTF-8. They are shown as \ufffd. To read them, save the file as UTF-8 and analyse it again.`,
  }));
}
