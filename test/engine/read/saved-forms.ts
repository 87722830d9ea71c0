import { gzipSync } from 'node:zlib';
import type { Analysis } from '../../../engine/model/index.ts';
import { tar, tgz, zip } from '../../support/archives.ts';

export type Files = Record<string, string>;

interface Form {
  name: string;
  save: (files: Files) => Record<string, string | Uint8Array>;
  /** How many lines it puts above the content of each file. */
  shift?: number;
}

const each = (change: (text: string, path: string) => string | Uint8Array) => (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`saved/${path}`, change(text, path)]));
const crlf = (text: string) => text.replaceAll(/\r?\n/g, '\r\n');
const utf16 = (text: string) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le');
const coloured = (text: string) => text.replaceAll(/^(.*?:)(.*)$/gm, '\x1b[1;36m$1\x1b[0m$2\x1b[K');
const windows1252 = (text: string) =>
  Buffer.from(
    text.replaceAll(/[‘’“”•–—]/g, (it) => String.fromCodePoint(0x91 + '‘’“”•–—'.indexOf(it))),
    'latin1',
  );
const ended = (text: string) => text.replace(/\n?$/, '\n');

function inPieces(name: string, bytes: Buffer) {
  const size = Math.ceil(bytes.length / 3);
  return Object.fromEntries([2, 0, 1].map((n) => [`${name}.FRAG-0000${n}`, bytes.subarray(n * size, (n + 1) * size)]));
}

export const FORMS: Form[] = [
  { name: 'tgz', save: (files) => ({ 'b.tgz': tgz(files) }) },
  { name: 'zip', save: (files) => ({ 'b.zip': zip(files) }) },
  { name: 'nested archives', save: (files) => ({ 'a.tar': tar({ 'b.zip': zip({ 'c.tgz': tgz(files) }) }) }) },
  { name: 'pieces', save: (files) => ({ 'a.tar': tar(inPieces('b.tgz', tgz(files))) }) },
  { name: 'each file compressed', save: each((text) => gzipSync(text)) },
  {
    name: 'a Mac zip with spaces and accents in its paths',
    save: (files) => {
      const members = Object.entries(files).flatMap(([path, text]): [string, string][] => [
        [`Störung 障害 (1)/${path}`, text],
        [`__MACOSX/Störung 障害 (1)/${path.replace(/[^/]*$/, '._$&')}`, '\0\x05\x16\x07\0\x02\0\0Mac OS X'],
      ]);
      return { 'Archive 2.zip': zip([...members, ['.DS_Store', '\0\0\0\x01Bud1']]) };
    },
  },
  { name: 'CRLF', save: each(crlf) },
  { name: 'bare CR', save: each((text) => text.replaceAll(/\r?\n/g, '\r')) },
  { name: 'UTF-8 with a BOM', save: each((text) => `\ufeff${text.replace(/^\ufeff/, '')}`) },
  { name: 'UTF-16', save: each(utf16) },
  { name: 'UTF-16, big-endian', save: each((text) => utf16(text).swap16()) },
  {
    name: 'Windows-1252',
    save: each((text) => windows1252(`# Grüße aus Köln\r\n${crlf(text)}`)),
    shift: 1,
  },
  { name: 'no final newline', save: each((text) => text.trimEnd()) },
  { name: 'colour codes', save: each(coloured) },
  {
    name: 'a script capture',
    save: each((text, path) =>
      crlf(
        'Script started on 2026-03-02 09:14:07+00:00 [TERM="xterm" TTY="/dev/pts/0" COLUMNS="200" LINES="50"]\n' +
          `\x1b[?2004h\x1b]0;ops@jump: ~\x07\x1b[01;32mops@jump\x1b[00m:\x1b[01;34m~\x1b[00m$ cat ${path}\n` +
          `\x1b[?2004l\r${ended(text)}\x1b[?2004hops@jump:~$ exit\nexit\n\n` +
          'Script done on 2026-03-02 09:14:31+00:00 [COMMAND_EXIT_CODE="0"]\n',
      ),
    ),
    shift: 2,
  },
  {
    name: 'a PuTTY log',
    save: each((text, path) =>
      crlf(
        '=~=~=~=~=~=~=~=~=~=~=~= PuTTY log 2026.03.02 09:14:07 =~=~=~=~=~=~=~=~=~=~=~=\n' +
          `root@jump [ ~ ]# cta\b\b\x1b[Kat ${path}\n${ended(text)}root@jump [ ~ ]# `,
      ),
    ),
    shift: 2,
  },
  { name: 'a title above', save: each((text) => `Output from this morning\n\n${text}`), shift: 2 },
  {
    name: 'a warning above',
    save: each((text) => `Warning: Use tokens from the TokenRequest API instead of secret-based tokens.\n${text}`),
    shift: 1,
  },
];

/** What must not depend on how the files were saved. Evidence is told by the file's own name and the line in it. */
export function meaningOf({ findings, bundle }: Analysis, shift = 0) {
  return {
    objects: bundle.objects,
    complete: bundle.complete,
    findings: findings.map(({ rule, state, id, confidence, evidence }) => ({
      rule,
      state,
      id,
      confidence,
      cited: evidence.map(({ file, line }) => `${file.split('/').at(-1)}:${line - shift}`),
    })),
  };
}
