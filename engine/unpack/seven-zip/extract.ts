import { StringDecoder } from 'node:string_decoder';
import { FOLDER_SHARE } from '../member.ts';
import { readVolumes, sizeOf, type Volume } from '../volumes.ts';
import type { Fault, Job, Report } from './messages.ts';
import { type Invocation, runSevenZip } from './program.ts';

/** By 7-Zip's own words, the first that fits. */
const FAULTS: [RegExp, Fault][] = [
  [/Wrong password/, 'encrypted'],
  [/Unexpected end|Unavailable data|Missing volume/, 'cut'],
  [/Unsupported (?:Method|feature)/, 'method'],
  [/CRC Failed/, 'checksum'],
  [/Data Error|Headers Error|data after the end/, 'data'],
];
const RAR_MAGIC = 'Rar!\x1a\x07';

type Fields = Partial<Record<string, string>>;

export interface Listener {
  report(report: Report | Uint8Array): void;
  onRead(bytes: number): void;
}

const faultIn = (words: string): Fault | undefined => FAULTS.find(([pattern]) => pattern.test(words))?.[1];
const isFolder = (item: Fields): boolean => item.Folder === '+' || /^\S*D/.test(item.Attributes ?? '');
const isLocked = (item: Fields): boolean => item.Encrypted === '+' && !isFolder(item);

function byLine(take: (line: string) => void): (bytes: Uint8Array) => void {
  const decoder = new StringDecoder();
  let rest = '';
  return (bytes) => {
    const lines = (rest + decoder.write(bytes)).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) take(line);
  };
}

function reportOf(item: Fields): Report {
  const name = item.Path ?? '';
  const target = item['Symbolic Link'] || item['Hard Link'] || item['Copy Link'];
  if (target) return { type: 'link', name, target, isHard: !item['Symbolic Link'] };
  if (isFolder(item)) return { type: 'folder', name };
  return { type: /(?:^| )l[r-][w-]/.test(item.Attributes ?? '') ? 'symlink' : 'file', name };
}

type Archive = Pick<Invocation, 'args' | 'files'>;

async function listItems({ args, files }: Archive, most: number): Promise<Fields[]> {
  const items: Fields[] = [];
  let counted = 0;
  const stdout = byLine((line) => {
    const [, key, value] = /^(Path|Folder|Attributes|Encrypted|\w+ Link) = (.*)$/s.exec(line) ?? [];
    if (key === 'Path') {
      const before = items.at(-1);
      if (before && (counted += isFolder(before) ? FOLDER_SHARE : 1) > most) throw new RangeError('No more is read');
      items.push({});
    }
    const item = items.at(-1);
    if (key && item) item[key] = value;
  });
  await runSevenZip({ args: ['l', '-slt', '-ba', ...args], files, stdout, stderr() {} });
  return items;
}

/** The content of all items comes as one stream. 7-Zip names each before it, in the order of its list. */
async function extractItems(archive: Archive, items: Fields[], listener: Listener): Promise<Fault | undefined> {
  let next = 0;
  let [isOpen, hasEnded] = [false, false];
  let failure: Fault | undefined;
  const places = new Map<string | undefined, number[]>();
  for (const [index, { Path }] of items.entries()) {
    if (!places.has(Path)) places.set(Path, []);
    places.get(Path)?.push(index);
  }

  function announce(item: Fields, fault?: Fault): void {
    const report = reportOf(item);
    listener.report(report);
    const known = isLocked(item) ? 'encrypted' : fault;
    isOpen = !known && (report.type === 'file' || report.type === 'symlink');
    if (known && report.type !== 'folder') listener.report({ type: 'fault', fault: known });
  }
  function passOver(end: number, fault: Fault): void {
    for (const item of items.slice(next, end)) announce(item, fault);
  }
  const stderr = byLine((line) => {
    const name = /^[-T] (.+?)\/?$/s.exec(line)?.[1];
    const index = name === undefined ? undefined : places.get(name)?.shift();
    if (index !== undefined && index >= next) {
      passOver(index, 'data');
      announce(items[index] ?? {});
      next = index + 1;
    } else if (name !== undefined) {
      isOpen = false;
    } else if (next > 0 && /^ERROR: .* : /.test(line)) {
      if (isOpen) listener.report({ type: 'fault', fault: faultIn(line.split(' : ')[0] ?? '') ?? 'data' });
      isOpen = false;
    } else if (next > 0 && /^(?:Everything is Ok|Sub items Errors|Archives with \w+|Open Errors)/.test(line)) {
      [isOpen, hasEnded] = [false, true];
    } else failure ??= faultIn(line);
  });
  const stdout = (bytes: Uint8Array): void => {
    if (isOpen) listener.report(bytes.slice());
  };
  const ending = await runSevenZip({
    ...archive,
    args: ['x', '-so', '-bb1', '-bso2', ...archive.args],
    stdout,
    stderr,
  });
  if (ending === 'memory') failure = 'memory';
  // Without its summary, it has stopped in the middle.
  if (ending !== 'done' && !hasEnded) failure ??= 'data';
  if (isOpen && ending !== 'done') listener.report({ type: 'fault', fault: failure ?? 'data' });
  passOver(items.length, failure ?? 'data');
  return failure;
}

/** Each of RAR's own volumes is an archive with a signature. Any other pieces are a file that was cut up. */
function filesOf({ format, volumes }: Job): Volume[][] {
  const isRar = (volume: Volume): boolean =>
    readVolumes([volume], 0, RAR_MAGIC.length).toString('latin1') === RAR_MAGIC;
  return format === 'rar' && volumes.slice(1).some(isRar) ? volumes.map((volume) => [volume]) : [volumes];
}

export async function extract(job: Job, listener: Listener): Promise<void> {
  let [reached, isCounted, isUnreadable] = [0, false, false];
  const files = filesOf(job).map((volumes, index) => ({
    // An item with no name is called after the archive.
    name: `/unnamed.${job.format === 'rar' ? `part${String(index + 1).padStart(5, '0')}.` : ''}${job.format}`,
    size: sizeOf(volumes),
    isThere: volumes.some(({ diskPath }) => diskPath),
    read(position: number, length: number): Buffer {
      reached = Math.max(reached, index);
      try {
        const bytes = readVolumes(volumes, position, length);
        if (isCounted) listener.onRead(bytes.length);
        return bytes;
      } catch (error) {
        isUnreadable = true;
        throw error;
      }
    },
  }));
  // After a volume that is missing, or that ends an archive, the next is opened by itself.
  for (let first = 0; first < files.length; first = Math.max(first, reached) + 1) {
    const file = files[first];
    if (!file?.isThere) continue;
    const isRar5 = job.format === 'rar' && file.read(RAR_MAGIC.length, 1)[0] === 1;
    // With no password at all, it would ask for one.
    const args = [`-t${isRar5 ? 'rar5' : job.format}`, '-pnone', '-bsp0', '-sccUTF-8', file.name];
    const archive = { args, files: files.slice(first).filter(({ isThere }) => isThere) };
    isCounted = false;
    const items = await listItems(archive, job.mostEntries);
    isCounted = true;
    const fault = await extractItems(archive, items, listener);
    if (fault)
      listener.report({ type: 'failure', fault: isUnreadable ? 'unreadable' : fault, isUnopened: items.length === 0 });
  }
}
