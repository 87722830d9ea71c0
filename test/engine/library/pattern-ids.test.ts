import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PatternIds, patternLabel } from '../../../engine/read/logs/pattern-id.ts';
import { openDatabase } from '../../../engine/store/sqlite.ts';
import { FROZEN_BUNDLE, openWithoutRules, thawLibrary } from '../../support/format-1.ts';
import { done } from '../../support/late-files.ts';

const lineOf = (text: string) => `2026-04-12T08:15:01Z ERROR ${text}\n`;
const login = (password: string) => `the gate refused password=${password}`;
const unmaskedId = (text: string) => patternLabel(new PatternIds().idOf(text));

async function opened(log: string) {
  const library = openWithoutRules();
  const bundle = await library.add({ 'app.log': log });
  const ids = async () => (await library.call('getDiagnosis', { bundle })).unexplained.map(({ id }) => id);
  const abouts = async () => {
    const { notes, verdicts } = await library.call('getAnnotations', { bundle });
    return [...notes, ...verdicts].map(({ about }) => about);
  };
  const reanalyse = async () => done(await library.ended(await library.call('startReanalysis', { bundle })));
  return { ...library, bundle, ids, abouts, reanalyse };
}

test.each([
  ['its own line', (secret: string) => lineOf(login(secret))],
  ['the line above', (secret: string) => `password: |\n  ${secret} failed\n`],
])("a pattern's id and text do not depend on a secret that %s shows", async (_, logOf) => {
  const shown = async (secret: string) => {
    const { call, bundle } = await opened(logOf(secret));
    return (await call('getDiagnosis', { bundle })).unexplained;
  };
  const first = await shown('madeupword');
  expect(first).toHaveLength(1);
  expect(await shown('inventedword')).toEqual(first);
});

test('a pattern that keeps no part of a secret has the same id in every bundle', async () => {
  const { ids } = await opened(lineOf('fine, but for an error') + lineOf(login('madeup4711')));
  expect(await ids()).toContain(unmaskedId(login('other1234')));
});

test('patterns that differ only in a secret are each found by the id that is shown', async () => {
  const { call, bundle, ids } = await opened(lineOf(login('madeupword')).repeat(2) + lineOf(login('inventedword')));
  const page = { bundle, offset: 0, limit: 10 };
  const listed = await call('listPatterns', { ...page, sort: 'count' });
  expect(listed.result.patterns.map(({ id }) => id).sort()).toEqual((await ids()).sort());
  for (const { id: pattern, count } of listed.result.patterns) {
    expect((await call('getPattern', { bundle, pattern })).result).toMatchObject({ id: pattern, count });
    expect((await call('listPatternLines', { ...page, pattern })).result).toHaveLength(count);
  }
});

test.each([
  ['with', true],
  ['without', false],
])('a note and a verdict under the former id move to the new one, %s the former diagnosis', async (_, isKept) => {
  const { call, context, bundle, ids, abouts, reanalyse } = await opened(lineOf(login('madeupword')));
  const [[id], former] = [await ids(), unmaskedId(login('madeupword'))];
  await call('addNote', { bundle, about: id, text: 'rotated it' });
  await call('setVerdict', { bundle, about: id, verdict: 'confirmed' });
  context.library.db.exec(`UPDATE notes SET about = '${former}'; UPDATE verdicts SET about = '${former}';`);
  if (isKept) context.library.db.exec(`UPDATE analyses SET json = replace(json, '${id}', '${former}')`);
  await reanalyse();
  expect([id === former, await ids(), await abouts()]).toEqual([false, [id], [id, id]]);
});

test('a pattern that the first release stored loses such an id, and keeps its note and verdict', async () => {
  const [folder, bundle, former] = [thawLibrary(), FROZEN_BUNDLE, unmaskedId(login('madeupword'))];
  const db = openDatabase(join(folder, 'library.db'), {});
  const analysis = JSON.parse(db.prepare('SELECT json FROM analyses').pluck().get());
  const evidence = [{ file: 'app.log', line: 1, text: login('[masked]'), time: null }];
  const seen = { count: 1, firstSeen: null, lastSeen: null };
  analysis.unexplained = [{ id: former, pattern: login('[masked]'), ...seen, evidence }];
  db.prepare('UPDATE analyses SET json = ?').run(JSON.stringify(analysis));
  db.exec(`UPDATE notes SET about = '${former}'; UPDATE OR REPLACE verdicts SET about = '${former}';`);
  db.close();

  const { call } = openWithoutRules(folder);
  const [{ id }] = (await call('getDiagnosis', { bundle })).unexplained;
  const { notes, verdicts } = await call('getAnnotations', { bundle });
  expect([notes[0], verdicts[0]]).toMatchObject([{ about: id }, { about: id }]);
  expect(JSON.stringify(await call('getReport', { bundle, format: 'json', redact: 'secrets' }))).not.toContain(former);
});
