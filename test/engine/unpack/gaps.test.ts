import { createHash } from 'node:crypto';
import { constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Budget } from '../../../engine/unpack/budget.ts';
import { filesCutBy } from '../../../engine/unpack/damage.ts';
import { tar, tgz, zip } from '../../support/archives.ts';
import { collect, fixture, logText, sha256, stream } from './collect.ts';
import { FILES, LOG, numberedLog, TAR } from './gap-content.ts';

const read = (bytes: Buffer, name = 'a') => collect(stream(name, bytes, 4099));
const noise = (size: number, seed: unknown = 0) =>
  createHash('shake256', { outputLength: size }).update(String(seed)).digest();
const slices = (bytes: Buffer, size: number) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));

/** As bgzip writes it. */
const members = (content: Buffer) => Buffer.concat(slices(content, 0xff00).map((part) => gzipSync(part)));

/** As `pigz -i` writes it; or plain `pigz`, whose parts copy from those before them. */
function flushed(content: Buffer, isIndependent = true) {
  const parts = slices(content, 2 ** 16).map((part, index, all) =>
    deflateRawSync(part, {
      finishFlush: index === all.length - 1 ? constants.Z_FINISH : constants.Z_FULL_FLUSH,
      ...(!isIndependent && index > 0 && { dictionary: all[index - 1]!.subarray(-(2 ** 15)) }),
    }),
  );
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(content));
  trailer.writeUInt32LE(content.length, 4);
  return Buffer.concat([gzipSync('').subarray(0, 10), ...parts, trailer]);
}

/** In ten pieces, less those that are missing. */
function readPieces(name: string, bytes: Buffer, missing: number[]) {
  const pieces = slices(bytes, Math.ceil(bytes.length / 10)).map((it, at) => stream(`${name}.FRAG-0000${at}`, it));
  return collect(pieces.filter((_, index) => !missing.includes(index)));
}

const HARMS = {
  flipped: (bytes: Buffer) => Buffer.concat([Buffer.from([bytes[0]! ^ 4]), bytes.subarray(1)]),
  zeroed: (bytes: Buffer) => Buffer.alloc(bytes.length),
  overwritten: (bytes: Buffer) => noise(bytes.length, crc32(bytes)),
  removed: () => Buffer.alloc(0),
  inserted: (bytes: Buffer) => Buffer.concat([noise(77, crc32(bytes)), bytes]),
};

/** Somewhere in the first half, and after the signature. */
const harmed = (packed: Buffer) =>
  fc
    .tuple(fc.constantFrom(...Object.values(HARMS)), fc.nat(packed.length >> 1), fc.integer({ min: 1, max: 600 }))
    .map(([harm, from, size]) => {
      const at = 12 + from;
      return Buffer.concat([packed.subarray(0, at), harm(packed.subarray(at, at + size)), packed.subarray(at + size)]);
    });
const missingPieces = fc.uniqueArray(fc.nat(5), { minLength: 1, maxLength: 3 });

/** Whether a text is a stretch of the original that starts with a whole line. */
const isPartOf = (original: string, text: string) => `\n${original}`.includes(`\n${text}`);
const startsOf = (texts: string[]) => texts.flatMap((text) => text.match(/^\w+ \d+ (?=is ready)/gm) ?? []);

const formats = (content: Buffer, kind: string): [string, string, Buffer][] => [
  ['gzip members', 'gz', members(content)],
  ['gzip with full flushes', 'gz', flushed(content)],
  ['xz blocks', 'xz', fixture(`gaps.${kind}.xz`)],
  ['zstd frames', 'zst', fixture(`gaps.${kind}.zst`)],
  ['bzip2 blocks', 'bz2', fixture(`gaps.${kind}.bz2`)],
];

describe.each(formats(Buffer.from(LOG), 'log'))('a log in %s', (_, ending, packed) => {
  const name = `a.log.${ending}`;

  test('is read to its end after a fault, in parts that are true', async () => {
    expect((await read(packed)).files.a === LOG).toBe(true);
    const property = fc.asyncProperty(harmed(packed), async (bytes) => {
      const { files, notices } = await read(bytes, name);
      const { [name]: first = '', ...later } = files;
      expect(notices.length > 0 || first === LOG).toBe(true);
      expect(LOG.startsWith(first) || notices[0]!.text.includes('are not verified')).toBe(true);
      expect(Object.values(files).at(-1)!.endsWith(LOG.slice(-30_000))).toBe(true);
      for (const [path, text] of Object.entries(later)) {
        expect(isPartOf(LOG, text)).toBe(true);
        expect(notices.some((it) => it.text.includes(`Reading continued in ${path}`))).toBe(true);
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 30, endOnFailure: true });
  });

  test('gives no line that is false, and none twice, when pieces are missing', async () => {
    const property = fc.asyncProperty(missingPieces, async (missing) => {
      const { files, notices } = await readPieces(name, packed, missing);
      const texts = Object.values(files);
      expect(texts.every((text) => isPartOf(LOG, text))).toBe(true);
      expect(new Set(startsOf(texts)).size).toBe(startsOf(texts).length);
      expect(texts.at(-1)!.endsWith(LOG.slice(-30_000))).toBe(true);
      expect(notices.map(({ text }) => text).join()).toContain(`FRAG-0000${Math.max(...missing)}`);
    });
    await fc.assert(property, { seed: 14, numRuns: 12, endOnFailure: true });
  });
});

describe.each([...formats(TAR, 'tar'), ['no compression', '', TAR] as const])('a tar in %s', (_, ending, packed) => {
  const name = ending ? `a.tar.${ending}` : 'a.tar';
  const all = Object.values(FILES).join('');
  const lastFiles = { [`${name}/logs/18.log`]: FILES['logs/18.log'], [`${name}/logs/19.log`]: FILES['logs/19.log'] };

  test('gives its later files after a fault', async () => {
    const property = fc.asyncProperty(harmed(packed), async (bytes) => {
      const { files, notices } = await read(bytes, name);
      expect(files).toMatchObject(lastFiles);
      // A tar has no checksum of its own for the content.
      expect(!ending || notices.length > 0 || Object.values(files).join('') === all).toBe(true);
    });
    await fc.assert(property, { seed: 14, numRuns: 30, endOnFailure: true });
  });

  test('gives no text under a wrong name when pieces are missing', async () => {
    const property = fc.asyncProperty(missingPieces, async (missing) => {
      const { files, notices } = await readPieces(name, packed, missing);
      expect(files).toMatchObject(lastFiles);
      for (const [path, text] of Object.entries(files)) {
        const original = FILES[path.slice(name.length + 1)];
        expect(original?.startsWith(text) ?? notices.some((it) => it.text.includes(`is kept as ${path}.`))).toBe(true);
        // Before a gap, the first bytes of a header cannot be told from text.
        expect(isPartOf(all, text.replace(/\0[^]*/, ''))).toBe(true);
      }
      const starts = startsOf(Object.values(files));
      expect(new Set(starts).size).toBe(starts.length);
      expect(notices.at(-1)!.text).toMatch(/Reading continued with a\.tar[.\w]*\/logs\/\d+\.log\.$/);
    });
    await fc.assert(property, { seed: 14, numRuns: 12, endOnFailure: true });
  });
});

test('the notice says what was lost, what is in doubt, and where reading went on', async () => {
  const bytes = Buffer.from(fixture('gaps.tar.xz')).fill(0xee, 3000, 3010);
  const { notices } = await read(bytes);
  expect(notices).toEqual([{ code: 'corrupt', file: 'a', text: expect.any(String) }]);
  expect(notices[0]!.text.replace(/\d+/g, 'N')).toBe(
    'a is damaged (its xz data is not valid), so part of it may be missing or wrong. The last N bytes that were decoded before the error are not verified. The next N compressed bytes could not be verified, and were left out. Reading stopped in a/logs/N.log. The data after it has no file name, and is kept as a/(after gap N). Reading continued with a/logs/N.log.',
  );
  expect(filesCutBy(notices[0]!)).toEqual(['a', expect.stringMatching(/^a\/logs\/\d+\.log$/)]);
});

test.each(['Reading went on with a/y.log.', 'What follows has lost the name of its file.', 'Reading continued in a.'])(
  'a stored notice names the truncated file in the words of any release: %s',
  (sequel) => {
    const text = `a is damaged. Reading stopped in a/x.log. ${sequel}`;
    expect(filesCutBy({ code: 'corrupt', file: 'a', text })).toEqual(['a', 'a/x.log']);
  },
);

describe('logs that were joined with cat', () => {
  const [one, two, three] = ['one', 'two', 'three'].map((name) => numberedLog(name, 300));
  const [first, second, third] = [one!, two!, three!].map((text) => gzipSync(text));

  test('lose nothing of the one after a cut one, however far the decoder ran into it', async () => {
    for (let size = 3; size < second!.length; size += 97) {
      const { files, problems } = await read(Buffer.concat([first!, second!.subarray(0, size), third!]));
      expect(files.a!.startsWith(one!)).toBe(true);
      expect([files['a (after gap 1)'], problems]).toEqual([three, ['corrupt a']]);
    }
  });

  test('are read on after junk, and a second damaged one is not shown', async () => {
    const wrongSum = Buffer.from(second!).fill(0, second!.length - 8, second!.length - 4);
    const { files } = await read(Buffer.concat([first!, Buffer.from('<html>'), wrongSum, third!]));
    expect(files).toEqual({ a: one, 'a (after gap 1)': three });
  });
});

test('a plain tgz is read on from where its text no longer stems from what was lost', async () => {
  // Each file has words of its own, as logs of different programs do.
  const log = (file: number) =>
    Array.from(
      { length: 900 },
      (_, line) => `${sha256(`${file} ${line % 9}`)} ${sha256(`${line}.${file}`).slice(0, 30)}\n`,
    ).join('');
  const content = (file: number) => (file % 4 === 3 ? noise(40_000, file) : log(file));
  const all = Object.fromEntries(Array.from({ length: 24 }, (_, file) => [`${file}`, content(file)]));
  const packed = tgz(all);
  const property = fc.asyncProperty(fc.nat(packed.length >> 1), fc.nat(9000), async (from, size) => {
    const [before, after] = [packed.subarray(0, 20_000 + from), packed.subarray(20_000 + from + size)];
    const { files, notices } = await collect([stream('a.FRAG-00000', before), stream('a.FRAG-00002', after)]);
    expect(files['a/22']).toBe(all['22']);
    for (const [path, text] of Object.entries(files)) {
      const original = all[path.slice(2)];
      expect(typeof original !== 'string' || original.startsWith(text)).toBe(true);
    }
    expect(notices).toMatchObject([{ text: expect.stringMatching(/no checksum covers it.*Reading continued with/) }]);
  });
  await fc.assert(property, { seed: 14, numRuns: 20, endOnFailure: true });
});

test('a block is found at every bit of a byte', async () => {
  const text = noise(150_000).toString('hex').replace(/.{60}/g, '$&\n');
  const packed = gzipSync(text, { memLevel: 3, strategy: constants.Z_HUFFMAN_ONLY });
  for (let lost = 1000; lost < 30_000; lost += 1000) {
    const pieces = [stream('a.FRAG-00000', packed.subarray(0, 900)), stream('a.FRAG-00002', packed.subarray(lost))];
    const rest = (await collect(pieces)).files['a (after gap 1)']!;
    expect(text.endsWith(`\n${rest}`)).toBe(true);
    // No more is left out than the block that the gap ends in.
    expect(text.length - rest.length).toBeLessThan((lost * text.length) / packed.length + 800);
  }
});

test('many bad headers share one notice, which counts them', async () => {
  const bytes = Buffer.from(TAR);
  for (let file = 1; file < 20; file += 2) bytes[bytes.indexOf(`logs/${file}.log`)] = 0x55;
  const { files, notices } = await read(bytes);
  expect([Object.keys(files).length, notices.length]).toEqual([20, 4]);
  expect(notices.at(-1)!.text).toContain('more headers are not valid: 7');
});

test('nothing is shown of text that goes on copying from what was lost', async () => {
  const { files, notices } = await readPieces('a.gz', flushed(Buffer.from(LOG), false), [3]);
  expect(Object.keys(files)).toEqual(['a.gz']);
  expect(notices).toMatchObject([{ text: expect.stringMatching(/is missing\. The \d+ bytes after that cannot be/) }]);
  const independent = await readPieces('a.gz', flushed(Buffer.from(LOG)), [3]);
  expect(independent.notices).toMatchObject([{ text: expect.stringContaining('no checksum covers it') }]);
});

test('a wrong checksum after flush points gives no text twice', async () => {
  const bytes = flushed(Buffer.from(LOG));
  bytes[bytes.length - 6]! ^= 1;
  expect(await read(bytes)).toMatchObject({ sizes: { a: LOG.length }, problems: ['corrupt a'] });
  expect(Object.keys((await read(bytes)).files)).toEqual(['a']);
});

test("a tgz of nodes' archives gives the later ones under their own paths", async () => {
  const log = (node: number) => noise(60_000, node).toString('base64').replace(/.{80}/g, '$&\n');
  const nodes = Array.from({ length: 12 }, (_, node): [string, Buffer] => [`${node}.tgz`, tgz({ x: log(node) })]);
  const { files } = await readPieces('a.tgz', gzipSync(tar(nodes), { level: 0 }), [3]);
  expect(files).toMatchObject({ 'a.tgz/0.tgz/x': log(0), 'a.tgz/8.tgz/x': log(8), 'a.tgz/11.tgz/x': log(11) });
  expect(Object.keys(files).filter((path) => !/^a\.tgz\/(\d+\.tgz\/x|\(after gap 1\))$/.test(path))).toEqual([]);
});

test('a gzip file inside a damaged archive is not taken for more of the archive', async () => {
  const inside = tar({ 'inner.gz': gzipSync(logText(50)), next: 'x' });
  const { files } = await read(Buffer.concat([gzipSync('outer\n'), Buffer.from('junk'), inside]));
  expect(files).toEqual({ a: 'outer\n' });
});

test.each([{}, { streamed: true }])('a zip %j gives the entries after a missing piece', async (options) => {
  for (const missing of [0, 4]) {
    const { files, notices } = await readPieces('a.zip', zip(FILES, options), [missing]);
    expect(files['a.zip/logs/19.log']).toBe(FILES['logs/19.log']);
    for (const [path, text] of Object.entries(files)) expect(FILES[path.slice(6)]!.startsWith(text)).toBe(true);
    expect(notices).toMatchObject([{ text: expect.stringMatching(/is missing\..* Reading continued with a\.zip/) }]);
  }
});

test('the content of an entry whose header is damaged or wiped is kept', async () => {
  const bytes = tar({ x: 'x', log: logText(50), 'n.tgz': tgz({ y: 'y' }), z: 'z' });
  const rest = logText(50).replace(/.*\n/, '');
  const changed = (name: string, byte: number) => {
    const at = bytes.indexOf(`${name}\0`);
    return read(Buffer.from(bytes).fill(byte, at, at + 512));
  };
  for (const byte of [0, 1]) {
    expect((await changed('log', byte)).files).toMatchObject({ 'a/(after gap 1)': rest, 'a/z': 'z' });
    expect((await changed('n.tgz', byte)).files).toMatchObject({ 'a/(after gap 1)/y': 'y', 'a/z': 'z' });
  }
});

test('data in which every word looks like the start of a block does not stall the rescue of its end', async () => {
  const blocks = gzipSync(Buffer.alloc(2 ** 21, 'ffff0000', 'hex'), { level: 0, finishFlush: constants.Z_SYNC_FLUSH });
  expect((await read(Buffer.concat([blocks, Buffer.alloc(99, 0xff)]))).problems[0]).toBe('corrupt a');
});

test('a file whose signature is damaged is tried as what its name says, unless it is text', async () => {
  for (const [, ending, packed] of formats(Buffer.from(LOG), 'log')) {
    const { files, problems } = await read(Buffer.from(packed).fill(0, 0, 512), `a.${ending}`);
    expect([Object.values(files).at(-1)!.endsWith(LOG.slice(-30_000)), problems]).toEqual([
      true,
      [`corrupt a.${ending}`],
    ]);
  }
  expect(await read(Buffer.from('text'), 'a.tar.gz')).toMatchObject({ files: { 'a.tar.gz': 'text' }, notices: [] });
});

test.each([
  ['gzip headers', gzipSync(LOG), gzipSync('').subarray(0, 10)],
  ['flush points', gzipSync(LOG), Buffer.from('0000ffff07', 'hex')],
  ['long stored blocks', gzipSync(LOG), Buffer.from('ffff000007', 'hex')],
  ['xz blocks', fixture('gaps.log.xz'), fixture('gaps.log.xz').subarray(12, 60)],
  ['zstd frames', fixture('gaps.log.zst'), fixture('gaps.log.zst').subarray(0, 20)],
  ['bzip2 blocks', fixture('gaps.log.bz2'), fixture('gaps.log.bz2').subarray(4, 40)],
])(
  'junk made of the starts of %s costs a bounded number of trials, and what follows is found',
  async (_, whole, start) => {
    // Each trial is metered once.
    const meter = vi.spyOn(Budget.prototype, 'meter');
    const junk = Buffer.concat([Buffer.from('junk'), Buffer.alloc(2 ** 20, start), Buffer.alloc(2 ** 17, 0x77)]);
    const { files } = await read(Buffer.concat([whole, junk, whole]));
    const trials = meter.mock.calls.length;
    meter.mockRestore();
    expect(trials).toBeGreaterThan(10);
    expect(trials).toBeLessThan(400);
    expect(Object.values(files).at(-1)!.endsWith(LOG.slice(-600_000))).toBe(true);
  },
);
