import fc from 'fast-check';
import { compressSync, uncompressSync } from 'lz4-napi';
import { expect, test } from 'vitest';
import { countLineFeeds, findLineStarts } from '../../../engine/kernels/lines.ts';
import {
  blockMayHold,
  compressToReusedBuffer,
  expandToReusedBuffer,
  mostCompressedBytes,
} from '../../../engine/kernels/lz4.ts';

function noise(length: number, seed: number) {
  let state = seed | 1;
  return Buffer.from(Uint8Array.from({ length }, () => (state = Math.imul(state, 0x2c9277b5) + 1) >>> 24));
}

/** Lengths on both sides of each point at which the format, or the copying, changes its way. */
const length = fc.oneof(
  fc.nat(70),
  fc.constantFrom(269, 270, 273, 274, 275, 524, 525, 529),
  fc.integer({ min: 65_500, max: 65_560 }),
);

/** Noise, and repeats of what came before at any distance. */
const content = fc.array(fc.tuple(fc.boolean(), length, length, fc.nat()), { maxLength: 12 }).map((parts) =>
  parts.reduce((bytes, [isRepeat, size, distance, seed]) => {
    const repeated = bytes.subarray(-1 - distance);
    return Buffer.concat([bytes, isRepeat && repeated.length > 0 ? Buffer.alloc(size, repeated) : noise(size, seed)]);
  }, Buffer.alloc(0)),
);

test('another LZ4 reads what this one writes, and the other way round', () => {
  fc.assert(
    fc.property(content, (bytes) => {
      const ours = Buffer.from(compressToReusedBuffer(bytes));
      expect(ours.length).toBeLessThanOrEqual(mostCompressedBytes(bytes.length));
      expect(uncompressSync(ours).equals(bytes)).toBe(true);
      expect(expandToReusedBuffer(ours)?.equals(bytes)).toBe(true);
      expect(expandToReusedBuffer(compressSync(bytes))?.equals(bytes)).toBe(true);
      // Files are known to be equal by the checksums of their blocks.
      expect(compressToReusedBuffer(bytes).equals(ours)).toBe(true);
    }),
    { seed: 51, numRuns: 400 },
  );
});

test('a log shrinks, and a very large block leaves small ones working', () => {
  const log = Buffer.from(
    Array.from({ length: 400_000 }, (_, line) => `I0304 05:06:07 served request ${line}\n`).join(''),
  );
  const block = Buffer.from(compressToReusedBuffer(log));
  expect(block.length).toBeLessThan(log.length / 3);
  expect(expandToReusedBuffer(block)?.equals(log)).toBe(true);
  expect(expandToReusedBuffer(Buffer.from(compressToReusedBuffer(Buffer.from('small'))))?.toString()).toBe('small');
});

test('a damaged block is refused, or read as the other LZ4 reads it', () => {
  let refused = 0;
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(content, edits, fc.oneof(fc.constant(0), fc.nat(20)), (bytes, changes, cut) => {
      const whole = Buffer.from(compressToReusedBuffer(bytes));
      for (const [at, byte] of changes) whole[at % Math.min(whole.length, 600)] = byte;
      const block = whole.subarray(0, Math.max(0, whole.length - cut));
      const expanded = expandToReusedBuffer(block);
      if (!expanded) refused++;
      expect(!expanded || expanded.equals(uncompressSync(block))).toBe(true);
    }),
    { seed: 52, numRuns: 600 },
  );
  expect(refused).toBeGreaterThan(200);
  expect(expandToReusedBuffer(Buffer.from([255, 255, 255, 255, 0x1f, 0, 1, 0, 255]))).toBeNull();
});

test('every line feed is found, and any byte that is not plain', () => {
  const lines = fc.array(fc.oneof(fc.nat(3), fc.nat(200), fc.constantFrom(32_766, 32_767, 32_768)), { maxLength: 30 });
  fc.assert(
    fc.property(lines, fc.constantFrom(0x41, 0x1b, 0x80), fc.nat(), (lengths, odd, at) => {
      const text = Buffer.from(`${lengths.map((it) => 'x'.repeat(it)).join('\n')}x`);
      text[at % text.length] = odd;
      const expected = [0, ...Array.from(text.toString('latin1').matchAll(/\n/g), ({ index }) => index + 1)];
      const starts = new Uint32Array(expected.length);
      expect([countLineFeeds(text), findLineStarts(text, starts).isPlain]).toEqual([expected.length - 1, odd === 0x41]);
      expect([...starts]).toEqual(expected);
    }),
    { seed: 54, numRuns: 300 },
  );
});

test('a block is ruled out exactly when it lacks a literal in any case, and holds nothing that could hide it', () => {
  const textOf = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'A', 'b', 'c', '.'), minLength, maxLength, size: 'max' });
  const mayHold = (text: string, literal: string) =>
    blockMayHold(Buffer.from(compressToReusedBuffer(Buffer.from(text))), literal);
  fc.assert(
    fc.property(textOf(0, 200), textOf(1, 7), fc.boolean(), (text, literal, atEnd) => {
      const whole = atEnd ? text + literal : text;
      expect(mayHold(whole, literal)).toBe(whole.toLowerCase().includes(literal.toLowerCase()));
    }),
    { seed: 55, numRuns: 1000 },
  );
  const long = 'a long literal '.repeat(40);
  expect([
    mayHold('dis\x1b[1mk full', 'disk'),
    mayHold('disk\u00a0full', 'disk full'),
    mayHold(`x${long}`, long),
  ]).toEqual([true, true, true]);
});
