import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SortedLines } from '../../../engine/convert/exports/sorted-lines.ts';
import { Sent } from '../../../engine/convert/sent.ts';
import { DEFAULT_LIMITS } from '../../../engine/model/index.ts';
import { maskLines } from '../../../engine/redact/lines.ts';
import { Run } from '../../../engine/unpack/run.ts';
import { analyzeFiles } from '../../support/analyze.ts';
import { tar } from '../../support/archives.ts';
import { openLibrary } from '../../support/library.ts';
import { scratch, sha256 } from '../unpack/collect.ts';
import { csv, EXPORTS, POD } from './export-forms.ts';
import { converted, FULL, gist, iso, klog, NO_SECRET, QUIET, START, UNTRUSTED } from './samples.ts';

const OF_POD = Object.entries(POD)
  .map((it) => it.join('='))
  .join('/');

/** A failure among routine lines, long before their end or at it. */
const logs = (isOver: boolean) =>
  fc
    .record({
      failure: fc.constantFrom(FULL, NO_SECRET, UNTRUSTED),
      quiet: fc.array(fc.constantFrom(...QUIET), { minLength: 220, maxLength: 240, size: 'max' }),
    })
    .map(({ failure, quiet }) => {
      const texts = isOver ? [failure, failure, failure, ...quiet] : [...quiet, failure, failure, failure];
      return texts.map((text, at) => ({ time: START + at * 10_250, line: klog(START + at * 10_250, text) }));
    });

test.each(['active', 'resolved'])('every export gives the findings of the plain log: %s', async (state) => {
  await fc.assert(
    fc.asyncProperty(logs(state === 'resolved'), async (events) => {
      const plain = events.map(({ time, line }) => `${iso(time)} ${line}\n`).join('');
      const path = `nodes/${POD.node}/pods/${POD.namespace}_${POD.pod}_0c1d/${POD.container}/0.log`;
      const wanted = gist(await analyzeFiles({ 'logs.tar': tar({ [path]: plain }) }));
      expect(wanted.findings[0]?.state).toBe(state);
      for (const [index, [form, write]] of Object.entries(EXPORTS).entries()) {
        const found = await analyzeFiles({
          sent: write(state === 'resolved' && index % 2 === 1 ? events : events.toReversed()),
        });
        expect({ form, ...gist(found) }).toEqual({ form, ...wanted });
        expect([form, found.findings[0]?.evidence[0]?.file]).toEqual([form, `sent/${OF_POD}.log`]);
      }
    }),
    { seed: 5, numRuns: 1, endOnFailure: true },
  );
});

test('a source with few lines in a long export is judged by its times', async () => {
  const rowsOf = (host: string, texts: string[]) =>
    texts.map((text, at) => [iso(START + at * 600_000), host, klog(START + at * 600_000, text)]);
  const stateWith = async (others: number) => {
    const rows = [...rowsOf('wk-1', [FULL, ...QUIET]), ...rowsOf('wk-2', Array(others).fill(QUIET[0]))];
    return (await analyzeFiles({ 'export.csv': csv([['_time', 'host', '_raw'], ...rows]) })).findings[0]?.state;
  };
  expect(await stateWith(3)).toBe('active');
  expect(await stateWith(300)).toBe('resolved');
});

test('any message comes through CSV and JSON unchanged, and the original is kept', async () => {
  const message = fc.string({ unit: fc.constantFrom(...'a ,;"\\\t\n{é|'.split('')) }).map((it) => `x${it}y`);
  const forms = ['Splunk CSV', 'Aria CSV from a spreadsheet', 'Aria JSON', "Loki's API", 'logcli as JSON'];
  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 2 }), fc.constantFrom(...forms), async (messages, form) => {
      const events = messages.map((line, at) => ({ line, time: START + 1 + at }));
      const sent = EXPORTS[form]?.(events.toReversed()) ?? '';
      expect((await converted('e', sent)).files).toEqual({
        'e (as sent)': sent,
        [`e/${OF_POD}.log`]: events.map(({ time, line }) => `${iso(time)} ${line}\n`).join(''),
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('lines that went to disk come back in order, and those of one time as they were written', async () => {
  const items = fc.array(fc.record({ log: fc.nat(2), time: fc.nat(4), spills: fc.boolean() }), { maxLength: 30 });
  const run = new Run({ limits: DEFAULT_LIMITS, spoolDir: scratch() });
  await fc.assert(
    fc.asyncProperty(items, fc.boolean(), async (given, isNewestFirst) => {
      const written = given.map((it, at) => ({ ...it, text: `é${at}` }));
      const lines = new SortedLines<number>(new Sent(run, 'e'));
      for (const { log, time, text, spills } of isNewestFirst ? written.toReversed() : written) {
        lines.add(log, time, text);
        if (spills) await lines.spill(isNewestFirst);
      }
      let found = '';
      for await (const chunk of lines.bytesOf(1, isNewestFirst)) found += chunk.toString();
      const own = written.filter(({ log }) => log === 1).sort((a, b) => a.time - b.time);
      expect(found).toBe(own.map(({ text }) => `${text}\n`).join(''));
    }),
    { seed: 2, numRuns: 40 },
  );
});

const made = async (content: string, name = 'e') => {
  const { files, problems } = await converted(name, content);
  const texts = Object.entries(files).filter(([path]) => !path.endsWith('(as sent)'));
  return { ...Object.fromEntries(texts), ...(problems.length > 0 && { problems }) };
};
const T = '2026-03-12T09:00:00Z';

test('each source is a log of its own, and a name that a line only mentions is no source', async () => {
  const rows = [
    ['_time', '_raw', 'host', 'appname', 'pod', 'cluster'],
    [T, 'one', 'wk-1', 'kubelet', '', 'a'],
    [T, 'killed pod="web-0"', 'wk-2', '', 'web-0', 'a'],
    [T, 'Mar 12 09:00:00 wk-3 kernel: three', 'relay', 'rsyslog', '', 'b'],
    [T, 'four', '../x', '', '$(id)', ''],
  ];
  expect(await made(csv(rows))).toEqual({
    'e/cluster=a/node=wk-1/unit=kubelet.log': `${T} one\n`,
    'e/cluster=a/node=wk-2.log': `${T} killed pod="web-0"\n`,
    'e/cluster=b/node=wk-3.log': `${T} Mar 12 09:00:00 wk-3 kernel: three\n`,
    'e/(no source).log': `${T} four\n`,
  });
  expect((await analyzeFiles({ e: csv(rows) })).bundle.clusters).toEqual(['a', 'b']);
});

test.each([
  ['March 12th 2026, 09:00:00.250', '2026-03-12 09:00:00.250'],
  ['3/14/2026 9:00:00 PM', '2026-03-14 21:00:00'],
  ['14/03/2026 09:00', '2026-03-14 09:00:00'],
  ['12.03.2026 09:00:00,250', '2026-03-12 09:00:00.250'],
  ['2026-03-12 03:00:00.000 MDT', '2026-03-12T09:00:00.000Z'],
  ['2026-03-12T10:00:00+01', T],
  ['1773306000.25', '2026-03-12T09:00:00.250Z'],
])('reads the time %s', async (time, wanted) => {
  expect(
    await made(
      csv([
        ['Time', 'Message'],
        [time, 'x'],
      ]),
    ),
  ).toEqual({ 'e/(no source).log': `${wanted} x\n` });
});

test("a date that can be read both ways goes by the line's own, or else gets a notice", async () => {
  const withLine = (line: string) =>
    made(
      csv([
        ['time', 'message'],
        ['12/03/2026 09:00:00', line],
      ]),
    );
  expect(await withLine(klog(START, 'x'))).toEqual({
    'e/(no source).log': `2026-03-12 09:00:00 ${klog(START, 'x')}\n`,
  });
  expect(await withLine('x')).toEqual({ 'e/(no source).log': '2026-12-03 09:00:00 x\n', problems: ['ambiguous e'] });
});

test.each([
  `Time , Raw \n${T}, "x, y"\n`,
  `\`\`\`json\n[{"line": "x, y",\n"timestamp": "${T}"}]\n\`\`\`\n`,
  `// saved today\n{"hits":{"hits":[{"_source":{"log":"x, y","time":"${T}"}}]}}`,
])('reads an export that someone has touched: %j', async (text) => {
  expect(await made(text)).toEqual({ 'e/(no source).log': `${T} x, y\n` });
});

test('a key that a container printed over several rows is masked', async () => {
  const body = Array.from({ length: 3 }, (_, at) =>
    Buffer.from(sha256(`made up ${at}`).slice(0, 48)).toString('base64'),
  );
  const texts = ['-----BEGIN PRIVATE KEY-----', ...body, '-----END PRIVATE KEY-----', klog(START, FULL)];
  const engine = openLibrary();
  const sent = EXPORTS['Splunk CSV']?.(texts.map((line) => ({ time: START + 5, line }))) ?? '';
  const store = engine.context.store(await engine.add({ e: sent }));
  const log = store.files().find(({ path }) => path.endsWith('.log'))?.path ?? '';
  const masked = maskLines(store.textFile(log), 3, 6, store.masker()).join('\n');
  expect([masked.includes('space exceeded'), body.some((it) => masked.includes(it.slice(0, 20)))]).toEqual([
    true,
    false,
  ]);
});

test('a level and an error that a collector took out of the line are put back', async () => {
  const hit = { _source: { '@timestamp': T, level: 'error', msg: 'Reconciler error', error: 'no "x"' } };
  expect(await made(JSON.stringify(hit))).toEqual({
    'e/(no source).log': `${T} ERROR Reconciler error err="no \\"x\\""\n`,
  });
});

test('an export that is cut gives its whole rows, and is incomplete', async () => {
  expect(await made(`_time,_raw\n${T},"one\ntwo"\n${T},"thr`)).toEqual({
    'e/(no source).log': `${T} one\ntwo\n${T},"thr\n`,
    problems: ['truncated e'],
  });
  expect(await made(`[{"line":"one","timestamp":"${T}"},{"line":"tw`)).toEqual({
    'e/(no source).log': `${T} one\n`,
    problems: ['truncated e'],
  });
});

const [A, B] = ['api-5f6b8d7c9-t4w7n', 'db-0'];
const LINE = klog(START, 'x');

test.each([
  ['bare', `${A} api ${LINE}\n${B} db  y\n`, ''],
  [
    'with namespaces and colours',
    `\x1b[32mshop\x1b[0m \x1b[32m${A}\x1b[0m api ${LINE}\nshop ${B} db  y\n`,
    'namespace=shop/',
  ],
  ['with its list', `+ ${A} › api\n+ ${B} › db\n${B} db  y\n${A} api ${LINE}\n- ${B} › db\n`, ''],
  ['with short times', `${A} api 03-12 09:00:00 ${LINE}\n${B} db 03-12 09:00:00  y\n`, ''],
  [
    'as extjson',
    `{"pod": "${A}", "container": "api", "message": "${LINE}"}\n{"pod": "${B}", "container": "db", "message": " y"}\n`,
    '',
  ],
  ['as kubectl prefixes them', `[pod/${A}/api] ${LINE}\n[pod/${B}/db]  y\n`, ''],
])("splits stern's lines by container: %s", async (_, text, namespace) => {
  expect(await made(text)).toEqual({
    [`e/${namespace}pod=${A}/container=api.log`]: `${LINE}\n`,
    [`e/${namespace}pod=${B}/container=db.log`]: ' y\n',
  });
});

test("a pod with a plain name is found among stern's other lines", async () => {
  const text = `${A} api ${LINE}\n${A} api ${LINE}\nsolo app ${LINE}\nsolo app more\n`;
  expect(await made(text)).toMatchObject({ 'e/pod=solo/container=app.log': `${LINE}\nmore\n` });
});

test("in a session, stern's command gives the namespace and the other output is kept", async () => {
  const rest = '$ kubectl get ns\nNAME   STATUS\nshop   Active\n';
  expect(await made(`$ stern -n shop .\n+ solo › app\nsolo app ${T} up\n${rest}`)).toEqual({
    'e/(text).txt': `$ stern -n shop .\n${rest}`,
    'e/namespace=shop/pod=solo/container=app.log': `${T} up\n`,
  });
});

test.each([
  ["a program's JSON log", `{"@timestamp":"${T}","message":"up","host":{"name":"wk-1"},"pod":"web-0"}\n`],
  ['a JSON log that tells its source line', `{"time":"${T}","line":"main.go:1","msg":"up"}\n`],
  ["Prometheus's answer", '{"data":{"result":[{"metric":{},"values":[[1773306000,"0.5"]]}]}}'],
  ["Docker's log", `{"log":"${LINE}\\n","stream":"stderr","time":"${T}"}\n`],
  ['a list of events', `[{"involvedObject":{},"message":"up","eventTime":"${T}","host":"wk-1"}]`],
  ['a table with no times', 'name,message\na,b\n'],
  ['a log that tells of columns', `${LINE} columns,time,message\n`],
  ['a list of pods', `shop ${A} api running\nshop ${B} db running\n`],
  ["zap's console form", '2026-03-12 09:00:00.000\tINFO\tup\n'],
])('leaves %s as it is', async (_, text) => {
  expect(await made(text)).toEqual({ e: text });
});

test("a collector's own output in a pod's log stays that pod's", async () => {
  const path = 'b.tar/var/log/fluent-bit.log';
  const text = String(EXPORTS["Fluent Bit's records"]?.([{ time: START, line: LINE }]));
  expect((await converted('b.tar', tar({ 'var/log/fluent-bit.log': text }))).files).toEqual({ [path]: text });
});
