import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { builtInKnowledge } from '../../../../compose.ts';
import { reanalyzeBundle } from '../../../../engine/cases/imports/late-files.ts';
import { renameBundle } from '../../../../engine/library/names.ts';
import { escapeRegExp } from '../../../../engine/model/index.ts';
import { done, type Engine, exportOf, fileOf, lateNames } from '../../../support/late-files.ts';
import { oneRule, openLibrary, pullFailure } from '../../../support/library.ts';

const LOG = pullFailure('harbor.example.net');
const names = async ({ call }: Engine) => (await call('listBundles', {})).map(({ name }) => name);
const paste = async ({ call, ended }: Engine, text: string, name?: string, addTo?: string) =>
  done(await ended(await call('startImport', { source: { type: 'text', text, name }, addTo }))).bundle;

describe('a name', () => {
  it('shows in lists, searches, reports and "seen before", and names the bundle', async () => {
    const engine = openLibrary();
    const { call, add } = engine;
    const first = await add({ 'a.log': LOG }, { name: 'dump', caseId: '1' });
    await call('renameBundle', { bundle: 'dump', name: ' Before\tthe \u202eupgrade\n' });
    expect(await names(engine)).toEqual(['Before the upgrade']);
    for (const text of ['upgrade', 'dump'])
      expect((await call('searchLibrary', { text })).hits).toContainEqual(
        expect.objectContaining({ kind: 'bundle', bundle: first, title: 'Before the upgrade' }),
      );
    const report = await call('getReport', { bundle: 'before THE upgrade', format: 'markdown', redact: 'secrets' });
    expect(report.text).toContain('Before the upgrade');
    expect(report.text).toContain('dump/a.log');
    const second = await add({ 'b.log': `${LOG}\n` }, { caseId: '2' });
    const seen = Object.values(await call('getSeenBefore', { bundle: second })).flat();
    expect(seen).toMatchObject([{ bundle: first, bundleName: 'Before the upgrade' }]);

    expect(await call('renameBundle', { bundle: first, name: null })).not.toHaveProperty('originalName');
    expect((await call('getDiagnosis', { bundle: first })).bundle.name).toBe('dump');
    expect((await call('searchLibrary', { text: 'upgrade' })).hits.map(({ kind }) => kind)).not.toContain('bundle');
  });

  it('outlasts a second import with newer rules, a new analysis, late files and a rebuild', async () => {
    const old = openLibrary();
    const path = fileOf('a.log', LOG);
    const { bundle } = done(await old.open(path));
    await old.call('renameBundle', { bundle, name: 'mine' });
    await old.close();
    const engine = openLibrary({ libraryDir: old.folder, knowledge: oneRule('v2') });
    const { call, ended, open } = engine;
    for (const change of [
      () => open(path),
      async () => ended(await call('startReanalysis', { bundle })),
      () => open(fileOf('late.log', 'INFO late\n'), { addTo: 'mine' }),
      async () => ended(await call('removeLateFile', { bundle, name: 'late.log' })),
      () => call('rebuildLibrary', {}),
    ]) {
      await change();
      expect(await call('listBundles', {})).toMatchObject([{ name: 'mine', originalName: 'a.log', outOfDate: false }]);
      expect((await call('getDiagnosis', { bundle })).bundle.name).toBe('mine');
    }
  });

  it('is kept when it is given during an analysis', async () => {
    const engine = openLibrary();
    const bundle = await engine.add({ 'a.log': LOG });
    const analysing = reanalyzeBundle(engine.context, bundle, [], {});
    renameBundle(engine.context.library, bundle, 'meanwhile');
    await analysing;
    expect(await names(engine)).toEqual(['meanwhile']);
  });

  it('travels with the case, and replaces no name that was given there', async () => {
    const [home, fresh, unnamed, named] = [openLibrary(), openLibrary(), openLibrary(), openLibrary()];
    const bundle = await home.add({ 'a.log': LOG });
    for (const other of [unnamed, named]) await other.add({ 'a.log': LOG });
    await home.call('renameBundle', { bundle, name: 'ours' });
    await named.call('renameBundle', { bundle, name: 'theirs' });
    const file = await exportOf(home, { bundle });
    for (const other of [fresh, unnamed]) {
      expect(done(await other.open(file)).remarks).toEqual([]);
      expect(await other.call('listBundles', {})).toMatchObject([{ name: 'ours', originalName: 'bundle' }]);
    }
    expect(done(await named.open(file)).remarks).toEqual([expect.stringMatching(/keeps its name "theirs".*"ours"/)]);
    expect(await names(named)).toEqual(['theirs']);
  });

  it('is refused when it is empty or long, and picks no bundle where it fits two', async () => {
    const { call, add } = openLibrary();
    const [a, b] = [await add({ 'a.log': 'one\n' }), await add({ 'a.log': 'two\n' })];
    await expect(call('renameBundle', { bundle: a, name: ' \u200b' })).rejects.toThrow('A name needs some text.');
    await expect(call('renameBundle', { bundle: a, name: 'x'.repeat(201) })).rejects.toThrow('at most 200');
    await expect(call('deleteBundles', { bundles: ['bundle'] })).rejects.toThrow('matches both');
    await call('renameBundle', { bundle: a, name: b.slice(0, 5) });
    await expect(call('deleteBundles', { bundles: [b.slice(0, 5)] })).rejects.toThrow('matches both');
    await call('renameBundle', { bundle: a, name: b });
    expect((await call('getDiagnosis', { bundle: b })).bundle.id).toBe(b);
  });
});

describe('a paste', () => {
  const object = (kind: string, name: string) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n`;
  const madeUp = createHash('sha256').update('made up').digest('base64url').toLowerCase().replace(/\W|_/g, '');

  it('is named after what it is about, and never after a value in it', async () => {
    const engine = openLibrary({ knowledge: builtInKnowledge });
    const expected: [string, string | RegExp][] = [
      [LOG, 'Paste: registry not trusted, 2026-04-12 08:15'],
      [pullFailure('other.example.net'), 'Paste: registry not trusted, 2026-04-12 08:15 #2'],
      [object('Pod', 'web-0'), 'Paste: Pod web-0'],
      [[object('Pod', 'a'), object('Pod', 'b'), object('Service', 'a')].join('---\n'), 'Paste: Pod (2), Service'],
      ['2026-03-12T10:15:02+0000 wk-1 kubelet[7]: Started\n', 'Paste: kubelet log, 2026-03-12 10:15'],
      ['correcthorse\n', 'Paste: 1 line'],
      ['Error: login as correcthorse failed: dial tcp 10.0.0.9:5432: connection refused\n', /^Paste: (?!.*horse)\D+$/],
      [object('Secret', 'bootstrap-token-abcdef'), 'Paste: Secret'],
      [object('ConfigMap', `a${madeUp}`), 'Paste: ConfigMap'],
    ];
    for (const [text, name] of expected) {
      const { bundle } = await engine.call('getDiagnosis', { bundle: await paste(engine, text) });
      expect.soft(bundle.name).toMatch(typeof name === 'string' ? new RegExp(`^${escapeRegExp(name)}$`) : name);
      expect((await engine.call('listFiles', { bundle: bundle.id })).map(({ path }) => path)).toEqual(['pasted.txt']);
    }
  });

  it('takes the name that it is given, as a bundle or as a late file', async () => {
    const engine = openLibrary();
    const bundle = await paste(engine, LOG, 'From the call');
    await paste(engine, LOG);
    await paste(engine, 'INFO more\n', 'wk-1/kubelet.log', bundle);
    await paste(engine, 'INFO yet more\n', undefined, bundle);
    expect(await names(engine)).toEqual(['From the call']);
    expect(await lateNames(engine, bundle)).toEqual(['wk-1-kubelet.log', 'pasted.txt (2)']);
  });
});
