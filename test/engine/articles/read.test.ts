import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readArticle } from '../../../engine/articles/read/formats.ts';
import { topicsOf } from '../../../engine/articles/text/topics.ts';
import { asHtml, asText, FORMATS, LEDGER, pdfOf, wrapped } from '../../support/articles.ts';

async function read(content: string | Uint8Array, source = 'a.txt') {
  const reading = await readArticle({ source, bytes: Buffer.from(content) });
  if ('fault' in reading) return reading;
  const { article, document } = reading;
  return {
    ...article,
    ...document,
    title: article.title,
    id: article.id,
    quotes: article.quotes.map(({ text }) => text),
    topics: topicsOf(document.blocks, article.title),
  };
}
const QUOTED = LEDGER.quote.slice(LEDGER.quote.indexOf('failed'));
const STALE = 'cannot seal shard eu-7: quorum stamp is stale';

test.each([
  ...Object.entries(FORMATS),
  ['crlf.txt', asText().replaceAll('\n', '\r\n')],
  ['cr.txt', asText().replaceAll('\n', '\r')],
  ['utf16.txt', Buffer.from(`\ufeff${asText()}`, 'utf16le')],
  ['bom.txt', `\ufeff${asText()}`],
  ['nbsp.txt', Buffer.from(asText().replaceAll(' the ', '\xa0the '), 'latin1')],
  ['tight.txt', asText().replaceAll('\n\n', '\n')],
  ['page-without-ending', asHtml()],
])('%s gives the title, the quote, the cause and the resolution', async (name, content) => {
  expect(await read(content, name)).toMatchObject({
    title: LEDGER.title,
    quotes: [QUOTED],
    problem: null,
    topics: [
      { cause: [{ text: LEDGER.cause }], resolution: [{ text: LEDGER.step }, { type: 'code', text: LEDGER.command }] },
    ],
  });
});

test.each([
  ['a.txt', asText({ id: '427001' }), '427001'],
  ['KB0012345.txt', asText(), 'KB0012345'],
  ['a.md', '---\ntitle: Stale stamps\nid: RB-17\n---\nText.', 'RB-17'],
  ['a.txt', 'Ticket #88213\nSubject: Stale stamps\n\nText.', '88213'],
  ['a.html', '<table><tr><th>Case number:</th><td>7001</td></tr></table>', '7001'],
  ['a.txt', 'Stale stamps\n\nSee KB 4711 for the other case.', null],
])('the id is taken from %s (%#)', async (name, content, id) => expect((await read(content, name)).id).toBe(id));

test('products come with their versions', async () => {
  const text =
    'Stamps go stale in VKS 3.1, 3.2 after 90.5 days\n\nProducts\n• Acme Ledger 4.2\n• Operations Manager\n\nEnvironment\nvCenter Server: >= 8.0.3\n';
  expect((await read(text)).products).toEqual([
    { id: null, name: 'Acme Ledger', versions: ['4.2'] },
    { id: 'opsman', name: 'Ops Manager', versions: [] },
    { id: 'vsphere', name: 'vSphere', versions: ['>= 8.0.3'] },
    { id: 'vks', name: 'VKS', versions: ['3.1', '3.2'] },
  ]);
});

test.each([
  ['in quotes', `The pod stops with "${STALE}" and restarts.`],
  ['in typographic quotes', `The pod stops with “${STALE}”.`],
  ['as code', `The \`ledger\` pod stops with \`${STALE}\` and restarts.`],
  ['after a colon', `The customer sees this error in the pod: ${STALE}`],
  ['within a sentence', `The upgrade fails with ${STALE}`],
  ['on a line of its own', `It broke again today.\n\n${STALE}\n\nWe restarted it.`],
  ['right under a sentence', `The customer called again about the ledger, which broke today.\n${STALE}`],
  ['in a mail that is answered', `They sent this log:\n> 2026-01-30T09:00:01Z ERROR ${STALE}`],
  ['as JSON', `{"level":"error","ts":"2026-01-30T09:00:01Z","msg":"${STALE}"}`],
  ['with a hidden time', `E#### ##:##:##.###### 1 seal.go:##] ${STALE}`],
  ['as an event', `\`\`\`\nWarning   SealFailed   2m (x9 over 1h)   ledger   ${STALE}\n\`\`\``],
  ['as an event that is not fenced', `Warning  Unsealed  2m  ledger  ${STALE}`],
  ['in a column', `\`\`\`\nledger-0   ${STALE}   3s   56m\n\`\`\``],
  ['with a remark', `\`\`\`\n${STALE}   <-- this one\n\`\`\``],
])('a message is found %s', async (_, text) =>
  expect((await read(`Ledger trouble\n\n${text}\n`)).quotes).toEqual([STALE]),
);

test.each([
  'The manifest has a compaction section, but this can only be set in a quorum profile.',
  'cannot fetch the quorum stamp of map[string]string{}: i/o timeout',
  'Credentials were rejected, please try again.',
])('what a sentence announces is a message: %s', async (message) => {
  expect((await read(asText({ quote: message }))).quotes).toEqual([message]);
});

test('a message that a mail wrapped is one quote', async () => {
  const { quotes } = await read(['Ledger trouble', '', 'The log shows:', ...wrapped(LEDGER.quote, 72)].join('\n'));
  expect(quotes).toEqual([QUOTED]);
});

test('a line that tells of no failure is a quote among the symptoms, and not as what a fix should print', async () => {
  const info = (text: string) => `I0130 11:31:24.617927       1 seal.go:7] ${text}`;
  const { quotes } = await read(
    asText({
      quote: info('postponing compaction until the quorum stamp arrives'),
      command: info('compaction resumed with a fresh quorum stamp'),
    }),
  );
  expect(quotes).toEqual(['postponing compaction until the quorum stamp arrives']);
});

test.each([
  ['prose', 'The upgrade fails if the quorum stamp is not fresh. You cannot skip this step.'],
  ['commands', `\`\`\`\nkubectl logs ledger-0 | grep "${STALE}"\n# ${STALE}\n\`\`\``],
  ['source code', '```\nreturn errors.Wrap(err, "cannot seal the quorum stamp")\n```'],
  [
    'usual output',
    '## Scheduling\n\n```\nContainer image "ledger:1" already present on machine\n```\n\n```\nStopping ledger replicas on instance \'unknown/0\'... Finished\n```',
  ],
  ['a table of contents', '- [Error: Quorum stamp is stale](#stale)'],
])('%s quotes no message', async (_, text) => {
  expect(await read(`# The ledger\n\n${text}\n`, 'a.md')).toMatchObject({
    quotes: [],
    problem: 'It quotes no message.',
  });
});

test.each([
  [
    'a.md',
    (title: string, n: number) =>
      `## ${title}\n\n**Symptom**\n\n\`\`\`\n${STALE} ${n}\n\`\`\`\n\n**Solution**\n\n### Step 1\n\nSeal ${n}.`,
  ],
  [
    'a.md',
    (title: string, n: number) =>
      `## ${title}\n\n### Symptom\n\n${STALE} ${n}\n\n### Background\n\nMore.\n\n### Solution\n\nSeal ${n}.`,
  ],
  [
    'a.md',
    (title: string, n: number) =>
      `## ${title}\n\n\`\`\`\n${STALE} ${n}\n\`\`\`\n\n<table><tr><th>Key</th><th>Description</th></tr></table>\n\nSeal ${n}.`,
  ],
  ['a.txt', (title: string, n: number) => `${title}\n\nSymptom: ${STALE} ${n}\nSolution: Seal ${n}.`],
])('each problem of a page has its own resolution (%#)', async (name, section) => {
  const { topics } = await read(
    ['# Known issues', section('First', 1), section('Second', 2), section('Third', 3)].join('\n\n'),
    name,
  );
  expect(topics.slice(-2).map(({ heading, resolution }) => [heading, resolution.at(-1).text])).toEqual([
    ['Second', 'Seal 2.'],
    ['Third', 'Seal 3.'],
  ]);
});

test('a command keeps the lines that go on with it', async () => {
  const commands = [
    'kubectl delete pod \\\n  --selector app=ledger',
    "kubectl apply -f - <<'EOF'\nkind: Stamp\n\nNote that this is data.\nEOF",
  ];
  const { blocks } = await read(`Title here\n\n${commands.join('\nThen wait a minute.\n')}\n`);
  expect(blocks.filter(({ type }) => type === 'code').map(({ text }) => text)).toEqual(commands);
});

test('a placeholder in Markdown is not taken for a tag, nor stars in a command for emphasis', async () => {
  const { blocks } = await read('Delete <pod-name> and **then** /data/*/old/*.\n\n<pre>rm <file></pre>', 'a.md');
  expect(blocks.map(({ text }) => text)).toEqual(['Delete <pod-name> and then /data/*/old/*.', 'rm <file>']);
});

test('of a page only what it shows is kept: no script, address, hidden word or control character', async () => {
  const more = `<script>alert(1)</script><img src="https://pictures.invalid/a.png" onerror="alert(2)"><iframe src="https://frames.invalid">x</iframe>
    <pre>echo <span style="display: none">hidden; </span>one\u202e\u200b\x1b[2J</pre>`;
  const { blocks } = await read(asHtml(LEDGER, more), 'a.html');
  expect(blocks.at(-1)).toEqual({ type: 'code', text: 'echo one' });
  expect(JSON.stringify(blocks)).not.toMatch(/alert|invalid|color|helpful|Home/);
});

test.each([
  ['a.pdf', FORMATS['ledger.pdf'].slice(0, 60), /damaged, or is not a valid PDF/],
  ['a.pdf', pdfOf([]), /pictures and no text/],
  ['a.docx', FORMATS['ledger.docx'].subarray(0, 200), /damaged, or is not a valid Word/],
  ['a.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /save it as .docx/],
  ['a.bin', Buffer.from([0, 1, 2, 3, 4, 5, 6, 200]), /not text/],
  ['a.txt', ' \n', /no text/],
])('%s that cannot be read has a reason (%#)', async (name, content, reason) =>
  expect((await read(content, name)).fault).toMatch(reason),
);

test('any text is read, with each quote in a topic', async () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 8 }),
    fc.constantFrom(
      '\n',
      '\n\n',
      '# ',
      '```',
      'Cause',
      'Symptom',
      'Fix: ',
      '<pre>',
      '</p>',
      '<h2>',
      '<li>',
      '---',
      '$ ',
      '"',
      STALE,
    ),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 40 }),
      fc.constantFrom('a.txt', 'a.md', 'a.html'),
      async (pieces, name) => {
        const { fault, topics, blocks } = await read(`Title of it\n${pieces.join('')}`, name);
        expect(fault).toBeUndefined();
        expect(topics.flatMap(({ roles }) => roles)).toHaveLength(blocks.length);
      },
    ),
    { seed: 16, numRuns: 200 },
  );
});
