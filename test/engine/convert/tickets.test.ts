import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzeFiles } from '../../support/analyze.ts';
import { tar, TAR_END, tarEntry, zip } from '../../support/archives.ts';
import { contentOf, done, exportOf } from '../../support/late-files.ts';
import { openLibrary } from '../../support/library.ts';
import { EXPORTS } from './export-forms.ts';
import { converted, FULL, gist, klog, NO_SECRET, png, QUIET, SESSION, START, UNTRUSTED } from './samples.ts';
import { attached, HELLO, mail, multipart, paragraph, part, pdf, TERMINALS, TICKETS, word } from './ticket-forms.ts';

const sessions = fc
  .array(fc.constantFrom(FULL, NO_SECRET, UNTRUSTED, ...QUIET), { minLength: 4, maxLength: 8 })
  .map((texts) => [SESSION, ...[...texts, UNTRUSTED].map((text, at) => klog(START + at * 1000, text))].join('\n'));

test('a session gives the same findings in every ticket and terminal log', async () => {
  await fc.assert(
    fc.asyncProperty(sessions, async (text) => {
      const wanted = gist(await analyzeFiles({ sent: text }));
      expect(wanted.objects).toBe(4);
      expect(wanted.findings.map(({ rule }) => rule)).toContain('kubernetes/container-out-of-memory');
      for (const [form, write] of Object.entries(TICKETS))
        expect({ form, ...gist(await analyzeFiles({ sent: write(text) })) }).toEqual({ form, ...wanted });
    }),
    { seed: 3, numRuns: 2, endOnFailure: true },
  );
});

test('a secret is masked in every form', async () => {
  const secret = 'madeUp-Qx7Lm2Zp9Rt4';
  const line = klog(START, `${FULL} password="${secret}"`);
  const sent = [
    ...Object.values(TICKETS).map((write) => write(`$ cat log\n${line}`)),
    ...Object.values(EXPORTS).map((write) => write([{ time: START, line }])),
  ];
  for (const [at, content] of sent.entries()) {
    const text = JSON.stringify(await analyzeFiles({ sent: content }));
    expect([at, text.includes('space exceeded'), text.includes(secret.slice(7))]).toEqual([at, true, false]);
  }
});

test("a terminal's log keeps its path and the number of every line", async () => {
  const sent = TERMINALS.SecureCRT(SESSION);
  expect((await converted('s.log', sent)).files).toEqual({ 's.log': `${SESSION}\n`, 's.log (as sent)': sent });
});

test.each([
  ['output that went through ts', TERMINALS.ts, SESSION.split('\n').slice(1, 16).join('\n')],
  ['YAML that is nearly all indented', TERMINALS.ts, `apiVersion: v1\ndata:${'\n  a: b'.repeat(200)}`],
  ['an old log that was shown later', TERMINALS['Tera Term and MobaXterm'], klog(START, FULL)],
])('stamps are taken off %s, with no prompt', async (_, stamp, text) => {
  expect((await converted('s', stamp(text))).files.s).toBe(`${text}\n`);
});

const LOG = `${klog(START, FULL)}\n`;

test.each([
  ["a script's trace", '[2026-03-12 09:00:01] + kubectl get pods\n[2026-03-12 09:00:02] done\n'],
  ['a log that was stamped as it was written', `[2026-03-12 09:00:00] ${LOG}`],
  ['a syslog that quotes a prompt', 'Mar 12 09:00:00 wk-1 bash[7]: root@wk-1:~# kubectl get pods\n'],
  ["a container's shell", '2026-03-12T09:00:00.123456789Z root@web-0:/# ls\n'],
  ['a log that quotes a page', `${LOG}<html><body>502</body></html>\n`],
  ['a log that starts with a page', `<html><body>502</body></html>\n${LOG}`],
  ['a log that quotes a mail', `${LOG}From: a@example.test\nSubject: x\nMIME-Version: 1.0\n\n`],
  ['a log below typed headers', `From: Kim\nSubject: x\n\n${LOG}`],
  ["a server's answer", `Content-Type: text/plain\nDate: today\n\n${LOG}`],
])('leaves %s as it is', async (_, text) => {
  expect((await converted('f', text)).files).toEqual({ f: text });
});

test('leaves the pages of a bundle as they are', async () => {
  const page = '<html><body>x</body></html>';
  const names = ['event-filter.html', 'sos_reports/sos.html', 'usr/share/doc/a.html'];
  const { files } = await converted('b', tar(Object.fromEntries(names.map((name) => [name, page]))));
  expect(Object.keys(files)).toEqual(names.map((name) => `b/${name}`));
});

test('a file that has the name of a kept original is analysed', async () => {
  expect((await analyzeFiles({ 'x (as sent)': LOG })).findings).toHaveLength(1);
});

test("a table's cells become kubectl's columns", async () => {
  const rows = [
    ['NAME', 'STATUS', 'ROLES'],
    ['wk-6', 'NotReady', '<none>'],
  ];
  const cells = (row: string[]) => row.map((it) => `<w:tc>${paragraph(it)}</w:tc>`).join('');
  const docx = word(`<w:tbl>${rows.map((row) => `<w:tr>${cells(row)}</w:tr>`).join('')}</w:tbl>`);
  const html = `<table>${rows.map((row) => `<tr>\n <td>${row.join('</td>\n <td>')}</td></tr>`).join('\n')}</table>`;
  for (const sent of [docx, html])
    expect((await converted('t', sent)).files['t/(text).txt']).toBe(
      'NAME   STATUS     ROLES\nwk-6   NotReady   <none>\n',
    );
});

test('of two states in a thread, the newer counts', async () => {
  const nodes = (state: string) =>
    `$ kubectl get nodes\nNAME   STATUS     ROLES    AGE   VERSION\nwk-6   ${state.padEnd(8)}   <none>   41d   v1.28.4\n`;
  const thread = (now: string, before: string) =>
    analyzeFiles({ m: mail(part('text/plain', `${nodes(now)}\nFrom: Kim\nSent: Monday\n\n${nodes(before)}`)) });
  expect((await thread('NotReady', 'Ready')).findings.map(({ state }) => state)).toEqual(['active']);
  expect((await thread('Ready', 'NotReady')).findings.filter(({ state }) => state === 'active')).toEqual([]);
});

test('lines of a mail that are nearly as long as its longest stay apart', async () => {
  const text = [
    'Task 12 | 09:00:00 | Preparing deployment: Preparing deployment (00:00:01)',
    'Task 12 | 09:00:02 | Done',
    '',
  ].join('\n');
  expect((await converted('m', mail(part('text/plain', text)))).files['m/(text).txt']).toBe(`Subject: Help\n\n${text}`);
});

test('the original and its text travel with a case, and a search finds a line once', async () => {
  const [home, away] = [openLibrary(), openLibrary()];
  const sent = `<pre>${LOG}</pre>`;
  const bundle = await home.add({ 't.html': sent });
  done(await away.open(await exportOf(home, { bundle })));
  expect(Object.values(contentOf(away, bundle))).toEqual([sent, LOG]);
  const { files } = await away.call('searchBundle', { bundle, query: { text: 'space exceeded' } });
  expect(files.map(({ file }) => file)).toEqual([expect.stringMatching(/t\.html\/\(text\)\.txt$/)]);
});

test('a mailbox gives each of its mails', async () => {
  const box = ['one', 'two'].map(
    (it) => `From a@example.test Thu Mar 12 09:00:00 2026\n${mail(part('text/plain', it))}`,
  );
  const { files } = await converted('box', box.join('\n'));
  expect(files['box/mail 2.eml/(text).txt']).toBe('Subject: Help\n\ntwo\n');
});

test('a Word document that expands too far is not opened', async () => {
  const { notices, files } = await converted('t', word(paragraph('x'.repeat(200_000))), {
    limits: { documentBytes: 100_000 },
  });
  expect([Object.keys(files), notices[0]?.code, notices[0]?.text]).toEqual([
    ['t'],
    'limit',
    expect.stringContaining('documentBytes'),
  ]);
});

test('mails within mails stop at the limit on nesting', async () => {
  let sent = mail(HELLO);
  for (let depth = 0; depth < 4; depth++) sent = mail(part('message/rfc822', sent));
  const { notices } = await converted('m', sent, { limits: { nestingDepth: 2 } });
  expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining('nestingDepth')]);
});

test('a zip that only starts as a document does is an archive', async () => {
  expect((await converted('z', zip({ 'word/notes.txt': 'a', 'b.log': LOG }))).files).toEqual({
    'z/word/notes.txt': 'a',
    'z/b.log': LOG,
  });
});

const binary = (start: string) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(600, 1)]);
const withPicture = (name: string, bytes: Buffer) =>
  mail(multipart('related', HELLO, attached(name, bytes, 'inline', 'image/png')));

test.each([
  ['old.doc', binary('\xd0\xcf\x11\xe0'), 'as .docx'],
  ['sheet', zip({ '[Content_Types].xml': '', 'xl/workbook.xml': '' }), 'as CSV'],
  ['note', '{\\rtf1\\ansi hello}', 'as .docx'],
  ['a.png', png(1200, 800), 'screenshot'],
  ['m', withPicture('image001.png', png(1200, 40)), 'screenshot'],
  ['m', mail(multipart('mixed', HELLO, attached('data', binary('?')))), 'Ask which program made it'],
  ['m', mail(multipart('mixed', HELLO, attached('a.txt', LOG))).slice(0, -40), 'truncated'],
  ['page', `<p>See <img src="data:image/png;base64,${png(900, 300).toString('base64')}"></p>`, 'a picture'],
  ['scan', pdf([]), 'like a scanned document'],
  ['wide', pdf(['x '.repeat(900)]), 'go past the edge of the page'],
  ['cut.docx', word(paragraph('x')).subarray(0, 330), 'truncated'],
  ['z', zip({ 'k.log': LOG }, { encrypted: ['k.log'] }), 'password'],
  [
    't',
    Buffer.concat([tarEntry('containers/a.log', '', { type: '2', link: '/var/log/pods/a/0.log' }), TAR_END]),
    'tar -h',
  ],
  ['w', word(paragraph('x'), { 'word/embeddings/oleObject1.bin': binary('\xd0\xcf\x11\xe0') }), 'an object in one'],
  ['a.lz4', binary('\x04\x22\x4d\x18'), 'lz4 -d'],
  ['var/log/journal/1/system@1', binary('LPKSHHRH'), 'journalctl'],
  ['System', binary('ElfFile\0'), 'wevtutil'],
  ['var/vcap/sys/log/kubelet/kubelet.log.1', binary('?'), 'Ask which program made it'],
  ['a.asc', '-----BEGIN PGP MESSAGE-----\n', 'Decrypt'],
])('%s makes the result incomplete, and the notice says what to do (%#)', async (name, content, advice) => {
  const { bundle, notices, findings } = await analyzeFiles({ b: tar({ 'x.log': LOG, [name]: content }) });
  expect([bundle.complete, findings.length > 0]).toEqual([false, true]);
  expect(notices.map(({ text }) => text).join()).toContain(advice);
});

test('an unknown binary file that was given by itself is a loss, and with nothing else an error', async () => {
  expect((await analyzeFiles({ 'x.log': LOG, dump: binary('?') })).bundle.complete).toBe(false);
  await expect(analyzeFiles({ dump: binary('?') })).rejects.toThrow('Ask which program made it');
});

test('what can hold no log leaves the result complete', async () => {
  const files = {
    'x.log': LOG,
    'core.123': binary('\x7fELF'),
    'tools/logtool': binary('\x7fELF'),
    'etc/keyring.gpg': binary('?'),
    'var/log/wtmp': binary('?'),
    'var/log/lastlog': binary('?'),
    'var/lib/etcd/member/snap/db': binary('?'),
    'usr/share/doc/a.png': png(900, 900),
    'm.eml': withPicture('image001.png', png(120, 40)),
  };
  expect((await analyzeFiles({ b: tar(files) })).notices).toEqual([]);
});
