import { Readable } from 'node:stream';
import { ingestEntries } from '../../../pipeline/ingest.ts';
import type { PipelineOptions } from '../../../pipeline/options.ts';
import type { BundleStore } from '../../../store/store.ts';
import type { Entry } from '../../../unpack/entry.ts';
import { chunksOf, type Item, type Part } from './part.ts';

/** A link whose file is not in the part gets the content itself. */
function linksOf({ items }: Part): Map<Item, string> {
  const byFile = new Map(items.map((it) => [`${it.store.file} ${it.file.id}`, it]));
  return new Map(
    items.flatMap((it): [Item, string][] => {
      const target = byFile.get(`${it.store.file} ${it.file.sameAs}`);
      return target ? [[it, target.path]] : [];
    }),
  );
}

async function* entriesOf(parts: Part[]): AsyncGenerator<Entry> {
  for (const part of parts) {
    const links = linksOf(part);
    for (const item of part.items) {
      const [{ path }, target] = [item, links.get(item)];
      if (target) yield { type: 'link', path, target };
      else yield { type: 'file', path, chunks: Readable.from(chunksOf(item)), wasText: !item.file.binary };
    }
  }
}

/** Makes `store` hold these parts. It holds the first `held` of them already. */
export async function writeParts(
  store: BundleStore,
  parts: Part[],
  held: number,
  options: PipelineOptions,
): Promise<void> {
  await ingestEntries(entriesOf(parts.slice(held)), store, options);
  store.intake = {
    inputs: parts.flatMap(({ inputs }) => inputs),
    notices: parts.flatMap(({ notices }) => notices),
    skipped: parts.flatMap(({ skipped }) => skipped),
    parts: parts.map((part) => ({
      late: part.late,
      inputs: part.inputs.length,
      files: part.items.length - linksOf(part).size,
      notices: part.notices.length,
      skipped: part.skipped.length,
    })),
  };
}
