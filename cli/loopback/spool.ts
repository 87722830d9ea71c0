import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { addAbortSignal, type Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { codeOf, isFull, messageOf, UserError } from '../../engine/api/index.ts';
import { temporaryFolderFault } from '../../engine/service/index.ts';

const PREFIX = 'bundlescope-serve-';
const UNSAFE_NAME = process.platform === 'win32' ? /^[. ]*$|[\0\\:]/ : /^\.{0,2}$|\0/;

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 3 });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what a server that was killed has left behind. */
async function sweep(parent: string): Promise<void> {
  const owner = new RegExp(`^${PREFIX}(\\d+)-`);
  const abandoned = (await readdir(parent)).filter((name) => {
    const pid = owner.exec(name)?.[1];
    return pid !== undefined && !isRunning(Number(pid));
  });
  // Another user's cannot be removed, and is theirs to sweep.
  await Promise.allSettled(abandoned.map((name) => remove(join(parent, name))));
}

async function writeNew(file: string, content: Readable, signal: AbortSignal): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const output = createWriteStream(file, { flags: 'wx', mode: 0o600 });
  // Not in a pipeline, which would destroy the request, and with it the answer that says what went wrong.
  content.on('error', (error) => output.destroy(error)).pipe(addAbortSignal(signal, output));
  if (content.errored) output.destroy(content.errored);
  await finished(output);
}

/** One transfer. `writes` are the files that are still arriving. */
interface Slot {
  abort: AbortController;
  writes: Set<Promise<unknown>>;
}

/** A private folder for files on their way from the browser or to it. Each transfer has a slot of its own. */
export class Spool {
  private readonly slots = new Map<string, Slot>();

  private constructor(private readonly root: string) {}

  static async create(): Promise<Spool> {
    try {
      await sweep(tmpdir());
      return new Spool(await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`)));
    } catch (cause) {
      throw temporaryFolderFault(cause);
    }
  }

  async newSlot(): Promise<string> {
    const id = randomUUID();
    // A cleaner of the temporary folder may have removed ours while it was empty.
    await mkdir(join(this.root, id), { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
      throw temporaryFolderFault(cause);
    });
    this.slots.set(id, { abort: new AbortController(), writes: new Set() });
    return id;
  }

  /** Where a file with this relative path belongs. */
  pathIn(id: string, path: string): string {
    const names = path.split('/');
    if (names.some((name) => UNSAFE_NAME.test(name))) throw new UserError(`"${path}" is not a usable file name.`);
    return join(this.folderOf(id), ...names);
  }

  /** A file that does not arrive whole ends its transfer, since a page that was closed cannot ask for that. */
  async receive(id: string, path: string, content: Readable): Promise<void> {
    const file = this.pathIn(id, path);
    const { abort, writes } = this.slotOf(id);
    const writing = writeNew(file, content, abort.signal);
    writes.add(writing);
    try {
      await writing.finally(() => writes.delete(writing));
    } catch (cause) {
      await this.discard(id);
      if (isFull(cause)) throw temporaryFolderFault(cause);
      const why = codeOf(cause) === 'EEXIST' ? 'two files have that name' : messageOf(cause);
      throw new UserError(`"${path}" could not be uploaded: ${why}.`, { cause });
    }
  }

  /** The files and folders at the top of a slot. */
  async contents(id: string): Promise<string[]> {
    const folder = this.folderOf(id);
    return (await readdir(folder)).toSorted().map((name) => join(folder, name));
  }

  slotsHolding(paths: string[]): string[] {
    return [...this.slots.keys()].filter((id) => paths.some((path) => path.startsWith(join(this.root, id) + sep)));
  }

  /** Leaves of each copy's path, in a text or in JSON, only the name under which the user knows the file. */
  withOwnNames(text: string): string {
    const prefixes = [this.root + sep, JSON.stringify(this.root + sep).slice(1, -1)];
    return prefixes.reduce((rest, prefix) => {
      const [first = '', ...others] = rest.split(prefix);
      return first + others.map((part) => part.replace(/^[\da-f-]{36}(?:\/|\\{1,2})?/, '')).join('');
    }, text);
  }

  async discard(id: string): Promise<void> {
    const slot = this.slots.get(id);
    if (!slot) return;
    this.slots.delete(id);
    slot.abort.abort();
    // A write that was about to begin would make its folder again.
    await Promise.allSettled(slot.writes);
    await remove(join(this.root, id));
  }

  async close(): Promise<void> {
    await Promise.all([...this.slots.keys()].map((id) => this.discard(id)));
    await remove(this.root);
  }

  private slotOf(id: string): Slot {
    const slot = this.slots.get(id);
    if (!slot) throw new UserError('That transfer has ended; start it again.');
    return slot;
  }

  private folderOf(id: string): string {
    this.slotOf(id);
    return join(this.root, id);
  }
}
