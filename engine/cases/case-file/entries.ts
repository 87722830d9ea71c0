import { createHash } from 'node:crypto';
import { isAsSent, type Limits, UserError } from '../../model/index.ts';
import type { Entry } from '../../unpack/entry.ts';
import type { ManifestBundle } from './manifest.ts';
import type { MemberReader } from './members.ts';

/** The files of the bundle that comes next in a case file. */
export async function* entriesOf(reader: MemberReader, bundle: ManifestBundle, limits: Limits): AsyncGenerator<Entry> {
  const check = (limit: 'entries' | 'expandedBytes', amount: number): void => {
    if (amount <= limits[limit]) return;
    throw new UserError(
      `${reader.name} exceeds the limit ${limit} (${limits[limit]}): raise it with --limit ${limit}=VALUE.`,
    );
  };
  check('entries', bundle.files.length + bundle.links.length);
  const hash = createHash('sha256');
  let bytes = 0;
  async function* content(index: number): AsyncGenerator<Buffer> {
    for await (const chunk of reader.chunks(`${bundle.id}/${index}`, (size) =>
      check('expandedBytes', (bytes += size)),
    )) {
      hash.update(chunk);
      yield chunk;
    }
  }
  const binary = new Set(bundle.skipped.map(({ file }) => file));
  for (const [index, path] of bundle.files.entries())
    yield { type: 'file', path, chunks: content(index), wasText: !binary.has(path) && !isAsSent(path) };
  if ((await reader.text(`${bundle.id}/sha256`)) !== hash.digest('hex')) throw reader.damaged();
  for (const link of bundle.links) yield { type: 'link', ...link };
}
