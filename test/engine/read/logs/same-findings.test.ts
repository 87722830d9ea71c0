import { expect, it } from 'vitest';
import { maskLines } from '../../../../engine/redact/lines.ts';
import { maskSecrets } from '../../../../engine/redact/secrets.ts';
import { analyzeFiles } from '../../../support/analyze.ts';
import { examineFiles } from '../../../support/store.ts';
import { type Entry, LINE_FORMS, printed, SPREAD_FORMS, SVLOGD_STAMPS } from './journal-forms.ts';

const START = Date.UTC(2024, 2, 4, 5, 6, 7);
const SECRET = 'made-up-Pa55word-for-a-test';
const PULL = `failed to pull image "registry.lab/shop/web:1": x509: certificate signed by unknown authority password=${SECRET}`;
const MESSAGES: [seconds: number, tag: string, message: string][] = [
  [0, 'systemd', 'Started containerd container runtime.'],
  ...[1, 2, 3].map((at): [number, string, string] => [at, 'containerd', PULL.replace('registry.lab', 'old.lab')]),
  ...[7200, 7260, 7320].map((at): [number, string, string] => [at, 'containerd', PULL]),
  [7321, 'billing', 'failed to open /var/run/billing.sock: too many open files'],
  [7330, 'systemd', 'Finished Daily apt download activities.'],
];
const ENTRIES = MESSAGES.map(([at, tag, message]): Entry => ({ time: START + at * 1000, host: 'wk-1', tag, message }));

async function findingsOf(text: Buffer) {
  const analysis = await analyzeFiles({ 'node.log': text });
  expect(JSON.stringify(analysis)).not.toContain(SECRET);
  expect(analysis.notices).toEqual([]);
  return analysis.findings.map(({ rule, title, subject, state, firstSeen, lastSeen, count }) => ({
    rule,
    title,
    subject,
    state,
    firstSeen,
    lastSeen,
    count,
  }));
}

const plain = findingsOf(printed(ENTRIES, LINE_FORMS['short-iso-precise']!));

it('finds failures that are over and that go on, with their host and unit, in the plain journal', async () => {
  const found = await plain;
  expect(new Set(found.map(({ state }) => state))).toEqual(new Set(['active', 'resolved']));
  expect(found.map(({ title, subject }) => title + subject).join()).toMatch(/billing.*wk-1/);
});

it.each(Object.entries({ ...LINE_FORMS, ...SPREAD_FORMS }))('finds the same in %s', async (_, form) => {
  expect(await findingsOf(printed(ENTRIES, form))).toEqual(await plain);
});

it.each(Object.entries(SVLOGD_STAMPS))('finds the same behind svlogd %s as behind an ISO time', async (_, stampOf) => {
  const stamped = (stamp: (time: number) => string) => printed(ENTRIES, (it) => `${stamp(it.time)} ${it.message}`);
  expect(await findingsOf(stamped(stampOf))).toEqual(await findingsOf(stamped((time) => new Date(time).toISOString())));
});

it('shows a message of bytes as its text, without its secret', async () => {
  const { store } = await examineFiles({ 'node.json': printed(ENTRIES, LINE_FORMS['json with bytes']!) });
  expect(maskLines(store.textFile('node.json'), 5, 5)[0]).toMatch(/unknown authority password=\[masked\]"/);
});

it('masks bytes that spell a secret wherever they stand', () => {
  const bytesOf = (text: string) => [...Buffer.from(`\x1b[1m${text}`)].join(',\n\t\t');
  expect(maskSecrets(`[${bytesOf(`password=${SECRET}`)}]`)).not.toMatch(/\d/);
  expect(maskSecrets(`[${bytesOf('nothing to hide')}]`)).not.toContain('masked');
});
