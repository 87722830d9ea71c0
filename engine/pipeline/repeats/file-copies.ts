import { basename, dirname } from 'node:path/posix';
import type { Survey } from '../../layout/survey.ts';
import type { Origin } from '../../model/index.ts';
import type { StoredFile } from '../../store/file-table.ts';
import type { BundleStore } from '../../store/store.ts';
import { couldBeOneWriter, hostNamedIn } from './twin-logs.ts';

interface Candidate {
  file: StoredFile;
  origin: Origin;
}

const PACKED = /\.(?:tar|tgz|zip|gz|xz|bz2|zst)(?=$|[./])/g;
const ARCHIVE_FOLDER = /[^/]*\.(?:tar|tgz|zip|gz|xz|bz2|zst)\//g;
/** A late file whose name was taken. */
const NUMBERED = / \(\d+\)$/;
/** The kubelet names a container's log after its run. */
const RUN = /^\d+\.log$/;

const detailOf = (origin: Origin): number => Object.values(origin).filter(Boolean).length - (origin.previous ? 1.5 : 0);

/**
 * Equal bytes alone show nothing, as replicas write the same. A file is taken for a copy of one that `has` a sign that
 * it `seeks`: the same pod or host, a link between them, or a path that was unpacked from the other or added again.
 */
function signsOf(store: BundleStore, { file, origin }: Candidate): { has: string[]; seeks: string[] } {
  const { id, sameAs, lines } = file;
  const path = file.path.replace(NUMBERED, '');
  const host = hostNamedIn(store.textFile(file.path), { line: 1, endLine: lines });
  const { pod, node, instance } = origin;
  const own = Object.entries({ pod, node, instance, host, file: sameAs ?? id, path: path.replace(PACKED, '') }).flatMap(
    ([kind, value]) => (value === undefined ? [] : `${kind} ${value}`),
  );
  const unpacked = [...path.matchAll(ARCHIVE_FOLDER)].map(({ 0: folder, index }) =>
    (path.slice(0, index) + path.slice(index + folder.length)).replace(PACKED, ''),
  );
  unpacked.push(basename(path));
  return {
    has: [...own, ...unpacked.map((it) => `unpacked ${it}`)],
    seeks: [
      ...own,
      ...unpacked.map((it) => `path ${it}`),
      `unpacked ${path.replace(PACKED, '')}`,
      ...path.split(/[/_.]/).map((word) => `pod ${word}`),
    ],
  };
}

function areTwoRuns(a: Candidate, b: Candidate): boolean {
  if (dirname(a.file.path) !== dirname(b.file.path)) return false;
  return a.origin.previous !== b.origin.previous || [a, b].every(({ file }) => RUN.test(basename(file.path)));
}

function isCopy(store: BundleStore, copy: Candidate, kept: Candidate): boolean {
  if (!couldBeOneWriter(copy.origin, kept.origin) || (copy.origin.pod && areTwoRuns(copy, kept))) return false;
  return copy.file.sameAs === kept.file.id || store.fileTable.sameContent(kept.file, copy.file);
}

/** Of some files and links to them, those that hold a log which another of them holds too. */
export function copiesAmong(store: BundleStore, files: StoredFile[], survey: Survey): Set<number> {
  const copies = new Set<number>();
  const kept = new Map<string, Candidate[]>();
  const counts = new Map<string, number>();
  for (const { fingerprint } of files) counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1);
  const candidates = files
    .filter(({ fingerprint }) => counts.get(fingerprint) !== 1)
    .map((file) => ({ file, origin: survey.originOf(file.path) }));
  const isLink = ({ file }: Candidate): number => Number(file.sameAs !== null);
  for (const candidate of candidates.sort((a, b) => isLink(a) - isLink(b) || detailOf(b.origin) - detailOf(a.origin))) {
    const { id, fingerprint } = candidate.file;
    const { has, seeks } = signsOf(store, candidate);
    if (seeks.some((sign) => kept.get(`${fingerprint} ${sign}`)?.some((it) => isCopy(store, candidate, it)))) {
      copies.add(id);
      continue;
    }
    for (const key of has.map((sign) => `${fingerprint} ${sign}`))
      if (kept.get(key)?.push(candidate) === undefined) kept.set(key, [candidate]);
  }
  return copies;
}
