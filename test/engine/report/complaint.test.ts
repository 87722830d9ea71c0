import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toReport } from '../../../engine/report/report.ts';
import { analysis, cite, finding, FORMATS, write } from './analysis.ts';
import { schemaFaults } from './schema.ts';

const ids = (items) => items.map(({ id }) => id).join(' ');
const ranked = (text, findings) => ids(toReport(analysis({ findings }), { text }).findings);
const titled = (...titles) => titles.map((title, index) => finding('abcdef'[index], { title }));
const pattern = (id, text) => ({
  id,
  pattern: text,
  count: 1,
  firstSeen: null,
  lastSeen: null,
  evidence: [cite(text)],
});

test('a title ranks above a subject, a member and the rest', () => {
  const findings = [
    finding('a'),
    finding('b', { evidence: [cite('sieve said no')] }),
    finding('c', { affected: ['Pod mill/sieve-6c9d8b7f5-x7k2p', 'Pod mill/other'] }),
    finding('d', { subject: 'Deployment mill/sieve' }),
    finding('e', { title: 'sieve keeps crashing' }),
  ];
  expect(ranked('Sieve', findings)).toBe('e d c b a');
});

test('a whole name ranks above a part of one, and that above a fragment', () => {
  expect(ranked('web', titled('none', 'The webhook is down', 'web-admin is down', 'mill/web is down.'))).toBe(
    'd c b a',
  );
  expect(ranked('web-1', titled('web-12 is down', 'web-1 is down'))).toBe('b a');
});

test('a rare word ranks above a common one', () => {
  expect(ranked('pod sieve', titled('Pod one', 'Pod two', 'Pod three', 'A sieve'))).toBe('d a b c');
});

test.each([
  ['pulling images', 'Cannot pull an image'],
  ['stop', 'It stopped'],
  ['stopped', 'It will stop'],
  ['scheduling', 'No node can schedule it'],
  ['address', 'No free addresses'],
  ['the db is down', 'db refuses'],
  ['10.4.1.2', 'No route to 10.4.1.2:443'],
  ['größe', 'Die Größe'],
])('"%s" finds "%s"', (text, title) => {
  expect(ranked(text, titled('It is up, so far', title))).toBe('b a');
});

test('unexplained errors are ranked too, and the others keep their order', () => {
  const unexplained = [pattern('p', 'cache is cold'), pattern('q', 'slow disk'), pattern('r', 'hopper <*> is empty')];
  const report = toReport(analysis({ findings: [finding('a')], unexplained }), { text: 'hopper zebra' });
  expect(ids(report.unexplained)).toBe('r p q');
  expect(report.focus).toEqual({ findings: [], unexplained: ['r'], missingWords: ['zebra'] });
});

test.each(FORMATS.filter((it) => it !== 'json'))('%s says when nothing matches', async (format) => {
  const change = { findings: titled('The sieve is torn'), unexplained: [pattern('p', 'hopper is empty')] };
  const written = (text) => write(change, format, { focus: { text } });
  expect(await written('the zebra')).toContain('Nothing matches the reported problem');
  expect(await written('hopper')).toContain('No finding matches the reported problem');
  expect(await written('sieve')).not.toContain('the reported problem');
});

test('no report repeats the complaint, which may hold a secret', async () => {
  const options = { focus: { text: 'title password=hopper9gears' } };
  for (const format of FORMATS)
    expect(await write({ findings: [finding('a')] }, format, options)).not.toContain('hopper9');
  expect(schemaFaults(JSON.parse(await write({ findings: [finding('a')] }, 'json', options)))).toEqual([]);
});

test('any text that has a word finds the finding whose title it is', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'abeds19 ._/-([*\\é'.split('')) });
  fc.assert(
    fc.property(texts, (text) => {
      const { focus } = toReport(analysis({ findings: titled(text) }), { text });
      expect(focus?.missingWords).toEqual([]);
    }),
    { seed: 13, numRuns: 500 },
  );
});
