import { createHash } from 'node:crypto';
import { type BigIntStats, constants, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { isAbsolute, relative, sep, toNamespacedPath } from 'node:path';
import { unreadable } from './damage.ts';
import { orUnreadable, readListedFile } from './disk.ts';
import type { Listed, ListedFile, Listing } from './listing.ts';
import { type Member, SPECIAL_FILE } from './member.ts';
import { cleanName, decodeName, isLitter } from './names.ts';
import { pieceOf } from './pieces.ts';
import type { Run } from './run.ts';
import { Source } from './source.ts';

/** A file that was swapped for a link or a pipe since the listing is neither followed nor waited for. */
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

const SEPARATOR = Buffer.from(sep);

/** Lists a folder in byte order without following links. `roots` are the absolute paths by which it is known. */
export async function listFolder(run: Run, roots: [string, ...string[]]): Promise<Listing> {
  const listing: Listing = { items: [], bytes: 0 };
  const firstNames = new Map<string, string>();
  const isFull = (): boolean => listing.items.length > run.budget.limits.entries;

  function addFile(diskPath: Buffer, name: string, stats: BigIntStats): void {
    if (stats.isSymbolicLink()) {
      listing.items.push(linkAt(name, decodeName(readlinkSync(diskPath, 'buffer')), roots));
    } else if (!stats.isFile()) {
      listing.items.push({ type: 'skipped', name, reason: SPECIAL_FILE });
    } else {
      const inode = stats.nlink > 1 && stats.ino > 0 ? `${stats.dev}:${stats.ino}` : null;
      const target = inode && firstNames.get(inode);
      if (target) return void listing.items.push({ type: 'hardlink', name, target });
      if (inode) firstNames.set(inode, name);
      listing.items.push({ type: 'file', name, diskPath, size: Number(stats.size) });
      listing.bytes += Number(stats.size);
    }
  }

  async function visitFolder(diskPath: Buffer, prefix: string): Promise<void> {
    const children = readdirSync(diskPath, 'buffer');
    await run.giveWay();
    for (const child of children.sort((a, b) => a.compare(b))) {
      const name = prefix + decodeName(child);
      if (isFull() || run.options.signal?.aborted) return;
      if (isLitter(name)) continue;
      const childPath = Buffer.concat([diskPath, child]);
      try {
        // The type that a listing gives will not do: it calls the folders of OneDrive links.
        const stats = lstatSync(childPath, { bigint: true });
        if (stats.isDirectory()) await visitFolder(Buffer.concat([childPath, SEPARATOR]), `${name}/`);
        else addFile(childPath, name, stats);
      } catch (error) {
        listing.items.push({ type: 'unreadable', name, error });
      }
    }
  }

  // A pod's log often lies deeper than the 260 characters of a plain Windows path.
  const root = toNamespacedPath(roots[0]);
  await visitFolder(Buffer.from(root.endsWith(sep) ? root : root + sep), '');
  return listing;
}

function linkAt(name: string, target: string, roots: string[]): Listed {
  if (isAbsolute(target)) {
    for (const root of roots) {
      const inner = relative(root, target);
      if (inner.split(sep)[0] === '..' || isAbsolute(inner)) continue;
      return { type: 'symlink', name, target: '../'.repeat(name.split('/').length - 1) + inner.replaceAll(sep, '/') };
    }
  }
  return { type: 'symlink', name, target };
}

/** Reads a listed folder, hashing each file in the same pass. */
export class Folder {
  private readonly run: Run;
  private readonly path: string;
  private readonly items: Listed[];
  private readonly opened = new Map<ListedFile, Source>();
  private readonly hashes = new Map<ListedFile, string>();

  constructor(run: Run, path: string, listing: Listing) {
    this.run = run;
    this.path = path;
    this.items = listing.items;
  }

  async *members(): AsyncGenerator<Member> {
    for (const item of this.items) {
      if (item.type === 'unreadable') this.run.report(unreadable(this.pathOf(item), item.error));
      else if (item.type !== 'file') yield item;
      else {
        yield { ...item, bytes: this.sourceOf(item).bytes() };
        // Pieces are read later, once all of them are known.
        if (!pieceOf(item.name, item.diskPath)) await this.hashOf(item);
      }
    }
  }

  /** A hash of the relative paths and the content, so the same wherever the folder lies and whatever it is called. */
  async finish(): Promise<string> {
    const hash = createHash('sha256');
    for (const item of this.items) {
      if (item.type === 'file') hash.update(`${item.name}\0${await this.hashOf(item)}\0`);
      else if ('target' in item) hash.update(`${item.name}\0link to ${item.target}\0`);
    }
    return hash.digest('hex');
  }

  async close(): Promise<void> {
    for (const source of this.opened.values()) await source.close();
  }

  private pathOf(item: Listed): string {
    return `${this.path}/${cleanName(item.name)}`;
  }

  private sourceOf(file: ListedFile): Source {
    const source =
      this.opened.get(file) ??
      new Source(
        this.run,
        orUnreadable(this.pathOf(file), readListedFile(file.diskPath, file.size, OPEN_FLAGS)),
        false,
      );
    this.opened.set(file, source);
    return source;
  }

  private async hashOf(file: ListedFile): Promise<string> {
    const hash = this.hashes.get(file) ?? (await this.sourceOf(file).finish());
    this.hashes.set(file, hash);
    this.opened.delete(file);
    return hash;
  }
}
