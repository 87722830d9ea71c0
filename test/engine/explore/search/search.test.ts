import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNCOUNTED } from '../../../../engine/explore/search/block-counts.ts';
import { LineFinder } from '../../../../engine/explore/search/line-finder.ts';
import { pathFilter } from '../../../../engine/explore/search/path-filter.ts';
import { countsOf, searchSlice } from '../../../../engine/explore/search/search.ts';
import { SearchHelpers } from '../../../../engine/explore/search/search-helpers.ts';
import { tgz } from '../../../support/archives.ts';
import { LOG_START, timedLog } from '../../../support/timed-log.ts';
import { search, stored } from './stored.ts';

const WORKER = fileURLToPath(new URL('../../../../dist/worker.js', import.meta.url));

describe('search', () => {
  test.each([{ text: 'needle is' }, { text: 'N.e.l. .s', regex: true }])(
    'other threads count the blocks for %j',
    async (query) => {
      const log = Array.from({ length: 20_000 }, (_, line) =>
        line % 997 ? `line ${line}` : 'the Needle is here',
      ).join('\n');
      const files = {
        'a.log': log,
        'b.log': Buffer.from(`\ufeff${log}`, 'utf16le'),
        'c.log': log.replaceAll('Nee', 'Nee\x1b[1m'),
      };
      const store = await stored(files);
      const helpers = new SearchHelpers(WORKER, 1);
      const cursor = { block: 0, count: 0, linear: false };
      const all = countsOf(store, { query }, LineFinder.native(query));
      await helpers.help(store, all);
      await helpers.stop();
      // A machine with one core has no helper.
      expect(all.counts.includes(UNCOUNTED)).toBe(availableParallelism() === 1);
      const { files: found } = await searchSlice(store, { query, cursor }, undefined, Infinity);
      const lines = Array.from({ length: 21 }, (_, index) => 1 + 997 * index);
      expect(found.map(({ file, count, hits }) => [file, count, hits.map(({ line }) => line)])).toEqual(
        Object.keys(files).map((file) => [file, 21, lines]),
      );
    },
  );

  test('finds the same lines as a plain scan, as a literal or as a regular expression', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'aAbé É.*[\\'.split('')) });
    const lines = fc.sample(word, { seed: 7, numRuns: 1500 });
    const store = await stored({ 'words.txt': `${lines.join('\r\n')}\r\n` });
    const needle = word.map((text) => text.slice(0, 3)).filter(Boolean);
    const property = fc.asyncProperty(needle, fc.boolean(), fc.boolean(), async (text, matchCase, regex) => {
      const fold = (each: string) => (matchCase ? each : each.toLowerCase());
      const expected = lines.flatMap((line, index) => (fold(line).includes(fold(text)) ? index + 1 : []));
      const query = { text: regex ? text.replace(/[.*[\\]/g, '\\$&') : text, matchCase, regex };
      const { hits } = await search(store, { query });
      expect(hits.map(({ line }) => line)).toEqual(expected);
      expect(hits.filter((hit) => fold(hit.text.slice(...hit.matches[0]!)) !== fold(text))).toEqual([]);
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });

  test('reads nested archives, copies, other encodings and coloured text, and no binary file', async () => {
    const store = await stored({
      'outer.tgz': tgz({
        'inner.tgz': tgz({ 'a.log': 'one\nthe café is shut\n' }),
        'copy.log': 'one\nthe café is shut\n',
        'utf16.log': Buffer.from('\ufeffthe café is shut', 'utf16le'),
        'colour.log': 'the \x1b[31mcafé\x1b[0m is shut',
        'core.bin': Buffer.from(`${'\x01\x02\x03'.repeat(50)}the café is shut`),
      }),
    });
    const expected = ['inner.tgz/a.log:2', 'copy.log:2', 'utf16.log:1', 'colour.log:1'];
    for (const text of ['CAFÉ is', 'the caf']) {
      expect((await search(store, { query: { text } })).places).toEqual(expected.map((place) => `outer.tgz/${place}`));
    }
  });

  test('filters by path, level and time', async () => {
    const store = await stored({ 'api.log': timedLog(120), 'db.log': timedLog(60), 'notes.txt': 'request\n' });
    const places = async (query: object) => (await search(store, { query: { text: 'request', ...query } })).places;
    expect(await places({ level: 'error' })).toEqual(['api.log:50', 'api.log:100', 'db.log:50']);
    expect(await places({ level: 'warning', path: 'db', from: LOG_START + 40_000 })).toEqual([
      'db.log:40',
      'db.log:50',
      'db.log:60',
    ]);
    expect(await places({ to: LOG_START + 1000 })).toEqual(['api.log:1', 'db.log:1']);
    expect(await places({ path: '!*.log' })).toEqual(['notes.txt:1']);
  });

  test('counts every line while it gives only those asked for, and its progress rises to the end', async () => {
    const store = await stored({ 'a.log': timedLog(300), 'b.log': timedLog(200) });
    const { count, places, fractions } = await search(store, { query: { text: 'request' }, skip: 150, perFile: 2 });
    expect(count).toBe(500);
    expect(places).toEqual(['a.log:151', 'a.log:152', 'b.log:151', 'b.log:152']);
    expect(fractions.length).toBeGreaterThan(10);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test('gives context up to the edges of the file', async () => {
    const store = await stored({ 'a.txt': 'hit\nb\nc\nd\ne\nf\nhit\nh\n' });
    const { hits } = await search(store, { query: { text: 'hit' }, context: 2 });
    const around = hits.map(({ before, after }) =>
      [before, after].map((side) => side.map(({ text }) => text).join('')),
    );
    expect(around).toEqual([
      ['', 'bc'],
      ['ef', 'h'],
    ]);
  });

  test('shows the match of a very long line, and masks what is beside it', async () => {
    const padding = 'word '.repeat(100_000);
    const store = await stored({ 'a.log': `${padding}needle password=Tr0ub4dor-and-3 ${padding}\n` });
    const [hit] = (await search(store, { query: { text: 'needle' }, width: 200 })).hits;
    expect(hit!.text).toMatch(/^….*needle password=\[masked\]/);
    expect(hit!.text.slice(...hit!.matches[0]!)).toBe('needle');
    expect(hit).toMatchObject({ isCut: true, text: expect.stringMatching(/^.{201}$/) });
  });

  test('answers a pattern that backtracks without end', async () => {
    const store = await stored({ 'a.txt': `${'a'.repeat(80)}!\naaa\n` });
    expect((await search(store, { query: { text: '^(a+)+$', regex: true } })).places).toEqual(['a.txt:2']);
  });

  test('refuses such a pattern when RE2 cannot run it, and searches on afterwards', async () => {
    const store = await stored({ 'a.txt': `${'a'.repeat(80)}!\n` });
    await expect(search(store, { query: { text: '^(?=a)(a+)+$', regex: true } })).rejects.toThrow('takes too long');
    expect((await search(store, { query: { text: 'a(?=!)', regex: true } })).count).toBe(1);
  });

  test.each(['[[:digit:]]{3}', '(?i)CODE \\d', '\\Acode', '\\p{Nd}\\z'])('reads %s as ripgrep does', async (text) => {
    const store = await stored({ 'a.txt': 'none\ncode 404\n' });
    expect((await search(store, { query: { text, regex: true, matchCase: true } })).places).toEqual(['a.txt:2']);
  });

  test.each([
    [{ text: '(', regex: true }, 'not a valid regular expression: unterminated group'],
    [{ text: '' }, 'nothing to search for'],
    [{ text: 'a\nb' }, 'one line at a time'],
  ])('refuses %j', async (query, reason) => {
    await expect(search(await stored({ 'a.txt': 'a\n' }), { query })).rejects.toThrow(reason);
  });
});

test.each([
  ['', true],
  ['KUBELET', true],
  ['etcd, kubelet', true],
  ['var/*.log', true],
  ['log*var', false],
  ['kubelet !node-1', false],
  ['!audit', true],
])('the path filter "%s" gives %s', (filter, expected) => {
  expect(pathFilter(filter)('node-1/var/kubelet.log')).toBe(expected);
});
