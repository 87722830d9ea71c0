import type { Entry } from './entry.ts';
import { cleanName, isAbsoluteName, segmentsOf } from './names.ts';

const MOST_HOPS = 40;
const OUTSIDE = 'a link that points outside the bundle, which is never followed';
const LOOP = 'a link that forms a loop';
const FOLDER = 'a link to a folder, whose files are read under their own paths';
const MISSING = 'a link whose target is not in the bundle';

interface Link {
  name: string;
  path: string;
  /** From the root for a hard link, else from the link's folder. */
  target: string;
  hard: boolean;
}

function foldersOf(names: Iterable<string>): Set<string> {
  const folders = new Set(['']);
  const parentOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));
  for (const name of names) {
    for (let folder = parentOf(name); !folders.has(folder); folder = parentOf(folder)) folders.add(folder);
  }
  return folders;
}

/** Resolves the links of one folder or archive among its own names. It never looks at a disk. */
export class Links {
  private readonly files = new Map<string, string>();
  private readonly byName = new Map<string, Link>();
  private readonly all: Link[] = [];
  private folders: Set<string> | undefined;

  addFile(name: string, path: string): void {
    this.files.set(name, path);
  }

  addLink(link: Link): void {
    this.all.push(link);
    if (!this.files.has(link.name)) this.byName.set(link.name, link);
  }

  /** Called after the last member, since a link may lead through others that come later. */
  *entries(): Generator<Entry> {
    for (const link of this.all) {
      const end = this.follow(link, { hops: 0 });
      const target = typeof end === 'string' ? undefined : this.files.get(end.join('/'));
      if (target !== undefined) yield { type: 'link', path: link.path, target };
      else yield { type: 'skipped', path: link.path, reason: typeof end === 'string' ? end : this.whyNoFile(end) };
    }
  }

  private whyNoFile(segments: string[]): string {
    this.folders ??= foldersOf(this.files.keys());
    return this.folders.has(segments.join('/')) ? FOLDER : MISSING;
  }

  /** The segments of the final target, or the reason why there is none. */
  private follow(link: Link, trip: { hops: number }): string[] | string {
    if (++trip.hops > MOST_HOPS) return LOOP;
    if (link.hard) {
      const name = cleanName(link.target);
      const climbs = isAbsoluteName(link.target) || segmentsOf(link.target).includes('..');
      return climbs && !this.files.has(name) ? OUTSIDE : this.walk([], name.split('/'), trip);
    }
    const folder = link.name.split('/').slice(0, -1);
    if (!isAbsoluteName(link.target)) return this.walk(folder, segmentsOf(link.target), trip);
    // A node's files are copied below some folder, and its absolute links then start there.
    const target = cleanName(link.target);
    for (let depth = folder.length; depth >= 0; depth--) {
      const candidate = [...folder.slice(0, depth), target].join('/');
      if (this.files.has(candidate)) return candidate.split('/');
    }
    return OUTSIDE;
  }

  private walk(start: string[], steps: string[], trip: { hops: number }): string[] | string {
    let here = start;
    for (const step of steps) {
      if (step === '..') {
        if (here.pop() === undefined) return OUTSIDE;
        continue;
      }
      here.push(step);
      const link = this.byName.get(here.join('/'));
      const end = link ? this.follow(link, trip) : here;
      if (typeof end === 'string') return end;
      here = end;
    }
    return here;
  }
}
