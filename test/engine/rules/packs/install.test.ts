import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create } from 'tar';
import { describe, expect, it } from 'vitest';
import { writePackParts } from '../../../../engine/library/packs.ts';
import { PACK_BOUNDS } from '../../../../engine/rules/packs/bounds.ts';
import { type Files, openLibrary, pullFailure, RULE, tempFolder, writeTree } from '../../../support/library.ts';
import { install, LEDGER_LINE, ledgerRule, packFolder } from '../../../support/packs.ts';

const ID = 'team:ledger/stale-stamp';
const idsIn = async ({ call }: ReturnType<typeof openLibrary>) =>
  (await call('listRules', {})).rules.map(({ id }) => id);

async function problemsOf(files: Files, name?: string) {
  const preview = await openLibrary().call('previewPack', { path: packFolder(files, name) });
  return preview!.problems.map(({ file, line, text }) => `${file}:${line}: ${text}`).join('\n');
}

describe('installing', () => {
  it('makes bundles out of date, and diagnoses them after re-analysis, in any process', async () => {
    const library = openLibrary();
    const other = openLibrary({ libraryDir: library.folder });
    const bundle = await other.add({ 'ledger.log': LEDGER_LINE });
    await install(library, packFolder());
    expect((await other.call('queryLibrary', {})).outOfDate).toBe(1);
    await other.ended(await other.call('startReanalysis', { bundle }));
    expect(other.context.analysis(bundle).findings).toMatchObject([{ rule: ID, pack: 'team' }]);
    expect((await other.call('queryLibrary', {})).outOfDate).toBe(0);
    await library.call('removePack', { name: 'team' });
    expect(await idsIn(other)).toEqual([RULE]);
    expect(other.context.knowledge().version).toBe('v1');
  });

  it('keeps the old version whole when the new one has a mistake, or changed after it was shown', async () => {
    const library = openLibrary();
    await install(library, packFolder());
    const path = packFolder({ 'a.yaml': ledgerRule({ id: 'team:ledger/a' }) }, 'team', '2.0.0');
    const { pack, replaces } = (await library.call('previewPack', { path }))!;
    expect(replaces?.version).toBe('1.0.0');
    for (const late of [ledgerRule({ id: 'team:ledger/b' }), 'format: 1']) {
      writeFileSync(join(path, 'b.yaml'), late);
      await expect(library.call('installPack', { path, sha256: pack!.sha256! })).rejects.toThrow('has changed');
    }
    expect(await idsIn(library)).toEqual([RULE, ID]);
  });

  it('refuses a cycle, also between packs', async () => {
    const library = openLibrary();
    await install(library, packFolder({ 'a.yaml': ledgerRule({ explains: ['other:ledger/b'] }) }));
    const path = packFolder({ 'b.yaml': ledgerRule({ id: 'other:ledger/b', explains: [ID] }) }, 'other');
    await expect(library.call('previewPack', { path })).rejects.toThrow(
      `cycle: other:ledger/b > ${ID} > other:ledger/b`,
    );
  });

  it("reads tar's own archives, and exports one that another library takes", async () => {
    const [first, second] = [openLibrary(), openLibrary()];
    const folder = packFolder({ 'a/b.yml': ledgerRule(), '.ci/job.yaml': 'on: push', 'README.md': 'x' });
    const file = join(tempFolder(), 'team.tgz');
    const checksum = () => createHash('sha256').update(readFileSync(file)).digest('hex');
    for (const [cwd, top] of [
      [folder, '.'],
      [dirname(folder), 'team'],
    ] as const) {
      create({ file, cwd, gzip: true, sync: true }, [top]);
      expect(await install(first, file)).toMatchObject({ rules: 1, sha256: checksum() });
    }
    expect(await first.call('exportPack', { name: 'team', destination: file })).toEqual({
      changed: [],
      sha256: checksum(),
    });
    await install(second, file);
    expect((await second.call('getRule', { rule: ID })).yaml).toBe(ledgerRule());
    writeFileSync(file, readFileSync(file).subarray(0, -12));
    await expect(second.call('previewPack', { path: file })).rejects.toThrow('damaged or truncated');
  });

  it('takes no bundle for a pack', async () => {
    const folder = writeTree({ 'a/b/pack.yaml': 'name: x', 'x.log': 'text' });
    const file = join(tempFolder(), 'bundle.tgz');
    create({ file, cwd: folder, gzip: true, sync: true }, ['.']);
    for (const path of [folder, file, join(folder, 'x.log')])
      expect(await openLibrary().call('previewPack', { path })).toBeNull();
  });

  it('reports a pack that no longer loads, and runs the other rules', async () => {
    const before = openLibrary();
    await install(before, packFolder());
    writePackParts(before.context.library, 'team', { rules: '[{"id":1}]', files: '[]' });
    const library = openLibrary({ libraryDir: before.folder });
    const { findings, notices } = library.context.analysis(
      await library.add({ 'a.log': pullFailure('r.example.com') }),
    );
    expect(findings.map(({ rule }) => rule)).toEqual([RULE]);
    expect(notices).toMatchObject([{ code: 'rule-failed', text: expect.stringContaining('team could not be loaded') }]);
    expect((await library.call('listRules', {})).packs[0]?.fault).toContain('install it again');
    await install(library, packFolder());
    expect(await idsIn(library)).toEqual([RULE, ID]);
  });

  it('switches a rule off and on', async () => {
    const library = openLibrary();
    await library.call('enableRule', { rule: RULE, enabled: false });
    const bundle = await library.add({ 'a.log': pullFailure('r.example.com') });
    expect(library.context.analysis(bundle).findings).toEqual([]);
    expect((await library.call('explainRule', { rule: RULE, bundle })).conclusion).toContain('disabled');
    await library.call('enableRule', { rule: RULE, enabled: true });
    expect((await library.call('queryLibrary', {})).outOfDate).toBe(1);
  });
});

describe('mistakes', () => {
  const matching = (matcher: object) => ledgerRule({ title: 'x', match: [{ all: 'refused the seal', ...matcher }] });
  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`).join()}]`);
  it.each([
    ['a wrong value', ledgerRule({ severity: 'fatal' }), /^r.yaml:4: severity: expected one of "critical"/],
    ['an unknown key', `${ledgerRule()}run: x\n`, /^r.yaml:\d+: run: this key is not part/],
    ['a newer format', ledgerRule({ format: 2 }), /^r.yaml:1: format: expected 1/],
    ["a built-in rule's id", ledgerRule({ id: RULE }), /^r.yaml:2: id: expected .* team:kubernetes\//],
    ["another pack's id", ledgerRule({ id: 'other:a/b' }), /^r.yaml:2: id: expected .* team:a\/b/],
    ['a large file', `${ledgerRule()}#${'x'.repeat(PACK_BOUNDS.fileBytes)}`, /at most 64 KiB/],
    ['an alias bomb', ['k0: &k0 x', ...bomb].join('\n'), /alias/],
    [
      'aliases of a long text',
      `${ledgerRule({ source: 'x'.repeat(50_000) }).replace('source: ', 'source: &s ')}key: [*s, *s, *s]`,
      /aliases/,
    ],
    ['deep nesting', '['.repeat(30_000), /^r.yaml:1: /],
    ['a large program', matching({ pattern: '(?:a{30}){33}b{900}' }), /match.0.pattern: expected .* RE2 instructions/],
    ['a look-behind', matching({ pattern: '(?<=a)b' }), /^r.yaml:\d+: match.0.pattern: /],
    ['a long literal', matching({ any: 'x'.repeat(501) }), /match.0.any: expected literals of at most 500/],
    ['many literals', matching({ any: Array.from({ length: 101 }, (_, n) => `word ${n}`) }), /at most 100 entries/],
    ['a literal that is in every line', matching({ all: 'e' }), /4 or more plain characters/],
    [
      'many short literals',
      matching({ all: 'x', any: Array.from({ length: 40 }, (_, n) => `word${n}`) }),
      /at most 32 literals/,
    ],
    ['a wide window', matching({ near: { all: 'x', before: 51 } }), /near: expected at most 50 lines/],
    ['many values', ledgerRule({ cause: '{{shard}}'.repeat(201) }), /at most 200/],
    ['hidden text', ledgerRule({ cause: 'a\u202eb' }), /cause: expected text with no control/],
    [
      'a backtracking match',
      ledgerRule({ resources: [{ kind: 'Pod', when: "self.a // matches\n.matches('(a+)+$')" }] }),
      /no comment/,
    ],
  ])('refuses %s', async (_, text, expected) => expect(await problemsOf({ 'r.yaml': text })).toMatch(expected));

  it('refuses one id twice, a name that poses as built in, too many files, and a link', async () => {
    expect(await problemsOf({ 'a.yaml': ledgerRule(), 'b.yaml': ledgerRule() })).toMatch(/^b.yaml:2: id: .* a.yaml/);
    expect(await problemsOf({}, 'built-in')).toMatch(/^pack.yaml:2: name: /);
    const many = Object.fromEntries(Array.from({ length: PACK_BOUNDS.files + 1 }, (_, n) => [`${n}.yaml`, '']));
    expect(await problemsOf(many)).toMatch(/from 1 to 5000 rules/);
    const path = packFolder();
    symlinkSync(join(path, 'stale.yaml'), join(path, 'link.yaml'));
    expect((await openLibrary().call('previewPack', { path }))?.problems).toMatchObject([{ file: 'link.yaml' }]);
  }, 60_000);

  it('refuses too many literals that would slow the filter', async () => {
    const match = Array.from({ length: 11 }, (_, list) => ({
      any: Array.from({ length: 100 }, (_, n) => `words ${list * 100 + n}`),
      capture: String.raw`shard (?<shard>\S+)`,
    }));
    expect(await problemsOf({ 'r.yaml': ledgerRule({ match }) })).toMatch(/at most 1000 literals with under 11/);
  });

  it('refuses too many literals in all', async () => {
    const match = Array.from({ length: 30 }, () => ({ all: 'refused the seal', any: Array(100).fill('x') }));
    const files = Array.from({ length: 9 }, (_, n) => [
      `${n}.yaml`,
      ledgerRule({ id: `team:a/r${n}`, title: 'x', match }),
    ]);
    expect(await problemsOf(Object.fromEntries(files))).toMatch(/at most 25000 literals/);
  });

  it('stops at an archive that expands too far', async () => {
    const file = join(tempFolder(), 'team.tgz');
    create({ file, cwd: packFolder({ 'z.bin': Buffer.alloc(PACK_BOUNDS.bytes + 2 ** 21) }), gzip: true, sync: true }, [
      'pack.yaml',
      'z.bin',
    ]);
    await expect(openLibrary().call('previewPack', { path: file })).rejects.toThrow('too large for a pack');
  }, 60_000);
});
