import type { Progress } from '../api/imports.ts';
import type { BundleStore, Intake } from '../library/bundle/store.ts';
import { UserError } from '../model/index.ts';
import { BlockCutter } from '../read/text/block-cutter.ts';
import type { Entry, Input } from '../unpack/entry.ts';
import { unpack } from '../unpack/unpack.ts';
import { BlockWriter } from './block-writer.ts';
import { checkpoint, type PipelineOptions } from './options.ts';

const BLOCK_BYTES = 256 * 1024;
const MAX_LINK_HOPS = 16;

type Position = Pick<Progress, 'done' | 'total'>;

/** A late file may have the name of one that the bundle already holds. */
function unusedPath(path: string, taken: ReadonlySet<string>): string {
  let candidate = path;
  for (let copy = 2; taken.has(candidate); copy++) candidate = `${path} (${copy})`;
  return candidate;
}

function storeLinks(store: BundleStore, links: ReadonlyMap<string, string>): void {
  let id = store.files().at(-1)?.id ?? 0;
  for (const [path, first] of links) {
    let target = first;
    for (let hop = 0; hop < MAX_LINK_HOPS; hop++) target = links.get(target) ?? target;
    const file = store.fileTable.find(target);
    // A link to an archive has no file to stand for: the archive's members are stored under its own path.
    if (!file || store.fileTable.find(path)) continue;
    const { size, lines, encoding, fingerprint } = file;
    store.fileTable.add({ id: ++id, path, size, lines, encoding, fingerprint, sameAs: file.sameAs ?? file.id });
  }
}

function whyNothingToRead({ inputs, notices, skipped }: Intake): string {
  const names = inputs.map(({ name }) => name).join(', ');
  const reason = notices[0]?.text ?? skipped[0]?.reason;
  if (reason === undefined) return `${names} is empty.`;
  return `${names} holds no text to analyse: ${reason.replace(/^[A-Z](?=[a-z ])/, (it) => it.toLowerCase()).replace(/\.?$/, '.')}`;
}

/** Phase one: streams the inputs once, into the store. Refuses inputs that hold no text at all. */
export function ingest(inputs: Input[], store: BundleStore, options: PipelineOptions): Promise<void> {
  const { limits, spoolDir, signal } = options;
  let position: Position = { done: 0, total: null };
  const entries = unpack(inputs, {
    limits,
    spoolDir,
    signal,
    onProgress: (done, total) => (position = { done, total }),
  });
  return ingestEntries(entries, store, options, () => position);
}

/** The same for entries that are unpacked already. */
export async function ingestEntries(
  entries: AsyncIterable<Entry>,
  store: BundleStore,
  options: PipelineOptions,
  position: () => Position = () => ({ done: 0, total: null }),
): Promise<void> {
  const { limits, blockBytes = BLOCK_BYTES } = options;
  const writer = new BlockWriter(store, options);
  const taken = new Set(store.files().map(({ path }) => path));
  const links = new Map<string, string>();
  const added: Intake = { inputs: [], notices: [], skipped: [] };
  let hasText = false;

  async function storeFile(path: string, chunks: AsyncIterable<Buffer>): Promise<void> {
    writer.expect(position().total ?? 0);
    const file = writer.open(path);
    const cutter = new BlockCutter(blockBytes, limits.lineBytes);
    for await (const chunk of chunks) {
      checkpoint(options, { stage: 'storing', ...position(), file: path });
      await writer.add(file, cutter.push(chunk));
    }
    await writer.add(file, cutter.end());
    await writer.close(file, cutter);
    hasText ||= cutter.lines > 0 && (cutter.size > 64 || (await hasWords(path)));
    if (cutter.encoding === 'binary') added.skipped.push({ file: path, reason: 'Binary content of no known format.' });
    if (cutter.overlongLine !== undefined) {
      const text = `Line ${cutter.overlongLine} is longer than the limit lineBytes (${limits.lineBytes}), so its rest was stored but not analysed. Raise it with --limit lineBytes=VALUE.`;
      added.notices.push({ code: 'limit', file: path, text });
    }
  }

  async function hasWords(path: string): Promise<boolean> {
    await writer.flush();
    return store.lines(path, 1, Infinity).join('').trim() !== '';
  }

  try {
    for await (const entry of entries) {
      switch (entry.type) {
        case 'file': {
          const path = unusedPath(entry.path, taken);
          taken.add(path);
          await storeFile(path, entry.chunks);
          break;
        }
        case 'link':
          links.set(entry.path, entry.target);
          break;
        case 'skipped':
          added.skipped.push({ file: entry.path, reason: entry.reason });
          break;
        case 'notice':
          added.notices.push(entry.notice);
          break;
        case 'input':
          added.inputs.push({ name: entry.name, sha256: entry.sha256 });
          break;
      }
    }
    await writer.flush();
  } finally {
    await writer.stop();
  }
  if (!hasText) throw new UserError(whyNothingToRead(added));

  const before = store.intake;
  store.write(() => storeLinks(store, links));
  store.intake = {
    inputs: [...before.inputs, ...added.inputs],
    notices: [...before.notices, ...added.notices],
    skipped: [...before.skipped, ...added.skipped],
  };
}
