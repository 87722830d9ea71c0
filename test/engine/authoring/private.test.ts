import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { openLibrary, tempFolder } from '../../support/library.ts';
import { install, LEDGER_LINE, ledgerRule, packFolder } from '../../support/packs.ts';
import { PRIVATE_LINES, PRIVATE_LOG, PRIVATE_OBJECTS } from './private-lines.ts';

const PRIVATE = /zq|madeup|\$secret|10\.66|fd00|aa:bb/i;
const NAMES = Object.keys(PRIVATE_LINES);
const FILES = { 'a.log': PRIVATE_LOG, 'objects.json': PRIVATE_OBJECTS };
const released = (name) =>
  readFileSync(new URL(`../../../fixtures/format-1/drafts/${name}.txt`, import.meta.url), 'utf8');

/** Exports the pack of these rules, and installs it in another library. */
async function exported({ call }, ...rules) {
  let name;
  for (const yaml of rules) [name] = (await call('saveRule', { yaml })).id.split(':');
  const destination = join(tempFolder(), 'pack.tgz');
  const { changed } = await call('exportPack', { name, destination });
  const other = openLibrary();
  await install(other, destination);
  const ids = (await other.call('listRules', {})).rules.filter(({ pack }) => pack).map(({ id }) => id);
  const yamls = await Promise.all(ids.map(async (rule) => (await other.call('getRule', { rule })).yaml));
  return { changed, ids, yamls, archive: gunzipSync(readFileSync(destination)).toString() };
}

async function expectWorking({ call }, yaml, bundle, line) {
  const { problems, failures } = await openLibrary().call('checkRule', { yaml });
  expect({ problems, failures }).toEqual({ problems: [], failures: [] });
  const { findings } = await call('tryRule', { yaml, bundle });
  expect(findings.flatMap(({ evidence }) => evidence.map((it) => it.line))).toEqual([line]);
}

describe.each(NAMES)('a rule from the %s line', (name) => {
  const line = NAMES.indexOf(name) + 1;

  it('is drafted with nothing private, works, and is exported as it is', async () => {
    const library = openLibrary();
    const bundle = await library.add(FILES);
    const { yaml } = await library.call('draftRule', { bundle, file: 'bundle/a.log', line });
    expect(yaml).not.toMatch(PRIVATE);
    await expectWorking(library, yaml, bundle, line);
    expect(await exported(library, yaml)).toMatchObject({ changed: [], yamls: [yaml] });
  });

  it('that the release drafted is exported with nothing private, and still works', async () => {
    const library = openLibrary();
    const bundle = await library.add(FILES);
    expect(released(name)).toMatch(PRIVATE);
    const { archive, changed, yamls } = await exported(library, released(name));
    expect(archive).not.toMatch(PRIVATE);
    await expectWorking(library, yamls[0], bundle, line);
    expect((await library.call('getRule', { rule: changed[0] })).yaml).toBe(released(name));
  });
});

it('drafts no host or address, wherever it stands in the line', async () => {
  const name = fc.constantFrom('zqnode', 'ZQNODE', 'db.zqcorp.com', 'zqnode.dc1.zqcorp', '10.66.7.8', 'fd00:66::5');
  const form = fc.constantFrom('_', '"_"', '(_)', 'peer=_', '_ 443', 'etcd/_', '_,');
  const words = 'ledger seal was refused as the quorum stamp is stale'.split(' ');
  const parts = fc.array(fc.tuple(name, form, fc.nat(words.length)), { minLength: 1, maxLength: 3 });
  const lines = fc.sample(parts, { seed: 14, numRuns: 25 }).map((planted) => {
    const line = [...words];
    for (const [value, around, at] of planted) line.splice(at, 0, around.replace('_', value));
    return `2026-04-12T08:15:02Z ERROR ${line.join(' ')}\n`;
  });
  const { call, add } = openLibrary();
  const bundle = await add({ ...FILES, 'a.log': lines.join('') });
  for (const [index, line] of lines.entries()) {
    const { yaml } = await call('draftRule', { bundle, file: 'bundle/a.log', line: index + 1 });
    expect(yaml).not.toMatch(PRIVATE);
    expect(await call('checkRule', { yaml })).toMatchObject({ problems: [], failures: [] });
    for (const literal of parse(yaml).match[0].all) expect(line).toContain(literal);
  }
}, 60_000);

describe('an exported pack', () => {
  const step = (command) => ({ text: 'Look.', command, runOn: 'the node', risk: 'read-only' });

  it('loses the hosts of a bundle that is deleted, where the example shows them', async () => {
    const { archive } = await exported(openLibrary(), ...['lookup', 'url', 'fields'].map(released));
    expect(archive).not.toMatch(PRIVATE);
  });

  it('loses what the engineer typed of a bundle into prose, comments and commands', async () => {
    const library = openLibrary();
    await library.add(FILES);
    const typed = ledgerRule({ cause: 'Seen on zqnode.', steps: [step('ssh root@zqnode ping 10.66.7.8')] });
    const { archive } = await exported(library, `# First seen at 10.66.7.8\n${typed}\n# on zqnode\n`);
    expect(archive).not.toMatch(PRIVATE);
    expect(archive).toContain('ssh root@{{host');
  });

  it('keeps the team’s own sites and the API groups that a rule checks', async () => {
    const text = 'apiVersion: ledger.vendor.io/v1\nkind: Shard\nmetadata: { name: a }\nspec: { stale: true }\n';
    const yaml = ledgerRule({
      title: 'Stale',
      match: undefined,
      resources: [{ kind: 'Shard', group: 'ledger.vendor.io', when: 'self.spec.stale' }],
      steps: [step('curl https://tools.our-team.com/check')],
      references: [{ title: 'Runbook', url: 'https://wiki.our-team.com/seal' }],
      examples: { matches: [{ text }], ignores: [text.replace('true', 'false')] },
    });
    expect(await exported(openLibrary(), yaml)).toMatchObject({ changed: [], yamls: [yaml] });
  });

  it('keeps a host that the author chose to match, unless a stored bundle has it', async () => {
    const text = 'ERROR licence.zqvendor.com refused the seal';
    const yaml = ledgerRule({
      title: 'No licence',
      match: [{ all: 'licence.zqvendor.com refused' }],
      examples: { matches: [{ text }], ignores: ['fine'] },
    });
    expect(await exported(openLibrary(), yaml)).toMatchObject({ changed: [], yamls: [yaml] });
    const library = openLibrary();
    await library.add({ 'a.log': `2026-04-12T08:15:02Z ${text}\n` });
    expect((await exported(library, yaml)).archive).not.toMatch(PRIVATE);
  });

  it('keeps a word that some bundle’s node is named by', async () => {
    const library = openLibrary();
    await library.add({ 'objects.json': PRIVATE_OBJECTS.replace('zqnode', 'quorum') });
    const yaml = ledgerRule({ match: [{ all: ['refused the seal', 'quorum'], capture: 'shard "(?<shard>[^"]+)' }] });
    expect(await exported(library, yaml)).toMatchObject({ changed: [], yamls: [yaml] });
  });

  it('keeps apart ids that differed only in a host, and what refers to them', async () => {
    const at = (host, keys = {}) =>
      ledgerRule({
        id: `team:ledger/stale-on-${host}`,
        cause: `Seen on ${host}.`,
        examples: { matches: [{ text: `${LEDGER_LINE.trim()} node="${host}"` }], ignores: ['fine'] },
        ...keys,
      });
    const { ids, archive } = await exported(
      openLibrary(),
      at('zqone'),
      at('zqtwo', { explains: ['team:ledger/stale-on-zqone'] }),
    );
    expect(new Set(ids)).toEqual(new Set(['team:ledger/stale-on', 'team:ledger/stale-on-2']));
    expect(archive).not.toMatch(PRIVATE);
  });

  it('is not written when a rule would mean something else without a host', async () => {
    const { call, add } = openLibrary();
    await add(FILES);
    await call('saveRule', {
      yaml: ledgerRule({ match: [{ all: 'refused the seal', unless: 'zqnode', capture: 'shard "(?<shard>[^"]+)' }] }),
    });
    const destination = join(tempFolder(), 'pack.tgz');
    await expect(call('exportPack', { name: 'team', destination })).rejects.toThrow(
      /stale-stamp depends on .* line \d/,
    );
    expect(existsSync(destination)).toBe(false);
  });
});

it('counts every mistake of a pack, though it lists the first', async () => {
  const files = Object.fromEntries(Array.from({ length: 130 }, (_, n) => [`${n}.yaml`, ledgerRule({ severity: 'x' })]));
  const preview = await openLibrary().call('previewPack', { path: packFolder(files) });
  expect([preview?.problems.length, preview?.problemCount]).toEqual([100, 130]);
});
