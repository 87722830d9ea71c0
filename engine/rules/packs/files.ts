import { open, readdir, readFile, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { codeOf, DEFAULT_LIMITS, messageOf, UserError } from '../../model/index.ts';
import { unpack } from '../../unpack/unpack.ts';
import { PACK_BOUNDS } from './bounds.ts';
import { sha256Of } from './installed.ts';

export const MANIFEST = 'pack.yaml';

/** A pack's YAML by path. Null for a file that is too large or is not a plain file. */
type PackFiles = Map<string, string | null>;

export interface PackContent {
  files: PackFiles;
  sha256: string;
}

const MAX_ENTRIES = 4 * PACK_BOUNDS.files;
const isYaml = (path: string): boolean => /\.ya?ml$/.test(path) && !/(?:^|\/)\.(?!\/)/.test(path);
const tooLarge = (name: string): UserError =>
  new UserError(`${name} is too large for a pack, which can have at most ${PACK_BOUNDS.files} rules and 32 MiB.`);

/** Links are not followed, so that a pack cannot read what lies outside it. */
async function readFolder(root: string): Promise<PackContent> {
  const files: PackFiles = new Map();
  const folders = [''];
  let [entries, bytes] = [0, 0];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = `${folder}${entry.name}`;
      if (entry.name.startsWith('.')) continue;
      if (++entries > MAX_ENTRIES || bytes > PACK_BOUNDS.bytes) throw tooLarge(basename(root));
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (isYaml(path)) {
        const fits = entry.isFile() && (await stat(join(root, path))).size <= PACK_BOUNDS.fileBytes;
        files.set(path, fits ? await readFile(join(root, path), 'utf8') : null);
        bytes += files.get(path)?.length ?? 0;
      }
    }
  }
  return { files, sha256: sha256Of(JSON.stringify([...files].sort(([a], [b]) => (a < b ? -1 : 1)))) };
}

async function textOf(chunks: AsyncIterable<Buffer>, wanted: boolean): Promise<string | null> {
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks)
    if (wanted && (size += chunk.length) <= PACK_BOUNDS.fileBytes) kept.push(Buffer.from(chunk));
  return size > PACK_BOUNDS.fileBytes ? null : Buffer.concat(kept).toString();
}

/** The manifest is at the top, or in one folder there. */
async function readArchive(path: string): Promise<PackContent | null> {
  const name = basename(path);
  const limits = { ...DEFAULT_LIMITS, nestingDepth: 1, expandedBytes: PACK_BOUNDS.bytes, entries: MAX_ENTRIES };
  const found: PackFiles = new Map();
  let fault: UserError | undefined;
  let sha256 = '';
  // One level of archive is read in place, so nothing is spooled.
  for await (const entry of unpack([{ type: 'path', path, name: 'pack' }], { limits, spoolDir: tmpdir() })) {
    if (entry.type === 'input') sha256 = entry.sha256;
    else if (entry.type === 'notice')
      fault ??=
        entry.notice.code === 'limit'
          ? tooLarge(name)
          : new UserError(`${name} is damaged or truncated: copy it again.`);
    else {
      const text = entry.type === 'file' ? await textOf(entry.chunks, isYaml(entry.path)) : null;
      if (isYaml(entry.path)) found.set(entry.path, text);
    }
  }
  const [manifest] = [...found.keys()]
    .filter((it) => /^pack\/(?:[^/]+\/)?pack\.yaml$/.test(it))
    .sort((a, b) => a.length - b.length);
  if (manifest === undefined) return null;
  if (fault) throw fault;
  const root = manifest.slice(0, -MANIFEST.length);
  const inside = [...found].filter(([it]) => it.startsWith(root));
  return { files: new Map(inside.map(([it, text]) => [it.slice(root.length), text])), sha256 };
}

async function isGzip(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return buffer.readUInt16BE() === 0x1f8b;
}

/** Null for anything that has no manifest, such as a bundle. */
export async function readPackFiles(path: string): Promise<PackContent | null> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return (await readdir(path)).includes(MANIFEST) ? await readFolder(path) : null;
    return stats.isFile() && stats.size <= PACK_BOUNDS.bytes && (await isGzip(path)) ? await readArchive(path) : null;
  } catch (cause) {
    if (codeOf(cause) === '') throw cause;
    throw new UserError(
      `${path} ${codeOf(cause) === 'ENOENT' ? 'does not exist' : `cannot be read: ${messageOf(cause)}`}.`,
      { cause },
    );
  }
}
