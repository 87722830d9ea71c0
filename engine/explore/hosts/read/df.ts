import type { DiskRow, HostFile, HostReader } from '../facts.ts';
import { bytesOf, orNull } from './sizes.ts';

const HEADER = /^\s*Filesystem\s+(.*?)\s+Mounted on\s*$/;
const IMAGES = /^(?:squashfs|iso9660|erofs|composefs|overlay|udf|snapfuse)$/;
const IN_MEMORY = /^(?:tmpfs|devtmpfs|udev|shm|none|efivarfs|devfs)$/;
const NEARLY_FULL = 80;

const percentIn = (cell: string | undefined): number | null => orNull(Number(/^(\d+)%$/.exec(cell ?? '')?.[1]));

function diskOf(
  cells: Map<string, string>,
  device: string,
  mount: string,
  base: number,
): Omit<DiskRow, 'places'> | undefined {
  const cell = (name: RegExp): string | undefined => [...cells].find(([heading]) => name.test(heading))?.[1];
  const blocks = [...cells.keys()].find((heading) => heading.endsWith('-blocks'));
  const unit = blocks ? bytesOf(blocks.slice(0, -'-blocks'.length)) : 1;
  const size = bytesOf(cell(/-blocks$|^Size$/), unit, base);
  // BusyBox keeps the headings of blocks when it prints inodes.
  const isOfInodes = cells.has('Inodes') && !blocks && !cells.has('Size');
  const percent = percentIn(cell(/^(?:Use%|Capacity)$/));
  const usedPercent = isOfInodes ? null : percent;
  const inodePercent = percentIn(cell(/^(?:IUse%|%iused)$/)) ?? (isOfInodes ? percent : null);
  if (size === 0 || (usedPercent ?? inodePercent) === null) return undefined;
  const kinds = [device, cells.get('Type') ?? ''];
  const isImage =
    kinds.some((it) => IMAGES.test(it)) || /^\/dev\/sr\d/.test(device) || /^(?:\/var\/lib\/snapd)?\/snap\//.test(mount);
  const isIdle = kinds.some((it) => IN_MEMORY.test(it)) && Math.max(usedPercent ?? 0, inodePercent ?? 0) < NEARLY_FULL;
  return {
    mount,
    device,
    sizeBytes: orNull(size),
    freeBytes: isOfInodes ? null : orNull(bytesOf(cell(/^Avail/), unit, base)),
    usedPercent,
    inodePercent,
    // The root of a node that is itself a container is an overlay.
    isMinor: (isImage && !(mount === '/' && device === 'overlay')) || isIdle,
  };
}

function readTable(file: HostFile, header: number, headings: string[]): void {
  const { text, path } = file;
  const base = /df[ _]+(?:\S+[ _])*?(?:-[a-zA-Z]*H|--si)/.test(`${text.line(header - 1)} ${path}`) ? 1000 : 1024;
  const row = new RegExp(String.raw`^\s*(\S.*?)((?:\s+\S+){${headings.length}})\s+(\/.*?)\s*$`);
  for (let line = header + 1; line <= text.lineCount; line++) {
    let own = text.line(line).slice(0, 2000);
    if (own.startsWith('df: ')) continue;
    // A long device stands on a line of its own.
    if (/^\s*\S+\s*$/.test(own) && /^\s/.test(text.line(line + 1))) own += text.line(++line).slice(0, 2000);
    const [, device, middle = '', mount] = row.exec(own) ?? [];
    const values = middle.trim().split(/\s+/);
    const isRow = values.every((value, at) => headings[at] === 'Type' || /^(?:-|\d[\d.,]*[a-zA-Z%]{0,3})$/.test(value));
    if (!device || !mount || !isRow) return;
    const disk = diskOf(new Map(headings.map((heading, at) => [heading, values[at] ?? ''])), device, mount, base);
    if (disk) file.factsAt(header).disks.push({ ...disk, places: [{ file: path, line }] });
  }
}

/** `df` of blocks, of inodes or of both, with any unit, with or without types. */
export const dfTables: HostReader = {
  literals: ['Mounted on'],
  open: (file) => (line) => {
    const headings = HEADER.exec(file.text.line(line).slice(0, 500))?.[1]?.split(/\s+/);
    if (headings) readTable(file, line, headings);
  },
};
