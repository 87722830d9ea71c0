import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { openDatabase } from '../../../engine/store/sqlite.ts';
import { FROZEN_BUNDLE, openWithoutRules, thawLibrary } from '../../support/format-1.ts';
import { filesBelow, filesHolding, openLibrary, pullFailure, tempFolder } from '../../support/library.ts';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

async function twoBundles() {
  const engine = openLibrary();
  const gone = await engine.add({ 'k.log': pullFailure('zqxjhost.example.net') });
  const kept = await engine.add({ 'k.log': pullFailure('kept.example.net') }, { caseId: '7' });
  await engine.call('addNote', { bundle: gone, text: 'zqxjnote' });
  await engine.call('addNote', { bundle: kept, text: 'hard won' });
  return { engine, gone, kept, backups: join(engine.folder, 'backups') };
}

describe('a backup', () => {
  it('outlasts a deletion without the deleted text, and can still be put back', async () => {
    const { engine, gone, kept, backups } = await twoBundles();
    await engine.call('rebuildLibrary', {});
    writeFileSync(join(backups, 'mine.txt'), `${gone} was from Monday`);
    const names = filesBelow(backups);
    expect(await engine.call('deleteBundles', { bundles: [gone] })).toMatchObject({ remarks: [] });
    expect([filesBelow(backups), filesHolding(engine.folder, 'qxj')]).toEqual([names, []]);

    await engine.close();
    copyFileSync(join(backups, names[0]!), join(engine.folder, 'library.db'));
    const { call } = openLibrary({ libraryDir: engine.folder });
    expect(await call('listBundles', {})).toMatchObject([{ id: kept, caseId: '7' }]);
    expect((await call('searchLibrary', { text: 'hard won' })).hits).toHaveLength(1);
  });

  it("loses a removed late file's text, and keeps the notes on its bundle", async () => {
    const { add, call, ended, close, folder } = openLibrary();
    const bundle = await add({ 'k.log': pullFailure('kept.example.net') });
    await add({ 'k.log': pullFailure('zqxjhost.example.net') }, { name: 'late', addTo: bundle });
    await call('addNote', { bundle, text: 'hard won' });
    await call('rebuildLibrary', {});
    const backups = join(folder, 'backups');
    expect(filesHolding(backups, 'qxj')).toHaveLength(1);
    await ended(await call('removeLateFile', { bundle, name: 'late' }));
    expect(filesHolding(folder, 'qxj')).toEqual([]);

    await close();
    copyFileSync(join(backups, filesBelow(backups)[0]!), join(folder, 'library.db'));
    const restored = openLibrary({ libraryDir: folder });
    expect(await restored.call('rebuildLibrary', {})).toEqual({ bundles: 1, losses: [] });
    expect((await restored.call('getAnnotations', { bundle })).notes).toMatchObject([{ text: 'hard won' }]);
  });

  it('of a damaged index keeps what can be read of it, and that is said', async () => {
    const { engine, gone, backups } = await twoBundles();
    const { database } = engine.context.library.paths;
    const page = engine.context.library.db
      .prepare<[], number>(`SELECT rootpage FROM sqlite_schema WHERE name = 'findings'`)
      .pluck()
      .get()!;
    await engine.close();
    writeFileSync(database, readFileSync(database).fill(0xab, (page - 1) * 4096, page * 4096));
    const { call } = openLibrary({ libraryDir: engine.folder });
    await call('rebuildLibrary', {});
    const { remarks } = await call('deleteBundles', { bundles: [gone] });
    expect(remarks).toEqual([expect.stringContaining('now contains only the part that could be read')]);
    expect([filesHolding(backups, 'qxj').length, filesHolding(backups, 'hard won').length]).toEqual([0, 1]);
  });

  it('from before an upgrade keeps its format', async () => {
    const { call, folder } = openWithoutRules(thawLibrary());
    await call('deleteBundles', { bundles: [FROZEN_BUNDLE] });
    expect(filesHolding(folder, FROZEN_BUNDLE)).toEqual([]);
    const backup = openDatabase(join(folder, 'backups', filesBelow(join(folder, 'backups'))[0]!));
    expect(backup.pragma('user_version', { simple: true })).toBe(1);
    expect(backup.prepare('SELECT id FROM cases').pluck().all()).toEqual(['48211']);
    backup.close();
  });
});

describe('with no room left', () => {
  const MOUNT = 'mount -t tmpfs -o size=4m none "$1"';
  const inNamespace = (script: string, ...args: string[]) =>
    spawnSync('unshare', ['-rm', 'sh', '-ec', script, 'sh', ...args], { encoding: 'utf8' });
  const canMount = inNamespace(MOUNT, process.cwd()).status === 0;

  type Setting = Awaited<ReturnType<typeof twoBundles>>;

  async function deleteOnFullDisk({ engine, gone }: Setting) {
    await engine.close();
    const copy = tempFolder();
    const script = `${MOUNT}; cp -a "$2" "$1/library"; cat /dev/zero > "$1/filler" || true
      "$4" "$5" delete ${gone} --yes --library "$1/library"; cp -a "$1/library/." "$3"`;
    const { status, stderr } = inNamespace(script, tempFolder(), engine.folder, copy, process.execPath, CLI);
    expect([status, stderr]).toEqual([0, expect.stringContaining('No space left')]);
    return copy;
  }

  async function deleteAtPageLimit({ engine, gone }: Setting) {
    const { db, paths } = engine.context.library;
    db.pragma(`max_page_count = ${statSync(paths.database).size / 4096}`);
    expect(() => db.exec(`INSERT INTO settings VALUES ('filler', hex(zeroblob(100000)))`)).toThrow(/full/);
    await engine.call('deleteBundles', { bundles: [gone] });
    await engine.close();
    return engine.folder;
  }

  const ways = [{ where: "at SQLite's page limit", remove: deleteAtPageLimit }];
  // Not every machine lets a user mount one.
  if (canMount) ways.push({ where: 'on a full file system', remove: deleteOnFullDisk });

  it.each(ways)('a bundle is deleted $where', async ({ remove }) => {
    const setting = await twoBundles();
    const folder = await remove(setting);
    expect(await openLibrary({ libraryDir: folder }).call('listBundles', {})).toMatchObject([
      { id: setting.kept, damage: null },
    ]);
    expect(filesHolding(folder, 'qxj')).toEqual([]);
  });
});
