import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { LAYERS } from '../../build/lint-layers.js';
import { writeTree } from '../support/library.ts';

const REFUSED = {
  'engine/store/deep/a.ts': "import { a } from '../../library/a.ts';\nexport const b = a;",
  'engine/store/type.ts': "export type { A } from '../api/a.ts';",
  'engine/read/late.ts': "export const a = import('../rules/a.ts');",
  'engine/unlisted/a.ts': "export * from '../model/a.ts';",
  'engine/service/a.ts': "export * from '../../analyzers/a.ts';",
  'analyzers/product/a.ts': "export * from '../../engine/snapshot/a.ts';",
  'renderer/a.ts': "export * from '../engine/service/index.ts';",
  'cli/commands/a.ts': "export * from '../../engine/library/bundles.ts';",
  'cli/late.ts': "export const a = import('../engine/cases/a.ts');",
  'cli/context.ts': "export * from '../engine/service/engine.ts';",
  'cli/model.ts': "export * from '../engine/model/index.ts';",
  'electron/a.ts': "export type { A } from '../engine/api/types.ts';",
  'hosting/a.ts': "export * from '../analyzers/a.ts';",
};
const ALLOWED = {
  'engine/library/a.ts': "export * from '../store/a.ts';",
  // A folder inside a layer may have the name of a later one.
  'engine/read/a.ts': "export * from './rules/a.ts';",
  'analyzers/product/b.ts': "export * from '../../engine/model/index.ts';",
  'renderer/b.ts': "export * from '../engine/api/index.ts';",
  'cli/b.ts': "export * from '../engine/api/index.ts';",
  'electron/b.ts': "export * from '../engine/service/index.ts';",
  'hosting/b.ts': "export * from '../compose.ts';",
};

test('the linter refuses imports against the order of the layers, and a host that goes round the API', () => {
  const { jsPlugins, rules } = JSON.parse(readFileSync('.oxlintrc.json', 'utf8'));
  const config = JSON.stringify({ jsPlugins, rules: { 'layers/order': rules['layers/order'] } });
  const root = writeTree({ ...REFUSED, ...ALLOWED, '.oxlintrc.json': config, 'package.json': '{"type":"module"}' });
  cpSync('build/lint-layers.js', join(root, 'build/lint-layers.js'));
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format', 'json'], { cwd: root, encoding: 'utf8' });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename);
  expect(refused.sort()).toEqual(Object.keys(REFUSED).sort());
});

test('the layers are the folders of the engine, and its tests have no other', () => {
  expect(readdirSync('engine').sort()).toEqual(LAYERS.toSorted());
  expect(LAYERS).toEqual(expect.arrayContaining(readdirSync('test/engine')));
});
