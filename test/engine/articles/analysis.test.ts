import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { articlesOf } from '../../../engine/articles/source.ts';
import { MAX_MATCHES } from '../../../engine/diagnose/articles/matches.ts';
import { analyzeInScratch, inputsOf } from '../../../engine/pipeline/scratch.ts';
import { asText, LEDGER, logged, MESSAGE, wrapped } from '../../support/articles.ts';
import { type Files, oneRule, openLibrary, pullFailure, writeTree } from '../../support/library.ts';
import { schemaFaults } from '../report/schema.ts';

async function withArticles(files: Files = { 'ledger.txt': asText({ id: '427001' }) }) {
  const engine = openLibrary();
  await engine.call('addArticles', { paths: [writeTree(files, 'kb')] });
  const analyze = (bundle: Files, options = {}) =>
    analyzeInScratch(inputsOf(bundle), oneRule(), { articles: articlesOf(engine.context.library), ...options });
  return { ...engine, analyze };
}

/** Enough lines for a log not to count as a paste. */
const routine = (count = 400) => Array.from({ length: count }, (_, n) => logged(`synced lease ${n}`, 'I')).join('');
const inLog = (line: string) => ({ 'app.log': routine() + line + routine(5) });
const json = (value: object) => `${JSON.stringify(value)}\n`;
const folded = wrapped(MESSAGE, 50).join('\n      ');

test.each([
  ['an error line', inLog(logged(MESSAGE)), 401],
  ['an INFO line', inLog(logged(MESSAGE, 'I')), 401],
  ['a line with no level', inLog(`${MESSAGE}\n`), 401],
  [
    'escaped JSON',
    inLog(json({ level: 'debug', ts: '2026-04-12T08:15:02Z', msg: 'stopping', error: `exit:\n${MESSAGE}` })),
    401,
  ],
  ["a runtime's log", inLog(json({ log: logged(MESSAGE), stream: 'stderr', time: '2026-04-12T08:15:02Z' })), 401],
  ['a later line of a record', inLog(`${logged('stopping')}\t${MESSAGE}\n`), 402],
  [
    'an event',
    {
      'e.json': json({
        apiVersion: 'v1',
        kind: 'Event',
        metadata: { name: 'e' },
        type: 'Normal',
        reason: 'Journal',
        message: MESSAGE,
        involvedObject: { kind: 'Pod', name: 'p' },
      }),
    },
    1,
  ],
  [
    'a condition',
    {
      'c.yaml': `apiVersion: example.io/v1\nkind: Ledger\nmetadata:\n  name: main\nstatus:\n  conditions:\n  - type: Ready\n    status: "False"\n    message: '${folded}'\n`,
    },
    9,
  ],
  ['a paste', { 'paste.txt': `$ ledger start\n${MESSAGE}\n` }, 2],
  ['a paste that a mail wrapped', { 'paste.txt': `We get:\n> ${wrapped(MESSAGE, 60).join('\n> ')}\n` }, 2],
  [
    'a paste that a terminal wrapped',
    {
      'paste.txt': `${logged(MESSAGE.replace('0007', '0'.repeat(30)))
        .trim()
        .match(/.{1,80}/g)
        .join('\n')}\n`,
    },
    1,
  ],
])('a quote is found in %s', async (_, files, line) => {
  const { articles } = await (await withArticles()).analyze(files);
  expect(articles).toMatchObject([
    {
      id: '427001',
      title: LEDGER.title,
      source: 'kb/ledger.txt',
      quote: expect.stringContaining('/data/<segment>'),
      evidence: [{ file: Object.keys(files)[0], line, text: expect.stringContaining('checksum trailer') }],
      finding: null,
      resolution: [{ text: LEDGER.step }, { type: 'code', text: LEDGER.command }],
    },
  ]);
});

test('a match attaches to the finding that cites its line, even where the message comes again later', async () => {
  const quote =
    'the mirror keeper gave up: failed to pull image "<image>": x509: certificate signed by unknown authority';
  const { analyze } = await withArticles({ 'mirror.txt': asText({ quote }) });
  const line = pullFailure('a.example').replace('failed', 'the mirror keeper gave up: failed');
  const { articles, findings } = await analyze(inLog(line.repeat(200)));
  expect(articles).toMatchObject([{ finding: findings[0].id }]);
  expect(findings[0].evidence.map((it) => it.line)).toContain(articles[0].evidence[0].line);
});

test('nothing matches without articles, or by a common message', async () => {
  const refused = 'dial tcp 10.0.0.1:443: connect: connection refused';
  const { analyze, call } = await withArticles({ 'refused.txt': asText({ quote: refused }) });
  expect((await call('listArticles', {})).articles).toMatchObject([
    { quotes: 0, problem: expect.stringContaining('too common') },
  ]);
  expect((await analyze(inLog(logged(refused)))).articles).toEqual([]);
});

test('a wrapper matches alone, and not where the bundle shows that it wraps another cause', async () => {
  const wrapper = 'the compaction planner could not schedule the journal sweep';
  const { analyze } = await withArticles({
    'a.txt': asText({
      quote: `${logged(wrapper)}\nAnd in another log:\n\n${logged(`${wrapper}: quorum stamp is stale`)}`,
    }),
  });
  const count = async (...lines: string[]) =>
    (await analyze(inLog(lines.map((it) => logged(it)).join('')))).articles.length;
  expect([
    await count(wrapper),
    await count(wrapper, `${wrapper}: quorum stamp is stale`),
    await count(wrapper, `${wrapper}: the disk was detached`),
  ]).toEqual([1, 1, 0]);
});

test('a status code is told apart among lines of the same words', async () => {
  const upload = (code: number) => logged(`quorum stamp upload failed with status code ${code}`);
  const { articles } = await (
    await withArticles({ 'a.txt': asText({ quote: upload(401) }) })
  ).analyze(inLog(upload(503) + upload(401) + upload(503)));
  expect(articles).toMatchObject([{ evidence: [{ line: 402 }] }]);
});

test('the article that has more of the line comes first, and those beyond the list are counted', async () => {
  const short = (n: number) => [
    `${n}.txt`,
    asText({ title: `Ticket ${n} of many`, quote: logged('checksum trailer does not fit the header of the segment') }),
  ];
  const { analyze } = await withArticles({
    ...Object.fromEntries(Array.from({ length: MAX_MATCHES + 2 }, (_, n) => short(n))),
    'z.txt': asText(),
  });
  const { articles, moreArticles } = await analyze(inLog(logged(MESSAGE)));
  expect([articles[0].title, articles.length, moreArticles]).toEqual([LEDGER.title, MAX_MATCHES, 3]);
});

test('matches do not depend on the order of files, the size of blocks or the number of workers', async () => {
  const stale = 'cannot seal shard eu-7: quorum stamp is stale';
  const { analyze } = await withArticles({
    'a.txt': asText(),
    'b.txt': asText({ title: 'Stale stamps', quote: stale }),
  });
  const files = Object.entries({
    'a.log': (routine(90) + logged(MESSAGE)).repeat(6),
    'b.log': (logged(stale) + routine(90) + logged(MESSAGE)).repeat(6),
  });
  const workerFile = fileURLToPath(new URL('../../../dist/worker.js', import.meta.url));
  const { articles } = await analyze(Object.fromEntries(files));
  expect(articles).toHaveLength(2);
  expect(
    (await analyze(Object.fromEntries(files.toReversed()), { workerFile, workers: 2, blockBytes: 4096 })).articles,
  ).toEqual(articles);
});

const FAKE_PASSWORD = 'made-Up-Passw0rd-77';
async function reported() {
  const engine = await withArticles({
    'acme-corp.txt': asText({
      id: '427001',
      quote: `${LEDGER.quote} password=${FAKE_PASSWORD}`,
      cause: 'At 10.9.8.7, <b>power</b> [failed](https://x.invalid).',
      command: `kubectl create secret generic a --from-literal=password=${FAKE_PASSWORD}`,
    }),
  });
  const bundle = await engine.add(inLog(logged(MESSAGE)));
  const write = async (format, more = {}) =>
    (await engine.call('getReport', { bundle, format, redact: 'secrets', ...more })).text;
  return { ...engine, bundle, write };
}

test("a case report gives an article's title and id, and its text only on request, masked", async () => {
  const { write } = await reported();
  for (const format of ['text', 'markdown', 'html', 'json', 'summary']) {
    const [plain, full] = [await write(format), await write(format, { articleText: true, redact: 'identifiers' })];
    for (const text of [LEDGER.title, '427001']) expect(plain).toContain(text);
    expect(plain).not.toMatch(/acme-corp|Move the segment|10\.9\.8\.7|segment(?:>|&gt;)/);
    expect(full.includes('Move the segment')).toBe(format !== 'summary');
    expect(full).not.toMatch(new RegExp(`${FAKE_PASSWORD}|10\\.9\\.8\\.7`));
  }
  expect(await write('html', { articleText: true })).not.toContain('<b>power');
  expect(await write('markdown', { articleText: true })).not.toMatch(/[^\\]<b>|[^\\]\]\(https/);
  for (const articleText of [true, false])
    expect(schemaFaults(JSON.parse(await write('json', { articleText })))).toEqual([]);
});

test('the window gets no secret of an article either', async () => {
  const { call, bundle } = await reported();
  const shown = [
    await call('getDiagnosis', { bundle }),
    await call('getArticle', { article: '427001' }),
    await call('searchLibrary', { text: 'literal' }),
  ];
  for (const each of shown) expect(JSON.stringify(each)).toContain('password=[masked]');
  expect(JSON.stringify(shown)).not.toContain(FAKE_PASSWORD);
});

test('a drafted rule passes its checks, finds the message, and asks for what the author hid', async () => {
  const { call, add } = await withArticles({
    'a.txt': asText({ id: '427001', step: `Log in to 10.9.8.7 as {{user}}.\n\nssh root@10.9.8.7\n\n${LEDGER.step}` }),
  });
  const { yaml } = await call('draftRuleFromArticle', { article: '427001' });
  expect(yaml).not.toContain('10.9.8.7');
  expect(await call('checkRule', { yaml })).toMatchObject({ problems: [], failures: [] });
  const { id } = await call('saveRule', { yaml });
  const { findings, articles } = await call('getDiagnosis', { bundle: await add({ 'paste.txt': logged(MESSAGE) }) });
  expect(findings).toMatchObject([{ id: articles[0].finding, rule: id, title: LEDGER.title, cause: LEDGER.cause }]);
  expect(findings[0].steps.map(({ placeholders, risk }) => [placeholders, risk])).toEqual([
    [['address'], 'disruptive'],
    [['namespace', 'segment'], 'disruptive'],
  ]);
});
