import { isUtf8 } from 'node:buffer';
import code from '../../../kernels/assembly/yaml.ts?wasm';
import { type Kernel, sharedKernel, SLACK } from '../../../kernels/kernel.ts';
import type { BytePlace } from '../../reader.ts';
import { plainValue } from './scalar.ts';

interface Routines {
  rewriteDocument(start: number, end: number, output: number): number;
  rewriteItem(start: number, end: number, output: number): number;
  linesRead(): number;
  readUpTo(): number;
}

/** A control character takes six bytes in JSON. */
const MOST_GROWTH = 6;

/** What is in the kernel's memory. `end` follows its last line feed. */
let loaded: { kernel: Kernel<Routines>; block?: Buffer; end: number } | undefined;

const isNumber = (start: number, end: number): boolean =>
  typeof plainValue(loaded?.kernel.bytes.toString('latin1', start, end) ?? '') === 'number';
const kernelWith = sharedKernel<Routines>(code, { 'yaml-scalars': { isNumber } });
const kernelFor = (size: number): Kernel<Routines> => kernelWith((1 + MOST_GROWTH) * size + 2 * SLACK);

/**
 * The plain block YAML that kubectl prints, as JSON, many times faster than a general parser reads it.
 * Undefined for anything else: comments, anchors, tags, flow style, and all that is not valid. The text ends in a line feed.
 */
export function regularAsJson(text: string): string | undefined {
  const kernel = kernelFor(Buffer.byteLength(text));
  const { routines, bytes, start } = kernel;
  const { end } = (loaded = { kernel, end: start + bytes.write(text, start) });
  const stop = routines.rewriteDocument(start, end, end + SLACK);
  return stop === 0 ? undefined : bytes.toString('utf8', end + SLACK, stop);
}

/** The same for one item of a list, straight from a block's bytes. Only if the block also holds the next item's start. */
export function regularItemAsJson({
  block,
  offset,
}: BytePlace): { json: string; lines: number; bytes: number } | undefined {
  if (loaded?.block !== block) {
    const kernel = kernelFor(block.length);
    // Anything else is not yet as its lines read.
    const length = block.includes(0x0d) || !isUtf8(block) ? 0 : block.lastIndexOf(0x0a) + 1;
    loaded = { kernel, block, end: kernel.start + block.copy(kernel.bytes, kernel.start, 0, length) };
  }
  const { kernel, end } = loaded;
  const { routines, bytes, start } = kernel;
  const stop = routines.rewriteItem(start + offset, end, end + SLACK);
  if (stop === 0) return undefined;
  return {
    json: bytes.toString('utf8', end + SLACK, stop),
    lines: routines.linesRead(),
    bytes: routines.readUpTo() - start - offset,
  };
}
