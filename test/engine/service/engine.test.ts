import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { builtInKnowledge } from '../../../compose.ts';
import { parseLimit } from '../../../engine/model/index.ts';
import { logUnexpected } from '../../../engine/system/error-log.ts';
import { filesBelow, openLibrary, pullFailure, RULE, tempFolder, writeTree } from '../../support/library.ts';

const FAILING = { 'kubelet.log': pullFailure('harbor.example.net') };

afterEach(() => void vi.unstubAllEnvs());

describe('call', () => {
  it.each(['nothing', 'constructor', '__proto__'])('refuses the unknown method %s', async (method) => {
    await expect(openLibrary().call(method as 'listBundles', {})).rejects.toThrow(`There is no method "${method}".`);
  });

  it('names the field of a bad input', async () => {
    const input = { bundle: 'a', file: 'b', line: 0, around: 1 };
    await expect(openLibrary().call('getExcerpt', input)).rejects.toThrow(
      'The line cannot be used: expected at least 1.',
    );
  });

  it('reads a library that does not exist as empty, and does not create it', async () => {
    const { call, folder } = openLibrary();
    expect(await call('listBundles', {})).toEqual([]);
    expect((await call('searchLibrary', { text: 'a' })).hits).toEqual([]);
    expect(existsSync(folder)).toBe(false);
  });
});

describe('imports', () => {
  it('keeps a bundle for its owner alone, and finds it again after a restart', async () => {
    const first = openLibrary();
    const id = await first.add(FAILING, { caseId: ' 48211 ' });
    await first.close();

    const { call, folder } = openLibrary({ libraryDir: first.folder });
    expect(await call('listBundles', {})).toMatchObject([
      { id, name: 'bundle', caseId: '48211', outOfDate: false, damage: null, headline: { rule: RULE } },
    ]);
    expect((await call('getDiagnosis', { bundle: id.slice(0, 4) })).findings[0]!.title).toContain('harbor.example.net');
    const modes = ['.', ...filesBelow(folder)].map((path) => statSync(join(folder, path)).mode & 0o077);
    expect(process.platform === 'win32' ? [0, 0, 0] : modes).toEqual([0, 0, 0]);
  });

  it('sees what another engine on the same library adds', async () => {
    const watcher = openLibrary();
    await watcher.call('listBundles', {});
    const id = await openLibrary({ libraryDir: watcher.folder }).add(FAILING);
    expect(await watcher.call('listBundles', {})).toMatchObject([{ id }]);
  });

  it('opens the stored bundle when it is dropped again, under any name', async () => {
    const { call, open, folder } = openLibrary();
    const root = writeTree({ 'a.log': FAILING['kubelet.log'], 'renamed.log': FAILING['kubelet.log'] });
    const first = await open(join(root, 'a.log'));
    const bundle = (first as { bundle: string }).bundle;
    await call('pinLine', { bundle, file: 'a.log', line: 1 });
    for (const name of ['a.log', 'renamed.log'])
      expect(await open(join(root, name))).toMatchObject({ bundle, known: true });
    expect((await call('getExcerpt', { bundle, file: 'a.log', line: 1, around: 0 })).lines).toHaveLength(1);
    expect(filesBelow(folder)).toHaveLength(2);
  });

  it.each([
    ['missing', /does not exist/],
    ['empty.log', /is empty/],
    ['folder', /is empty/],
    ['blank.txt', /is empty/],
    ['program', /contains no text/],
  ])('refuses %s in one sentence, and creates no library', async (name, message) => {
    const program = Uint8Array.from({ length: 4000 }, (_, n) => (n * n) % 32);
    const root = writeTree({ 'empty.log': '', 'folder/none': '', 'blank.txt': ' \n', program });
    const { open, folder } = openLibrary();
    expect(await open(join(root, name))).toMatchObject({ status: 'failed', error: expect.stringMatching(message) });
    expect(existsSync(folder)).toBe(false);
  });

  it('runs a queue in order, in which a failure or a cancel stops no other job', async () => {
    const { call, ended, folder } = openLibrary();
    const paste = (text: string) => call('startImport', { source: { type: 'text', text } });
    const running = await paste('a line of a large paste\n'.repeat(400_000));
    const queued = await paste('never read');
    const failing = await call('startImport', { source: { type: 'paths', paths: [join(folder, 'absent')] } });
    const sample = await call('startImport', { source: { type: 'sample' } });
    await expect(call('dismissImport', { id: sample.id })).rejects.toThrow(/has not finished/);
    expect((await call('listImports', {}))[0]!.status).toBe('running');
    for (const { id } of [queued, running]) await call('cancelImport', { id });

    await ended(sample);
    expect((await call('listImports', {})).map(({ status }) => status)).toEqual([
      'cancelled',
      'cancelled',
      'failed',
      'done',
    ]);
    expect(await call('listBundles', {})).toMatchObject([{ name: 'sample-bundle' }]);
    expect(filesBelow(folder)).toHaveLength(2);
    await call('dismissImport', { id: failing.id });
    expect(await call('listImports', {})).toHaveLength(3);
  });

  it('cancels a running import when it closes', async () => {
    const { call, close, folder } = openLibrary();
    await call('startImport', { source: { type: 'text', text: 'a line of a large paste\n'.repeat(400_000) } });
    await close();
    expect(existsSync(folder)).toBe(false);
  });
});

it('diagnoses the sample: the pool name first, then the crash with its reason', async () => {
  const { call, ended } = openLibrary({ knowledge: builtInKnowledge });
  const { bundle } = (await ended(await call('startImport', { source: { type: 'sample' } }))) as { bundle: string };
  const { findings } = await call('getDiagnosis', { bundle });
  expect(findings[0]).toMatchObject({ rule: 'vks/node-pool-name-invalid', state: 'active', confidence: 'confirmed' });
  expect(JSON.stringify(findings.filter(({ subject }) => subject.includes('label-printer')))).toContain('pallet.zpl');
});

describe('a stored bundle', () => {
  it('gives masked excerpts, and shortens a long line around the evidence', async () => {
    const { call, add } = openLibrary();
    const long = `${'padding '.repeat(2000)}the telling part${' padding'.repeat(2000)}`;
    const bundle = await add({ 'a.log': `one\npassword=Tr0ub4dor-and-3\n${long}\n` });
    const excerpt = await call('getExcerpt', {
      bundle,
      file: 'bundle/a.log',
      line: 3,
      around: 5,
      near: 'the telling part',
    });
    expect(excerpt).toMatchObject({
      firstLine: 1,
      totalLines: 3,
      lines: ['one', 'password=[masked]', expect.stringContaining('telling')],
    });
    expect(excerpt.lines[2]!.length).toBeLessThan(2100);
  });

  it('fills placeholders in, quoted', async () => {
    const { call, add } = openLibrary();
    const bundle = await add(FAILING);
    const finding = (await call('getDiagnosis', { bundle })).findings[0]!.id;
    const steps = await call('fillSteps', { bundle, finding, values: { 'ca-file': 'my ca.crt' } });
    expect(steps.map(({ command }) => command).join('\n')).toContain(`--cacert 'my ca.crt'`);
  });
});

describe('limits', () => {
  it("honours the library's settings file without a restart", async () => {
    const { call, add, folder } = openLibrary();
    const files = { 'a.log': 'plain\n', 'deep.gz': gzipSync(gzipSync(gzipSync(FAILING['kubelet.log']))) };
    const isCompleteWith = async (nestingDepth: number) => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'settings.json'), JSON.stringify({ limits: { nestingDepth } }));
      return (await call('getDiagnosis', { bundle: await add(files) })).bundle.complete;
    };
    expect(await isCompleteWith(1)).toBe(false);
    expect(await isCompleteWith(5)).toBe(true);
    // The copy that was read further stays.
    expect(await isCompleteWith(1)).toBe(true);
    await expect(isCompleteWith(-1)).rejects.toThrow(/settings\.json cannot be used: The limit nestingDepth/);
  });

  it('reads units, and refuses what is not a limit', () => {
    expect(parseLimit('expandedBytes', '128G')).toEqual({ expandedBytes: 128 * 2 ** 30 });
    expect(parseLimit('lineBytes', '2MiB')).toEqual({ lineBytes: 2 ** 21 });
    for (const value of ['', '0', '1.5', 'lots', null]) expect(() => parseLimit('entries', value)).toThrow(/integer/);
    expect(() => parseLimit('toString', '1')).toThrow(/is not a limit/);
  });
});

it('logs where an unexpected error happened, and none of its message', () => {
  const folder = tempFolder();
  vi.stubEnv('BUNDLESCOPE_LOGS', folder);
  const cause = new SyntaxError('near "customer-db"\n    at com.customer.Ledger (Ledger.java:12:3)');
  const { message } = logUnexpected(new TypeError('cannot read customer-pod', { cause }), 'analyze');
  expect(message).toContain(join(folder, 'errors.log'));
  const log = readFileSync(join(folder, 'errors.log'), 'utf8');
  expect(log).toMatch(/analyze\nTypeError\n {4}at .*engine\.test\.ts[^]*SyntaxError/);
  expect(log).not.toMatch(/customer/i);
});
