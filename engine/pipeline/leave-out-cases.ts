import type { Entry } from '../unpack/entry.ts';

const MEMBER = /^[0-9a-f]{12}\/(\d+|sha256)(\/|$)/;

/** An exported case in a folder or an archive may be another customer's, so it never becomes part of a bundle. */
export async function* withoutCases(entries: AsyncIterable<Entry>): AsyncGenerator<Entry> {
  let open: string | undefined;
  for await (const entry of entries) {
    if (entry.type !== 'file') {
      yield entry;
      continue;
    }
    if (entry.path.endsWith(`/${MANIFEST_NAME}`)) {
      open = entry.path.slice(0, -MANIFEST_NAME.length);
      yield { type: 'skipped', path: open.slice(0, -1), reason: 'An exported case, which must be imported by itself.' };
    } else if (!open || !entry.path.startsWith(open) || !MEMBER.test(entry.path.slice(open.length))) {
      yield entry;
      continue;
    }
    for await (const _ of entry.chunks);
  }
}

/** An exported case is a tgz whose first member has this name. */
export const MANIFEST_NAME = 'bundlescope-case.json';
