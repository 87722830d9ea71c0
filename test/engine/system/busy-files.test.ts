import { copyFileSync, mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { overwriteIndex } from '../../../engine/library/replace-index.ts';
import { openDatabase } from '../../../engine/store/sqlite.ts';
import { patiently } from '../../../engine/system/busy-files.ts';
import { filesBelow, openLibrary, pullFailure, tempFolder } from '../../support/library.ts';

test('only a file that is in use is tried again, and not for ever', () => {
  const tries = (code: string, failures: number, patienceMs?: number) => {
    let count = 0;
    patiently(() => {
      if (++count <= failures) throw Object.assign(new Error(`${code} at try ${count}`), { code });
    }, patienceMs);
    return count;
  };
  expect(tries('EBUSY', 2)).toBe(3);
  expect(() => tries('EBUSY', Infinity, 30)).toThrow('EBUSY');
  expect(() => tries('ENOENT', 2)).toThrow('ENOENT at try 1');
});

test('a deletion that leaves the content fails, and is finished at a later start', async () => {
  const { add, call, close, folder } = openLibrary();
  const bundle = await add({ 'k.log': pullFailure('gone.example.net') });
  const file = join(folder, 'bundles', filesBelow(join(folder, 'bundles'))[0]!);
  // A folder in its place cannot be removed as a file, even by root.
  renameSync(file, `${file}.aside`);
  mkdirSync(file);
  await expect(call('deleteBundles', { bundles: [bundle] })).rejects.toThrow(`still in ${file}`);
  await close();
  rmdirSync(file);
  renameSync(`${file}.aside`, file);
  await openLibrary({ libraryDir: folder }).call('listBundles', {});
  expect(filesBelow(join(folder, 'bundles'))).toEqual([]);
});

describe('an index that is overwritten while it is open', () => {
  async function prepare() {
    const engine = openLibrary();
    const bundle = await engine.add({ 'k.log': pullFailure('kept.example.net') });
    const { database } = engine.context.library.paths;
    const fresh = join(tempFolder(), 'library.db');
    copyFileSync(database, fresh);
    await engine.call('addNote', { bundle, text: 'only in the old one' });
    const notes = async () => (await engine.call('getAnnotations', { bundle })).notes;
    return { library: engine.context.library, database, fresh, notes };
  }

  test("waits for a reader's transaction, and is then seen by all", async () => {
    const { database, fresh, notes } = await prepare();
    const reader = openDatabase(database).exec('BEGIN; SELECT * FROM notes');
    setTimeout(() => reader.close(), 150);
    await overwriteIndex(fresh, database);
    expect(await notes()).toEqual([]);
    expect(readFileSync(database).includes('only in the old one')).toBe(false);
  });

  test('is used again by one that had found it damaged', async () => {
    const { library, database, fresh, notes } = await prepare();
    writeFileSync(database, Buffer.alloc(100, 0xab), { flag: 'r+' });
    expect(library.findDamage()).not.toBeNull();
    await expect(notes()).rejects.toThrow('damaged');
    await overwriteIndex(fresh, database);
    expect(await notes()).toEqual([]);
  });
});
