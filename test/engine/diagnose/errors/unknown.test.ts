import { expect, test } from 'vitest';
import { analyzeFiles } from '../../../support/analyze.ts';

const RULE = 'general/unknown-error';
const at = (minute: number) => new Date(Date.UTC(2026, 1, 3, 10, minute)).toISOString();
const lines = (count: number, line: (minute: number) => string) =>
  Array.from({ length: count }, (_, minute) => `${at(minute)} ${line(minute)}\n`).join('');
const ready = (status: string) => ({ conditions: [{ type: 'Ready', status }] });
const pod = (name: string, status: string, labels = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace: 'shop', labels },
  status: { phase: 'Running', ...ready(status) },
});
const cluster = (items: object[], log: string) => ({
  'objects.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  'var/log/pods/shop_till-0_0b9c7e52-51c8-4c6e-9a55-6d2f4f0a1c11/app/0.log': log,
  'a.txt': 'one',
  'b.txt': 'two',
});
const headline = async (files: Record<string, string>) => (await analyzeFiles(files)).findings[0];

test('a repeating FATAL heads a long log', async () => {
  const log = lines(900, (minute) =>
    minute % 3 ? 'INFO starting' : 'FATAL cannot mount the ledger: page 7 is sealed by east',
  );
  expect(await headline({ 'ledger.log': log })).toMatchObject({
    rule: RULE,
    severity: 'error',
    state: 'active',
    occurrences: 300,
    title: 'Cannot mount the ledger: page 7 is sealed by east',
    error: { operation: 'cannot mount the ledger', target: null, class: null, innermost: 'page 7 is sealed by east' },
  });
});

test('so it does among many logs, beside louder errors', async () => {
  const noise = lines(
    300,
    (minute) => `ERROR the ${'abcdefghij'[minute % 10]}${'klmnopqrst'[Math.floor(minute / 30)]}x bell rang`,
  );
  const files = {
    'a.log': noise,
    'b.log': 'x',
    'c.log': 'y',
    'ledger.log': lines(300, () => 'FATAL page seven is sealed by east'),
  };
  expect(await headline(files)).toMatchObject({ rule: RULE, title: 'page seven is sealed by east' });
});

test('an error that the log left behind is no finding', async () => {
  const log = lines(900, (minute) => (minute < 9 ? 'FATAL cannot mount the ledger: page 7 is sealed' : 'INFO serving'));
  const { findings, unexplained } = await analyzeFiles({ 'ledger.log': log });
  expect(findings).toEqual([]);
  expect(unexplained).toMatchObject([{ text: 'cannot mount the ledger: page 7 is sealed' }]);
});

test('a healthy pod may log errors with no class for ever', async () => {
  const { findings } = await analyzeFiles(
    cluster(
      [pod('till-0', 'True')],
      lines(60, () => 'stderr F ERROR the bell rang twice'),
    ),
  );
  expect(findings).toEqual([]);
});

test("a failing pod's error explains it, and names the Service that it calls", async () => {
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: 'db', namespace: 'shop', uid: '7' },
    spec: { clusterIP: '10.96.4.2' },
  };
  const log = lines(5, () => 'stderr F ERROR cannot read prices: dial tcp 10.96.4.2:5432: i/o timeout');
  const [cause, symptom] = (await analyzeFiles(cluster([pod('till-0', 'False'), service], log))).findings;
  expect(cause).toMatchObject({ rule: RULE, title: 'till-0: cannot read prices: 10.96.4.2:5432 does not answer' });
  expect(cause?.steps.map(({ command }) => command)).toEqual(
    expect.arrayContaining(['kubectl get pods,endpointslices -n shop -o wide', 'nc -zv -w 5 10.96.4.2 5432']),
  );
  expect(symptom).toMatchObject({ rule: 'kubernetes/pod-not-ready', causedBy: cause?.id });
});

test('a trace whose lines have no time is one error, cited at its innermost line', async () => {
  const paste = [
    'Traceback (most recent call last):',
    '  File "plan.py", line 3, in load',
    '    open(path)',
    "FileNotFoundError: [Errno 2] No such file or directory: '/srv/plan.yaml'",
  ].join('\n');
  const { findings } = await analyzeFiles({ 'pasted.txt': paste });
  expect(findings).toMatchObject([{ title: '/srv/plan.yaml does not exist' }]);
  expect(findings[0]?.evidence[0]?.line).toBe(4);
});

test('a fault that is printed over several lines is one error', async () => {
  const paste =
    "vmodl.fault.SystemError: (vmodl.fault.SystemError) {\ndynamicType = ,\nmsg = 'The host east has left its cluster',\nfaultCause = ,\n}";
  expect((await headline({ 'pasted.txt': paste }))?.title).toBe('SystemError: The host east has left its cluster');
});

test('a pasted error needs no word that marks it', async () => {
  expect(await headline({ 'pasted.txt': 'pq: sorry, too many clients already' })).toMatchObject({
    error: { class: 'connection-limit' },
  });
});

test('a last error with no reason brings the warnings before it', async () => {
  const log = `${at(0)} WARN the seal of east is not ours\n${at(0)} FATAL cannot go on, exiting\n`;
  const finding = await headline({ 'pasted.txt': log });
  expect(finding?.cause).toContain('Just before it, the log says: "the seal of east is not ours"');
  expect(finding?.evidence.map(({ line }) => line)).toEqual([2, 1]);
});

test('a warning before an error that has its own reason stays unexplained', async () => {
  const log = `${at(0)} WARN ink is low\n${at(0)} ERROR cannot turn the page: page 7 is sealed by east\n`;
  const { findings, unexplained } = await analyzeFiles({ 'pasted.txt': log });
  expect(findings[0]?.evidence.map(({ line }) => line)).toEqual([2]);
  expect(unexplained).toMatchObject([{ text: 'ink is low' }]);
});

test('an unexplained line keeps its end, and a fatal one the warnings before it', async () => {
  const long = `${'cannot turn the page: '.repeat(60)}the seal is broken`;
  const log = `${at(0)} WARN ink is low\n${at(0)} FATAL ${long}\n${lines(900, () => 'INFO serving')}`;
  const [first] = (await analyzeFiles({ 'ledger.log': log })).unexplained;
  expect(first?.text).toMatch(/^cannot turn the page: .* … .*the seal is broken$/);
  expect(first?.evidence[0]?.text).toMatch(/the seal is broken$/);
  expect(first?.before).toMatchObject([{ line: 1, text: 'ink is low' }]);
});

test('a secret in an error reaches no part of its finding', async () => {
  const paste = 'FATAL cannot open postgres://shop:madeUpPw7x@db.shop:5432/shop: dial tcp 10.0.4.2:5432: i/o timeout';
  const { findings } = await analyzeFiles({ 'pasted.txt': paste });
  expect(findings[0]?.error?.target).toBe('db.shop:5432');
  expect(JSON.stringify(findings)).not.toContain('madeUpPw7x');
});

const word = (number: number) =>
  number.toString(20).replace(/./g, (it) => 'ghjklmnpqrstvwxyzbcd'.charAt(parseInt(it, 20)));

test("a failing pod's many errors do not keep another's only one from being read", async () => {
  const files = {
    ...cluster(
      [pod('till-0', 'False'), pod('scale-0', 'False')],
      lines(500, (minute) => `stderr F ERROR cannot list the ${word(minute)}o shelf: context canceled`),
    ),
    'var/log/pods/shop_scale-0_1b9c7e52-51c8-4c6e-9a55-6d2f4f0a1c11/app/0.log': lines(
      500,
      () => 'stderr F ERROR cannot weigh: the tare table is sealed by east',
    ),
  };
  expect((await headline(files))?.title).toBe('scale-0: cannot weigh: the tare table is sealed by east');
});

const PYTHON = [
  'Traceback (most recent call last):',
  '  File "a.py", line 3, in load',
  'SealError: page 7 is sealed by east',
];
const JAVA = [
  'org.example.StartException: cannot start',
  '\tat org.example.Main.run(Main.java:12)',
  'Caused by: org.example.SealError: page 7 is sealed by east',
  ...Array(40).fill('\tat org.example.Ledger.open(Ledger.java:7)'),
];

test.each([
  ['Python', PYTHON],
  ['Java, with many frames', JAVA],
  ['JSON', [JSON.stringify({ level: 'error', msg: PYTHON.join('\n') })]],
])('a crash loop leads with the innermost error of a trace: %s', async (_, trace) => {
  const crashing = pod('till-0', 'False');
  const status = { name: 'app', restartCount: 6, state: { waiting: { reason: 'CrashLoopBackOff' } } };
  Object.assign(crashing.status, { containerStatuses: [status] });
  const log = ['starting', ...trace].map((line) => `${at(0)} stderr F ${line}\n`).join('');
  expect((await headline(cluster([crashing], log)))?.title).toBe(
    'till-0 keeps crashing: SealError: page 7 is sealed by east',
  );
});
