import { burn } from '@kenjiuno/msgreader/lib/Burner.js';
import { tgz, zip } from '../../support/archives.ts';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const hardSpaces = (text: string) => escaped(text).replace(/ (?= )|^ /g, '&nbsp;');
const typeset = (text: string) =>
  text
    .replace(/(?<=[ =])"/g, '“')
    .replaceAll('"', '”')
    .replaceAll(' -', ' –');
const each = (text: string, form: (line: string) => string, joint = '\n') => text.split('\n').map(form).join(joint);

const base64 = (content: string | Buffer) => Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\n');
const quotedPrintable = (bytes: Buffer) =>
  each(bytes.toString('latin1'), (line) =>
    (line.match(/.{1,24}/g) ?? [])
      .map((part) =>
        part.replace(/[^!-<>-~]/g, (it) => `=${it.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`),
      )
      .join('=\n'),
  );

export const part = (type: string, body: string, more = '') => `Content-Type: ${type}\n${more}\n${body}\n`;
export const attached = (
  name: string,
  content: string | Buffer,
  how = 'attachment',
  type = 'application/octet-stream',
) =>
  part(type, base64(content), `Content-Transfer-Encoding: base64\nContent-Disposition: ${how}; filename="${name}"\n`);
export const multipart = (kind: string, ...parts: string[]) => {
  const mark = `${kind}-${parts.join('').length}`;
  return part(`multipart/${kind}; boundary="${mark}"`, `${parts.map((it) => `--${mark}\n${it}`).join('')}--${mark}--`);
};
export const mail = (body: string) =>
  `From: a@example.test\nSubject: Help\nMIME-Version: 1.0\n${body}`.replace(/\r?\n/g, '\r\n');
export const HELLO = part('text/plain', 'Hello, see the attachment.');

/** Broken between words, as a mail program does. */
const wrapped = (line: string, end: string) =>
  line.length < 72 ? line : (line.match(/\S.{0,70}(?= |$)|\S+/g) ?? []).join(end);

export const paragraph = (line: string) => `<w:p><w:r><w:t xml:space="preserve">${escaped(line)}</w:t></w:r></w:p>`;
export const word = (body: string, more = {}) =>
  zip({
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...more,
  });

export function outlook(body: string, attachment?: { name: string; content: Buffer }) {
  const stream = (tag: string, bytes: Buffer) => ({
    name: `__substg1.0_${tag}`,
    type: 2,
    length: bytes.length,
    binaryProvider: () => new Uint8Array(bytes),
  });
  const text = (tag: string, value: string) => stream(`${tag}001F`, Buffer.from(value, 'utf16le'));
  const files = attachment && [
    { name: '__attach_version1.0_#00000000', type: 1, length: 0, children: [4, 5] },
    text('3707', attachment.name),
    stream('37010102', attachment.content),
  ];
  const root = { name: 'Root Entry', type: 5, length: 0, children: files ? [1, 2, 3] : [1, 2] };
  return Buffer.from(burn([root, text('0037', 'Help'), text('1000', body), ...(files ?? [])]));
}

/** One long page in Courier, on which 85 letters fit between the margins. */
export function pdf(rows: string[]) {
  const shown = rows.map((row) => `(${row.replace(/[\\()]/g, '\\$&')}) Tj T*`).join(' ');
  const height = 12 * rows.length + 120;
  const content = `BT /F1 10 Tf 12 TL 50 ${height - 50} Td ${shown} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 ${height}] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>',
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Size 6 /Root 1 0 R >>\n%%EOF\n`, 'latin1');
}

const stamped = (stamp: string) => (text: string) => each(text, (line) => `${stamp}${line}`, '\r\n');

export const TERMINALS = {
  'Tera Term and MobaXterm': stamped('[2026-03-14 16:00:01.123] '),
  'older Tera Term': stamped('[Sat Mar 14 16:00:01.123 2026] '),
  'Tera Term, by elapsed time': stamped('[0 00:00:11.250] '),
  SecureCRT: stamped('16:00:01: '),
  'SecureCRT, with no space': stamped('[16:00:01]'),
  iTerm: stamped('[03/14/2026, 4:00:01.123\u202fPM] '),
  ts: stamped('Mar  4 16:00:01 '),
  'ts, in seconds': stamped('1773504001.123456 '),
  PuTTY: (text: string) =>
    `=~=~=~=~=~=~= PuTTY log 2026.03.14 16:00:00 =~=~=~=~=~=~=\r\n${stamped('2026-03-14 16:00:01\t')(text)}`,
};

export const TICKETS: Record<string, (text: string) => string | Buffer> = {
  'quoted-printable mail in Latin-1': (text) =>
    mail(
      part(
        'text/plain; charset=iso-8859-1',
        quotedPrintable(Buffer.from(text, 'latin1')),
        'Content-Transfer-Encoding: quoted-printable\n',
      ),
    ),
  'base64 mail in UTF-16': (text) =>
    mail(
      part('text/plain; charset=utf-16le', base64(Buffer.from(text, 'utf16le')), 'Content-Transfer-Encoding: base64\n'),
    ),
  'mail that an editor saved in UTF-16': (text) => Buffer.from(`\ufeff${mail(part('text/plain', text))}`, 'utf16le'),
  'flowed mail': (text) =>
    mail(
      part(
        'text/plain; format=flowed',
        each(text, (line) => wrapped(line, ' \n').replace(/^ /, '  ')),
      ),
    ),
  'wrapped mail': (text) =>
    mail(
      part(
        'text/plain',
        each(text, (line) => wrapped(line, '\n')),
      ),
    ),
  'quoted reply': (text) =>
    mail(
      part(
        'text/plain',
        `Any news?\n\nOn Thu, 12 Mar 2026 at 10:00, Kim <k@example.test> wrote:\n${each(text, (line) => `> > ${line}`)}`,
      ),
    ),
  "Outlook's HTML mail": (text) =>
    mail(
      multipart(
        'alternative',
        part('text/plain', 'See the HTML.'),
        part(
          'text/html',
          each(text, (line) => `<p class=MsoNormal><span\nlang=EN>${hardSpaces(typeset(line))}<o:p></o:p></span></p>`),
        ),
      ),
    ),
  'forwarded mail with an archive': (text) =>
    mail(
      multipart(
        'mixed',
        HELLO,
        part(
          'message/rfc822',
          mail(multipart('mixed', part('text/plain', ''), attached('out.tgz', tgz({ 'out.txt': text })))),
        ),
      ),
    ),
  'stamped session in a mail': (text) => mail(multipart('mixed', HELLO, attached('putty.log', TERMINALS.iTerm(text)))),
  '.msg': (text) => outlook(text.replaceAll('\n', '\r\n')),
  '.msg with an attachment': (text) => outlook('Hello', { name: 'out.txt', content: Buffer.from(text) }),
  'Word paragraphs with smart quotes': (text) => word(each(typeset(text).replaceAll('  ', '\u00a0 '), paragraph, '')),
  'Word soft breaks in a table': (text) =>
    word(
      `<w:tbl><w:tr><w:tc>${paragraph('Output')}</w:tc><w:tc><w:p><w:r>${each(text, (line) => `<w:t xml:space="preserve">${escaped(line)}</w:t>`, '<w:br/>')}</w:r></w:p></w:tc></w:tr></w:tbl>`,
    ),
  'HTML with pre': (text) =>
    `<!DOCTYPE html>\n<html><head><script>alert("OOMKilled")</script></head><body><h1>Case</h1><pre><code>${escaped(text)}</code></pre></body></html>`,
  'HTML with br': (text) => `<div>${each(text, hardSpaces, '<br>\n    ')}</div>`,
  'HTML with br and bare spaces': (text) => `<div>${each(text, escaped, '<br />\n')}</div>`,
  'HTML with a style that keeps lines': (text) =>
    `<html><style>.note { white-space: pre-wrap }</style><table><tr><td>Kim</td><td class="note">${escaped(text)}</td></tr></table></html>`,
  PDF: (text) => pdf(each(text, (line) => (line.match(/.{1,85}/g) ?? []).join('\n')).split('\n')),
  'PDF with lines beyond the edge': (text) => pdf(text.split('\n')),
  ...TERMINALS,
};
