import { Conversions } from '../convert/open.ts';
import { isAsSent, LARGE_BYTES, UserError } from '../model/index.ts';
import { BlockCutter } from '../read/text/block-cutter.ts';
import type { BundleStore, Intake, PartSize } from '../store/store.ts';
import type { Entry, Input } from '../unpack/entry.ts';
import { unpack } from '../unpack/unpack.ts';
import { BlockWriter } from './block-writer.ts';
import { withoutCases } from './leave-out-cases.ts';
import { checkpoint, type PipelineOptions } from './options.ts';
import type { Progress } from './progress.ts';
import { BINARY, unreadIn } from './unread.ts';

const BLOCK_BYTES = 256 * 1024;
const MAX_LINK_HOPS = 16;

type Position = Pick<Progress, 'done' | 'total'>;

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

function whyNothingToRead(store: BundleStore): string {
  const { inputs, notices, skipped } = store.intake;
  const names = inputs.map(({ name }) => name).join(', ');
  const told = (notices[0] ?? unreadIn(store)[0])?.text;
  const reason = told?.replace(`${names} was not read. `, '').replace(/^It is /, '') ?? skipped[0]?.reason;
  if (reason === undefined) return `${names} is empty.`;
  return `${names} contains no text to analyse: ${reason.replace(/^[A-Z](?=[a-z ])/, (it) => it.toLowerCase()).replace(/\.?$/, '.')}`;
}

/** Phase one: streams the inputs once, into the store. Refuses inputs that hold no text at all. */
export async function ingest(inputs: Input[], store: BundleStore, options: PipelineOptions): Promise<void> {
  const { limits, spoolDir, signal } = options;
  let position: Position = { done: 0, total: null };
  const conversions = new Conversions(options.workerFile);
  const entries = unpack(inputs, {
    openerOf: conversions.openerOf,
    limits,
    spoolDir,
    signal,
    onProgress: (done, total) => (position = { done, total }),
  });
  const hasText = await ingestEntries(withoutCases(entries), store, options, () => position).finally(() =>
    conversions.close(),
  );
  if (!hasText) throw new UserError(whyNothingToRead(store));
}

/** The same for entries that are unpacked already. Tells whether they held any text. */
export async function ingestEntries(
  entries: AsyncIterable<Entry>,
  store: BundleStore,
  options: PipelineOptions,
  position: () => Position = () => ({ done: 0, total: null }),
): Promise<boolean> {
  const { limits, blockBytes = BLOCK_BYTES } = options;
  const writer = new BlockWriter(store, options);
  const links = new Map<string, string>();
  const added: Intake = { inputs: [], notices: [], skipped: [] };
  const parts: PartSize[] = [];
  let files = 0;
  let ended = { files, notices: 0, skipped: 0 };
  let hasText = false;

  function endInput(): void {
    const now = { files, notices: added.notices.length, skipped: added.skipped.length };
    const size = {
      files: files - ended.files,
      notices: now.notices - ended.notices,
      skipped: now.skipped - ended.skipped,
    };
    ended = now;
    const last = parts.at(-1);
    // The later pieces of a split file bring nothing of their own.
    if (last && size.files + size.notices + size.skipped === 0) last.inputs++;
    else parts.push({ late: false, inputs: 1, ...size });
  }

  async function storeFile({ path, chunks, wasText }: Entry & { type: 'file' }): Promise<void> {
    writer.expect(position().total ?? 0);
    const file = writer.open(path);
    const cutter = new BlockCutter(blockBytes, isAsSent(path) ? LARGE_BYTES : limits.lineBytes, wasText);
    for await (const chunk of chunks) {
      checkpoint(options, { stage: 'storing', ...position(), file: path });
      await writer.add(file, cutter.push(chunk));
    }
    await writer.add(file, cutter.end());
    await writer.close(file, cutter);
    // It is only kept: the text that was made from it is what is read.
    if (isAsSent(path)) return;
    hasText ||= cutter.lines > 0 && (cutter.size > 64 || (await hasWords(path)));
    if (cutter.encoding === 'binary') added.skipped.push({ file: path, reason: BINARY });
    if (cutter.overlongLine !== undefined) {
      const text = `Line ${cutter.overlongLine} is longer than the limit lineBytes (${limits.lineBytes}), so the rest of it was stored but not analysed. Raise it with --limit lineBytes=VALUE.`;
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
        case 'file':
          files++;
          await storeFile(entry);
          break;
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
          endInput();
          break;
      }
    }
    await writer.flush();
  } finally {
    await writer.stop();
  }
  store.write(() => storeLinks(store, links));
  store.intake = { ...added, parts };
  return hasText;
}
