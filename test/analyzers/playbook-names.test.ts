import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { knowledge } from '../support/analyze.ts';

const { books, places } = knowledge.playbooks;
const FILE = 'playbook-names.txt';
const TEXT = readFileSync(new URL(FILE, import.meta.url), 'utf8');

/** What packs may use since that release. A line is a playbook's name and its values, with `?` after the optional ones. */
const [[, release], ...PINNED] = TEXT.trim()
  .split('\n')
  .map((line) => line.split(' '));

const faults = PINNED.flatMap(([name = '', ...values]) => {
  if (name === 'places:') return values.filter((it) => !places[it]).map((it) => `the place ${it} is gone`);
  const book = books[name];
  if (!book) return `${name} is gone`;
  const known = [...book.takes, ...book.optional];
  return [
    ...values.filter((it) => !known.includes(it.replace(/\?$/, ''))).map((it) => `${name} no longer takes ${it}`),
    ...book.takes.filter((it) => !values.includes(it)).map((it) => `${name} now needs ${it}`),
  ];
});

function namesNow() {
  const ofBooks = Object.keys(books)
    .sort()
    .map((name) => [name, ...books[name].takes, ...books[name].optional.map((it) => `${it}?`)]);
  const lines = [['release:', version], ['places:', ...Object.keys(places)], ...ofBooks];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

test('a released playbook keeps its name and its values, and needs no new one', () => {
  expect(PINNED.length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

// Between releases a new playbook is free to change or go, so the file is written only for a new version.
test('the names are those of this version, or else run this file with --update', async () => {
  // An update must not drop a released name.
  expect(faults).toEqual([]);
  await expect(release === version ? TEXT : namesNow()).toMatchFileSnapshot(FILE);
});
