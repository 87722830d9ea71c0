import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tgz } from '../../../support/archives.ts';
import { FORMAT_1, FROZEN_BUNDLE, openWithoutRules, thawLibrary } from '../../../support/format-1.ts';
import { contentOf, done, type Engine, exportOf, fileOf, lateNames, noise } from '../../../support/late-files.ts';
import { filesBelow, openLibrary, pullFailure, RULE } from '../../../support/library.ts';

async function twoSides() {
  const [home, away] = [openLibrary(), openLibrary()];
  const bundle = await home.add({ 'k.log': pullFailure('a.example.net') }, { caseId: '7' });
  await home.call('addNote', { bundle, text: 'first words' });
  const send = async (from: Engine, to: Engine) => done(await to.open(await exportOf(from, { bundle })));
  await send(home, away);
  const written = (side: Engine) => side.call('getAnnotations', { bundle });
  return {
    home,
    away,
    bundle,
    send,
    written,
    notes: async (side: Engine) => (await written(side)).notes.map(({ text }) => text),
    edit: async (side: Engine, text: string) =>
      side.call('changeNote', { bundle, id: (await written(side)).notes[0]!.id, text }),
    exchange: async () => {
      for (let round = 0; round < 2; round++) {
        await send(home, away);
        await send(away, home);
      }
    },
  };
}

describe('a note', () => {
  it('that one side edits is one note on both, and an older file does not undo that', async () => {
    const { home, away, bundle, edit, notes, exchange } = await twoSides();
    const older = await exportOf(home, { bundle });
    for (const [side, text] of [
      [away, 'second thoughts'],
      [home, 'third'],
      [away, 'first words'],
      [away, 'last'],
    ] as const) {
      await edit(side, text);
      await exchange();
      expect([await notes(home), await notes(away)]).toEqual([[text], [text]]);
    }
    await home.open(older);
    expect(await notes(home)).toEqual(['last']);
  });

  it('that both sides edit keeps both texts, once', async () => {
    const { home, away, edit, notes, exchange } = await twoSides();
    await edit(home, 'it was node 1');
    await edit(away, 'it was node 12');
    await exchange();
    for (const side of [home, away]) expect(await notes(side)).toEqual(['it was node 12\n\nit was node 1']);
  });

  it('stays edited when the case file of Bundlescope 1.0.0 comes again', async () => {
    const { call, open } = openWithoutRules(thawLibrary());
    const bundle = FROZEN_BUNDLE;
    const { notes } = await call('getAnnotations', { bundle });
    await call('changeNote', { bundle, id: notes[0]!.id, text: 'edited' });
    expect(done(await open(join(FORMAT_1, '48211.bscase'))).remarks).toEqual([]);
    expect((await call('getAnnotations', { bundle })).notes).toMatchObject([{ text: 'edited' }, ...notes.slice(1)]);
  });
});

it("keeps both sides' pin comments, verdicts and case text, however often they cross", async () => {
  const { home, away, bundle, written, exchange } = await twoSides();
  for (const [side, who, verdict] of [
    [home, 'Ana', 'confirmed'],
    [away, 'Ben', 'dismissed'],
  ] as const) {
    await side.call('pinLine', { bundle, file: 'k.log', line: 1, comment: `${who} pinned` });
    await side.call('setVerdict', { bundle, about: RULE, verdict, reason: `${who} judged` });
    await side.call('saveCase', { id: '7', customer: `${who} Freight`, resolution: `${who} fixed` });
  }
  await exchange();
  const state = () =>
    Promise.all(
      [home, away].map(async (side) => JSON.stringify([await written(side), await side.call('listCases', {})])),
    );
  const settled = await state();
  for (const text of settled)
    for (const who of ['Ana', 'Ben'])
      for (const did of ['pinned', 'judged', 'Freight', 'fixed']) expect(text).toContain(`${who} ${did}`);
  expect((await written(home)).verdicts).toMatchObject([{ verdict: 'confirmed' }]);
  await exchange();
  expect(await state()).toEqual(settled);
});

it("keeps both sides' late files, and each pin on its own line", async () => {
  const { home, away, bundle, send, written, exchange } = await twoSides();
  for (const [side, who] of [
    [home, 'Ana'],
    [away, 'Ben'],
  ] as const) {
    await side.open(fileOf('late.log', `INFO from ${who}\n`), { addTo: bundle });
    await side.call('pinLine', { bundle, file: 'late.log', line: 1 });
  }
  expect((await send(away, home)).remarks).toEqual([`Bundle ${bundle} now also has these late files: late.log.`]);
  await exchange();
  for (const side of [home, away]) {
    expect(await lateNames(side, bundle)).toEqual(['late.log', 'late.log (2)']);
    const { pins } = await written(side);
    expect(pins.map(({ text }) => text).sort()).toEqual(['INFO from Ana', 'INFO from Ben']);
    for (const { file, text } of pins) expect(contentOf(side, bundle)[file]).toBe(`${text}\n`);
  }
});

it('takes the whole archive that the other side has got', async () => {
  const [home, away] = [openLibrary(), openLibrary()];
  const whole = tgz({ 'a.log': noise(2000) });
  const cut = fileOf('b.tgz', whole.subarray(0, whole.length / 2));
  const { bundle } = done(await home.open(cut));
  await away.open(cut);
  await away.open(fileOf('b.tgz', whole), { addTo: bundle });
  done(await away.open(await exportOf(home, { bundle })));
  done(await home.open(await exportOf(away, { bundle })));
  for (const side of [home, away]) {
    expect(contentOf(side, bundle)).toEqual({ 'b.tgz/a.log': noise(2000) });
    expect(await side.call('listBundles', {})).toMatchObject([{ complete: true }]);
  }
});

describe('several case files', () => {
  async function twoCases() {
    const home = openLibrary();
    for (const caseId of ['acme', 'globex'])
      await home.add({ 'k.log': pullFailure(`${caseId}.example.net`) }, { caseId, name: caseId });
    return [await exportOf(home, { caseId: 'acme' }), await exportOf(home, { caseId: 'globex' })];
  }

  it.each([false, true])('in one drop stay apart from each other and from a log (onto a bundle: %s)', async (onto) => {
    const { call, ended, add } = openLibrary();
    const addTo = onto ? await add({ 'own.log': 'INFO own\n' }) : undefined;
    const [acme, globex] = await twoCases();
    const paths = [acme!, fileOf('plain.log', 'INFO plain\n'), globex!];
    done(await ended(await call('startImport', { source: { type: 'paths', paths }, addTo })));
    const listed = (await call('listBundles', {})).map(({ name, caseId, files }) => `${name} ${caseId} ${files}`);
    expect(listed.sort()).toEqual(
      ['acme acme 1', 'globex globex 1', onto ? 'bundle null 2' : 'plain.log null 1'].sort(),
    );
  });

  it('in a folder are named, and become no part of its bundle', async () => {
    const engine = openLibrary();
    const [acme, globex] = (await twoCases()).map((file) => readFileSync(file));
    const cases = { 'acme.bscase': acme!, 'deep/globex.bscase': globex! };
    const bundle = await engine.add({ ...cases, 'own.log': 'INFO own\n' });
    expect(Object.keys(contentOf(engine, bundle))).toEqual(['bundle/own.log']);
    expect((await engine.call('getDiagnosis', { bundle })).skipped).toHaveLength(2);
    await expect(engine.add(cases)).rejects.toThrow(/an exported case, which must be imported by itself/);
  });
});

it('changes nothing in the library when a case file is cut anywhere', async () => {
  const { home, away, bundle, edit } = await twoSides();
  await edit(home, 'edited');
  await home.open(fileOf('late.log', noise(50)), { addTo: bundle });
  for (const lines of [300, 301]) await home.add({ 'n.log': noise(lines * 3) }, { caseId: '7' });
  const file = await exportOf(home, { caseId: '7' });
  const whole = readFileSync(file);
  const state = () => filesBelow(away.folder).map((path) => [path, readFileSync(join(away.folder, path), 'base64')]);
  const before = state();
  for (const length of [whole.length * 0.3, whole.length * 0.8, whole.length - 4]) {
    writeFileSync(file, whole.subarray(0, length));
    expect(await away.open(file)).toMatchObject({ status: 'failed', error: expect.stringContaining('truncated') });
    expect(state()).toEqual(before);
  }
});

describe('what was removed here', () => {
  it('stays out and is named, unless the other side has changed it since', async () => {
    const { home, away, bundle, send, written, edit, notes } = await twoSides();
    const place = { bundle, file: 'k.log', line: 1 };
    await away.call('pinLine', place);
    await away.call('setVerdict', { bundle, about: RULE, verdict: 'confirmed' });
    await send(away, home);
    await edit(home, null);
    await home.call('unpinLine', place);
    await home.call('setVerdict', { bundle, about: RULE, verdict: null });

    const { remarks } = await send(away, home);
    expect(await written(home)).toEqual({ notes: [], pins: [], verdicts: [] });
    expect(remarks).toEqual(['"first words"', 'k.log:1', 'confirmed'].map((it) => expect.stringContaining(it)));
    await home.call('rebuildLibrary', {});
    await edit(away, 'new words');
    await send(away, home);
    expect([await notes(home), (await written(home)).pins]).toEqual([['new words'], []]);
  });

  it('stays out if it is a late file, whose new pins become notes, until it is added again', async () => {
    const { home, away, bundle, send, notes, written } = await twoSides();
    const late = fileOf('late.log', 'ERROR of another customer\n');
    await home.open(late, { addTo: bundle });
    await send(home, away);
    await away.call('pinLine', { bundle, file: 'late.log', line: 1, comment: 'look' });
    await home.ended(await home.call('removeLateFile', { bundle, name: 'late.log' }));

    for (const _ of [1, 2]) expect((await send(away, home)).remarks).toEqual([expect.stringContaining('late.log')]);
    expect([await lateNames(home, bundle), (await written(home)).pins]).toEqual([[], []]);
    expect(await notes(home)).toEqual(['first words', expect.stringContaining('look')]);
    await home.open(late, { addTo: bundle });
    await send(away, home);
    expect((await written(home)).pins).toMatchObject([{ comment: 'look' }]);
  });
});
