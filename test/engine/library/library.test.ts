import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findBundle } from '../../../engine/library/bundles.ts';
import { listCases, saveCase } from '../../../engine/library/cases.ts';
import { Library } from '../../../engine/library/library.ts';
import { pseudonymNumbers, redactionTerms, setRedactionTerms } from '../../../engine/library/redaction.ts';
import { LIBRARY_MIGRATIONS } from '../../../engine/library/schema.ts';
import { getSetting, setSetting } from '../../../engine/library/settings.ts';
import { createWorkspace, sweepWorkspaces } from '../../../engine/library/workspace.ts';
import { openDatabase } from '../../../engine/store/sqlite.ts';
import { filesBelow, filesHolding, openLibrary, pullFailure, tempFolder } from '../../support/library.ts';

const log = (registry: string) => ({ 'kubelet.log': pullFailure(registry) });
const NEXT_FORMAT = [...LIBRARY_MIGRATIONS, 'ALTER TABLE cases ADD COLUMN owner TEXT'];

function overwrite(file: string, position: number, length: number) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(length, 0xab), 0, length, position);
  closeSync(descriptor);
}

function casesAfterOpening(folder: string, migrations = LIBRARY_MIGRATIONS) {
  const library = new Library(folder, migrations);
  try {
    return listCases(library).map(({ id }) => id);
  } finally {
    library.close();
  }
}

function libraryWithCase() {
  const library = new Library(tempFolder());
  saveCase(library, { id: '1' });
  library.close();
  return library.paths;
}

describe('formats', () => {
  it('backs library.db up before migrating it', () => {
    const { root, backups } = libraryWithCase();
    expect(casesAfterOpening(root, NEXT_FORMAT)).toEqual(['1']);
    const backup = openDatabase(join(backups, filesBelow(backups)[0]!), { readonly: true });
    expect(backup.pragma('user_version', { simple: true })).toBe(LIBRARY_MIGRATIONS.length);
    expect(backup.prepare('SELECT id FROM cases').pluck().all()).toEqual(['1']);
    backup.close();
  });

  it('leaves the old format whole when a migration fails', () => {
    const { root } = libraryWithCase();
    expect(() => casesAfterOpening(root, [...LIBRARY_MIGRATIONS, 'DELETE FROM cases; NONSENSE'])).toThrow(/syntax/);
    expect(casesAfterOpening(root)).toEqual(['1']);
  });

  it('refuses a newer library untouched, even for a rebuild', async () => {
    const { root, database } = libraryWithCase();
    casesAfterOpening(root, NEXT_FORMAT);
    const before = readFileSync(database);
    const { call, add } = openLibrary({ libraryDir: root });
    await expect(call('listBundles', {})).rejects.toThrow(/use a newer Bundlescope/);
    await expect(add(log('a.example.net'))).rejects.toThrow(/use a newer Bundlescope/);
    await expect(call('rebuildLibrary', {})).rejects.toThrow(/use a newer Bundlescope/);
    expect(readFileSync(database).equals(before)).toBe(true);
  });
});

it('sweeps only the workspaces whose lock is free', () => {
  const parent = tempFolder();
  const live = createWorkspace(parent);
  writeFileSync(join(parent, 'bundlescope-0123456789abcdef.lock'), '');
  writeFileSync(join(parent, 'unrelated.lock'), '');
  const dead: string[] = [];
  sweepWorkspaces(parent, (token) => dead.push(token));
  expect(dead).toEqual(['0123456789abcdef']);
  expect(existsSync(live.folder)).toBe(true);
  live.release();
  expect(filesBelow(parent)).toEqual(['unrelated.lock']);
});

it('numbers an identifier alike in every bundle, and never uses a number again', async () => {
  const { add, call, context } = openLibrary();
  const [a, b] = [await add(log('a.example.net')), await add(log('b.example.net'))];
  const hosts = (bundle: string, ...names: string[]) =>
    pseudonymNumbers(
      context.library,
      bundle,
      names.map((original) => ({ kind: 'host', original })),
    );
  expect(hosts(a, 'shared', 'own')).toEqual([1, 2]);
  expect(hosts(b, 'shared')).toEqual([1]);
  await call('deleteBundles', { bundles: [a] });
  expect(hosts(b, 'new', 'shared')).toEqual([3, 1]);
});

it("frees a deleted bundle's space, and leaves none of its text in any file", async () => {
  const { add, call, context, folder } = openLibrary();
  const pods = Array.from(
    { length: 900 },
    (_, n) => `apiVersion: v1\nkind: Pod\nmetadata:\n  name: zqxjpod${n}\n`,
  ).join('---\n');
  const files = {
    'zqxjfile.log': `${pullFailure('zqxjhost.example.net')}ERROR zqxjword went wrong\n`,
    'pods.yaml': pods,
  };
  const kept = [await add(log('before.example.net'))];
  const bundle = await add(files, { name: 'zqxjname', caseId: '7' });
  kept.push(await add(log('after.example.net')));
  const finding = (await call('getDiagnosis', { bundle })).findings[0]!.id;
  await call('addNote', { bundle, text: 'zqxjnote' });
  await call('pinLine', { bundle, file: 'zqxjfile.log', line: 2 });
  await call('setVerdict', { bundle, about: finding, verdict: 'dismissed', reason: 'zqxjreason' });
  await call('getReport', { bundle, format: 'json', redact: 'identifiers' });
  await call('rebuildLibrary', {});
  await add({ 'late.log': 'ERROR zqxjlate\n' }, { addTo: bundle });
  expect(filesHolding(folder, 'zqxj').map((path) => path.split('/')[0])).toEqual(['backups', 'bundles', 'library.db']);
  const { diskBytes } = await call('queryLibrary', {});

  const { freedBytes } = await call('deleteBundles', { bundles: [bundle] });

  // The index stores a word without the start that it shares with the one before.
  for (const text of ['zqxj', 'qxj', bundle]) expect(filesHolding(folder, text)).toEqual([]);
  const after = await call('queryLibrary', {});
  expect(after.bundles.map(({ id }) => id)).toEqual(kept.toReversed());
  expect(after.diskBytes).toBeLessThan(diskBytes - freedBytes);
  expect(after.diskBytes).toBe(filesBelow(folder).reduce((sum, path) => sum + statSync(join(folder, path)).size, 0));
  expect((await call('searchLibrary', { text: 'after.example' })).hits[0]).toMatchObject({ bundle: kept[1] });
  expect(context.library.findDamage()).toBeNull();
});

describe('a damaged bundle file', () => {
  it.each<[string, (file: string) => void]>([
    ['missing', (file) => rmSync(file)],
    ['truncated', (file) => truncateSync(file, 20_000)],
    ['damaged', (file) => overwrite(file, 0, 4096)],
  ])('that is %s hides no other, and is repaired by the original', async (word, harm) => {
    const { add, call, context, folder } = openLibrary();
    const [bundle, other] = [await add(log('a.example.net')), await add(log('b.example.net'))];
    await call('addNote', { bundle, text: 'kept' });
    harm(join(folder, 'bundles', findBundle(context.library, bundle).file));
    const place = { file: 'bundle/kubelet.log', line: 1, around: 0 };

    await expect(call('getExcerpt', { bundle, ...place })).rejects.toThrow(`is ${word}: import the original again`);
    expect(await call('listBundles', {})).toMatchObject([{ damage: null }, { damage: `its stored file is ${word}` }]);
    expect((await call('getDiagnosis', { bundle })).findings).toHaveLength(1);
    expect((await call('getExcerpt', { bundle: other, ...place })).lines).toHaveLength(1);

    await add(log('a.example.net'));
    expect((await call('getExcerpt', { bundle, ...place })).lines).toHaveLength(1);
    expect((await call('getAnnotations', { bundle })).notes).toHaveLength(1);
  });
});

describe('a damaged library.db', () => {
  async function filled() {
    const { add, call, close, context, folder } = openLibrary();
    const bundle = await add(log('a.example.net'), { caseId: '7' });
    await add({ 'late.log': pullFailure('late.example.net') }, { addTo: bundle });
    const other = await add(log('b.example.net'));
    await call('saveCase', { id: '7', customer: 'Example Freight' });
    await call('addNote', { bundle, text: 'hard won' });
    setRedactionTerms(context.library, ['Freight']);
    setSetting(context.library, 'off', ['a/b']);
    const pages = context.library.db.prepare('SELECT name, rootpage FROM sqlite_schema').raw().all() as [
      string,
      number,
    ][];
    await close();
    return { bundle, other, folder, database: join(folder, 'library.db'), pageOf: new Map(pages) };
  }

  it.each<[string, (file: string) => void]>([
    ['overwritten', (file) => overwrite(file, 0, 8192)],
    ['emptied', (file) => truncateSync(file, 0)],
    ['removed', (file) => rmSync(file)],
  ])('that was %s says so, loses no bundle, and is rebuilt from them', async (_, harm) => {
    const { bundle, other, folder, database } = await filled();
    harm(database);
    const { call, add } = openLibrary({ libraryDir: folder });
    await expect(call('listBundles', {})).rejects.toThrow(/bundlescope rebuild/);
    await expect(add(log('c.example.net'))).rejects.toThrow(/bundlescope rebuild/);
    expect(await call('findLibraryDamage', {})).toMatch(/library\.db is (damaged|missing)/);

    const { bundles, losses } = await call('rebuildLibrary', {});
    expect(bundles).toBe(2);
    expect(losses[0]).toMatch(/could not be recovered: cases, notes/);
    expect((await call('listBundles', {})).map(({ id }) => id).sort()).toEqual([bundle, other].sort());
    expect((await call('getDiagnosis', { bundle })).findings).toHaveLength(2);
    expect(await call('findLibraryDamage', {})).toBeNull();
  });

  it('keeps all that people entered when the damage is elsewhere', async () => {
    const { bundle, folder, database, pageOf } = await filled();
    overwrite(database, (pageOf.get('analyses')! - 1) * 4096, 4096);
    const { call, context } = openLibrary({ libraryDir: folder });
    await expect(call('getDiagnosis', { bundle })).rejects.toThrow(/bundlescope rebuild/);
    // So that the Library page offers the rebuild.
    await expect(call('queryLibrary', {})).rejects.toThrow(/bundlescope rebuild/);

    expect(await call('rebuildLibrary', {})).toEqual({ bundles: 2, losses: [] });
    expect((await call('queryLibrary', { caseId: '7' })).bundles).toMatchObject([
      { id: bundle, name: 'bundle', customer: 'Example Freight' },
    ]);
    expect((await call('searchLibrary', { text: 'hard won' })).hits).toMatchObject([{ kind: 'note', bundle }]);
    expect([redactionTerms(context.library), getSetting(context.library, 'off')]).toEqual([['Freight'], ['a/b']]);
  });

  it('names a bundle that is lost too, and sets its file aside', async () => {
    const { bundle, folder, database } = await filled();
    const file = filesBelow(folder).find((path) => path.includes(bundle))!;
    for (const path of [database, join(folder, file)]) overwrite(path, 0, 8192);
    const { bundles, losses } = await openLibrary({ libraryDir: folder }).call('rebuildLibrary', {});
    expect([bundles, losses[0]]).toEqual([1, `Bundle ${bundle} could not be read: import its original again.`]);
    expect(filesBelow(folder)).toContain(file.replace('bundles', 'backups'));
  });
});
