import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { BUNDLE_MIGRATIONS } from '../../../engine/store/schema.ts';
import { FROZEN_BUNDLE as bundle, openWithoutRules, thawLibrary } from '../../support/format-1.ts';
import { filesBelow } from '../../support/library.ts';

/** The frozen library, opened by a release that has one more migration than this one. */
function openInNextRelease(script: string) {
  const migrations = BUNDLE_MIGRATIONS as string[];
  migrations.push(script);
  onTestFinished(() => void migrations.pop());
  const engine = openWithoutRules(thawLibrary());
  const folder = join(engine.folder, 'bundles');
  return { ...engine, stored: () => readFileSync(join(folder, filesBelow(folder)[0]!)) };
}

it('migrates an older bundle when it is first read, and only then', async () => {
  const { call, context, stored, folder } = openInNextRelease('CREATE TABLE paths AS SELECT path FROM files');
  expect(await call('listFiles', { bundle })).toHaveLength(2);
  expect(context.store(bundle).db.prepare('SELECT * FROM paths').all()).toHaveLength(2);
  const migrated = stored();
  expect(await call('listBundles', {})).toMatchObject([{ storedBytes: migrated.length, damage: null }]);
  context.closeStore(bundle);
  await call('listFiles', { bundle });
  expect(stored().equals(migrated)).toBe(true);
  expect(filesBelow(join(folder, 'incoming'))).toEqual([]);
});

it('leaves a bundle as it was, and does not call it damaged, when its migration fails', async () => {
  const { call, context, stored, folder } = openInNextRelease('DELETE FROM blocks; DROP TABLE missing');
  const before = stored();
  expect(() => context.store(bundle)).toThrow(/could not be upgraded to the current format/);
  expect(stored().equals(before)).toBe(true);
  expect(await call('listBundles', {})).toMatchObject([{ damage: null }]);
  expect(filesBelow(join(folder, 'incoming'))).toEqual([]);
});
