import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BlockCutter } from '../../../../engine/read/text/block-cutter.ts';
import { TextBlock } from '../../../../engine/read/text/text-block.ts';

function readBack(bytes: Buffer, { blockBytes = 64, chunkBytes = 1000, lineBytes = 1 << 20 } = {}) {
  const cutter = new BlockCutter(blockBytes, lineBytes);
  const blocks = [];
  for (let at = 0; at < bytes.length; at += chunkBytes)
    blocks.push(...cutter.push(bytes.subarray(at, at + chunkBytes)));
  blocks.push(...cutter.end());
  const lines: string[] = [];
  for (const block of blocks.filter(({ lineCount }) => lineCount > 0)) {
    const text = new TextBlock(block.bytes, cutter.encoding!, lines.length + 1, block.lineCount);
    while (lines.length < text.lastLine) lines.push(text.line(lines.length + 1));
  }
  return {
    cutter,
    lines,
    sizes: blocks.map((block) => block.bytes.length),
    stored: Buffer.concat(blocks.map((block) => block.bytes)),
  };
}

const SAVED_AS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('lines and original bytes come back whole in every encoding, wherever chunks and blocks end', () => {
  // In UTF-16, Ċ and ਅ hold the byte of a line feed.
  const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', 'Ċ', 'ਅ', 'Ā', '😀'), maxLength: 200 });
  const sizes = fc.record({
    blockBytes: fc.integer({ min: 1, max: 300 }),
    chunkBytes: fc.integer({ min: 1, max: 9000 }),
  });
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 200, size: 'max' }),
      fc.constantFrom(...SAVED_AS),
      sizes,
      fc.boolean(),
      (some, save, options, ends) => {
        const lines = [...some, 'last'];
        const bytes = save(lines.join('\n') + (ends ? '\n' : ''));
        const read = readBack(bytes, options);
        expect(read.lines).toEqual(lines);
        expect(read.stored.equals(bytes)).toBe(true);
      },
    ),
    { seed: 21, numRuns: 200 },
  );
});

test('a long file is cut in the same places whatever its chunks, and its first and last blocks are short', () => {
  const lines = Array.from({ length: 70_000 }, (_, line) => `line ${line} Ċ`);
  for (const save of SAVED_AS) {
    const bytes = save(lines.join('\n'));
    const reads = [999, 300_000, 2 ** 22].map((chunkBytes) => readBack(bytes, { blockBytes: 256 * 1024, chunkBytes }));
    for (const { stored, sizes, lines: read } of reads) {
      expect([stored.equals(bytes), read.join() === lines.join(), sizes]).toEqual([true, true, reads[0].sizes]);
      expect(Math.max(sizes[0], sizes.at(-1))).toBeLessThanOrEqual(96 * 1024);
    }
  }
});

test('bytes that are not UTF-8, bare CRs, colour codes and a run of NULs are read as text', () => {
  expect(readBack(Buffer.from('name = \x93K\xf6ln\x94\n', 'latin1')).lines).toEqual(['name = “K\ufffdln”']);
  expect(readBack(Buffer.from('old\rmac\r')).lines).toEqual(['old', 'mac']);
  expect(readBack(Buffer.from('à\u00a0\u00a0la')).lines).toEqual(['à  la']);
  expect(readBack(Buffer.from('from\xa0\xa0mail', 'latin1')).lines).toEqual(['from  mail']);
  expect(readBack(Buffer.from('\x1b]0;title\x07\x1b[31mred\x1b[0m\n')).lines).toEqual(['red']);
  expect(readBack(Buffer.concat([Buffer.alloc(20_000), Buffer.from('after rotation\n')])).lines).toEqual([
    'after rotation',
  ]);
});

test('binary content has no lines and is stored whole', () => {
  const bytes = Buffer.from(Array.from({ length: 5000 }, (_, index) => (index * 37) % 256));
  const { cutter, lines, stored } = readBack(bytes);
  expect([cutter.encoding, lines, stored.equals(bytes)]).toEqual(['binary', [], true]);
});

test('a line over the limit is cut for reading, stored whole, and shifts no later line', () => {
  const bytes = Buffer.from(`first\n${'x'.repeat(50_000)}\nthird\n`);
  const { cutter, lines, stored } = readBack(bytes, { lineBytes: 100 });
  expect(lines).toEqual(['first', 'x'.repeat(100), 'third']);
  expect([cutter.overlongLine, stored.equals(bytes)]).toEqual([2, true]);
});
