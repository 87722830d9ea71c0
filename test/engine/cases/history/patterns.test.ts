import { expect, test } from 'vitest';
import { done, exportOf } from '../../../support/late-files.ts';
import { filesHolding, openLibrary } from '../../../support/library.ts';
import { manyPatterns } from '../../../support/many.ts';

test('a search and "seen before" find a pattern that the list had no room for', async () => {
  const { add, call, ended, folder } = openLibrary();
  const log = `WARN the chute refused password=madeupphrase\n${manyPatterns(470)}`;
  const old = await add({ 'a.log': log }, { caseId: '1' });
  const bundle = await add({ 'a.log': manyPatterns(1) }, { caseId: '2' });
  const { id } = (await call('getDiagnosis', { bundle })).unexplained[0]!;
  expect(await call('getSeenBefore', { bundle })).toMatchObject({ [id]: [{ bundle: old, unlisted: true }] });
  expect(await call('getSeenBefore', { bundle: old, pattern: id })).toMatchObject({ [id]: [{ bundle }] });

  for (const _ of [1, 2]) {
    const [{ hits }, { totals }] = await Promise.all(['chute', 'bent'].map((text) => call('searchLibrary', { text })));
    expect(hits).toMatchObject([{ bundle: old, unlisted: true, title: expect.stringContaining('chute refused') }]);
    expect(totals.pattern).toEqual({ count: 469, exact: true });
    done(await ended(await call('startReanalysis', { bundle: old })));
  }
  expect(filesHolding(folder, 'madeupphrase')).not.toContain('library.db');
});

test('a pattern that only a complaint finds takes a note and a verdict, and keeps them', async () => {
  const [home, away] = [openLibrary(), openLibrary()];
  const bundle = await home.add({ 'a.log': manyPatterns(90) });
  const [found] = (await home.call('getDiagnosis', { bundle, focus: { text: 'hopper' } })).unexplained;
  expect(found!.onlyInFocus).toBe(true);
  await home.call('searchLibrary', { text: 'hopper' });
  await home.call('addNote', { bundle, about: found!.id, text: 'filled it' });
  await home.call('setVerdict', { bundle, about: found!.id, verdict: 'confirmed' });
  await expect(home.call('addNote', { bundle, about: 'f'.repeat(13), text: 'a' })).rejects.toThrow(/has no finding/);

  const expectKept = async ({ call }) => {
    const { text } = await call('getReport', { bundle, format: 'markdown', redact: 'secrets' });
    expect(text).toMatch(/hopper is empty[^]*filled it/);
    expect(JSON.stringify(await call('getAnnotations', { bundle }))).not.toContain('writtenOn');
    expect((await call('searchLibrary', { text: 'hopper' })).hits).toHaveLength(1);
  };
  await expectKept(home);
  done(await home.ended(await home.call('startReanalysis', { bundle })));
  await expectKept(home);
  done(await away.open(await exportOf(home, { bundle })));
  await expectKept(away);
});
