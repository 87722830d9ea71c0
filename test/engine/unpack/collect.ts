import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { DEFAULT_LIMITS, type Limits, type Notice } from '../../../engine/model/index.ts';
import { ByteReader } from '../../../engine/unpack/byte-reader.ts';
import { decode } from '../../../engine/unpack/codecs/decode.ts';
import type { Input, UnpackOptions } from '../../../engine/unpack/entry.ts';
import { Run } from '../../../engine/unpack/run.ts';
import { tarMembers } from '../../../engine/unpack/tar/members.ts';
import { unpack } from '../../../engine/unpack/unpack.ts';

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'unpack-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sha256 = (bytes: Uint8Array | string) => createHash('sha256').update(bytes).digest('hex');
export const fixture = (name: string) => readFileSync(new URL(`../../../fixtures/archives/${name}`, import.meta.url));
export const at = (path: string): Input => ({ type: 'path', path });

export function stream(name: string, bytes: Buffer, chunkSize = 65536): Input {
  const chunks = [];
  for (let start = 0; start < bytes.length; start += chunkSize) chunks.push(bytes.subarray(start, start + chunkSize));
  return { type: 'stream', name, bytes: chunks };
}

/** Log lines that differ enough to compress as real ones do. */
export function logText(lines: number, seed = 'a') {
  return Array.from({ length: lines }, (_, line) => `line ${line} ${sha256(seed + line).slice(0, 20)}\n`).join('');
}

type Options = Partial<Omit<UnpackOptions, 'limits'>> & { limits?: Partial<Limits>; sizesOnly?: boolean };

/** Runs `unpack` to its end, and checks what always holds: paths are unique, and no spooled file is left. */
export async function collect(inputs: Input | Input[], { limits, sizesOnly, ...options }: Options = {}) {
  const spoolDir = scratch();
  const result = {
    files: {} as Record<string, string>,
    sizes: {} as Record<string, number>,
    links: {} as Record<string, string>,
    skipped: {} as Record<string, string>,
    notices: [] as Notice[],
    inputs: {} as Record<string, string>,
  };
  const paths: string[] = [];
  try {
    const settings = { spoolDir, ...options, limits: { ...DEFAULT_LIMITS, ...limits } };
    for await (const entry of unpack([inputs].flat(), settings)) {
      if ('path' in entry) paths.push(entry.path);
      if (entry.type === 'link') result.links[entry.path] = entry.target;
      else if (entry.type === 'skipped') result.skipped[entry.path] = entry.reason;
      else if (entry.type === 'notice') result.notices.push(entry.notice);
      else if (entry.type === 'input') result.inputs[entry.name] = entry.sha256;
      else {
        const chunks = [];
        let size = 0;
        for await (const chunk of entry.chunks) {
          size += chunk.length;
          if (!sizesOnly) chunks.push(chunk);
        }
        result.sizes[entry.path] = size;
        result.files[entry.path] = Buffer.concat(chunks).toString();
      }
    }
  } finally {
    expect(readdirSync(spoolDir)).toEqual([]);
  }
  expect(new Set(paths).size).toBe(paths.length);
  return { ...result, problems: result.notices.map(({ code, file }) => `${code} ${file}`) };
}

/** The files of a `.tar.xz` among the fixtures, as they are, even if they are archives. */
export async function unxz(name: string) {
  const run = new Run({ limits: DEFAULT_LIMITS, spoolDir: '' });
  const packed = new ByteReader(Readable.from([fixture(name)]));
  const files: Record<string, Buffer> = {};
  for await (const member of tarMembers(run, name, new ByteReader(decode(run, name, 'xz', packed)))) {
    if (member.type === 'file') files[member.name] = await buffer(member.bytes);
  }
  return files;
}
