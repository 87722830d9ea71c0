import code from './assembly/lines.ts?wasm';
import { type Kernel, sharedKernel, SLACK } from './kernel.ts';

interface Routines {
  findLineEnds(start: number, end: number, base: number, list: number): number;
  wasPlain(): number;
  countLineFeeds(start: number, end: number): number;
}

const kernelWith = sharedKernel<Routines>(code);

const WINDOW = 32 * 1024;

/** Puts each part of a text in the kernel, with zeros after it, and calls `visit` with its end and its offset. */
function inWindows(text: Buffer, visit: (kernel: Kernel<Routines>, end: number, offset: number) => void): void {
  const kernel = kernelWith(WINDOW + SLACK + 4 * WINDOW);
  const { start, bytes } = kernel;
  for (let offset = 0; offset < text.length; offset += WINDOW) {
    const end = start + text.copy(bytes, start, offset, offset + WINDOW);
    if (end < start + WINDOW) bytes.fill(0, end, end + 64);
    visit(kernel, end, offset);
  }
}

export function countLineFeeds(text: Buffer): number {
  let count = 0;
  inWindows(text, ({ routines, start }, end) => (count += routines.countLineFeeds(start, end)));
  return count;
}

/**
 * Fills `starts`, from its second element on and as far as it goes, with the offset that follows each line feed.
 * Tells whether the text is ASCII, with no escape character.
 */
export function findLineStarts(text: Buffer, starts: Uint32Array): { isPlain: boolean } {
  let filled = 1;
  let isPlain = true;
  inWindows(text, ({ routines, start, bytes }, end, offset) => {
    const list = start + WINDOW + SLACK;
    const count = Math.min(routines.findLineEnds(start, end, offset, list), starts.length - filled);
    if (count > 0) starts.set(new Uint32Array(bytes.buffer, list, count), filled);
    filled += count;
    isPlain &&= routines.wasPlain() === 1;
  });
  return { isPlain };
}
