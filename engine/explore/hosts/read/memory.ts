import type { HostFile, HostReader, MemoryRow } from '../facts.ts';
import { bytesOf, orNull, percentOf } from './sizes.ts';

const MEMINFO_LINES = 70;
const UNITS = { b: 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30 };
/** What a machine may have. A number that fits this in only one unit is of that unit. */
const [LEAST_BYTES, MOST_BYTES] = [2 ** 29, 2 ** 41];

function rowOf(
  total: number,
  available: number,
  swap: number,
  swapUsed: number,
  unit: number,
): Omit<MemoryRow, 'source' | 'places'> | undefined {
  const usedPercent = percentOf(total - available, total);
  if (usedPercent === null) return undefined;
  const [totalBytes, availableBytes] = [orNull(total * unit), orNull(available * unit)];
  const swapBytes = swap === 0 ? 0 : orNull(swap * unit);
  return { usedPercent, totalBytes, availableBytes, swapBytes, swapPercent: percentOf(swapUsed, swap) };
}

function readMeminfo(file: HostFile, first: number): void {
  const fields = new Map<string, { kb: number; line: number }>();
  for (let line = first; line < first + MEMINFO_LINES; line++) {
    const [, name, amount] = /^\s*([\w()]+):\s+(\d+)(?: kB)?\s*$/.exec(file.text.line(line)) ?? [];
    if (!name || fields.has(name)) break;
    fields.set(name, { kb: Number(amount), line });
  }
  const kb = (name: string): number => fields.get(name)?.kb ?? NaN;
  // Linux has had its own estimate since 3.14.
  const parts = fields.has('MemAvailable') ? ['MemAvailable'] : ['MemFree', 'Buffers', 'Cached'];
  const available = parts.reduce((sum, name) => sum + kb(name), 0);
  const row = rowOf(kb('MemTotal'), available, kb('SwapTotal'), kb('SwapTotal') - kb('SwapFree'), UNITS.k);
  const lines = ['MemTotal', ...parts, 'SwapTotal', 'SwapFree'].flatMap((name) => fields.get(name)?.line ?? []);
  const places = lines.map((line) => ({ file: file.path, line }));
  if (row) file.factsAt(first).memory.push({ ...row, source: 'meminfo', places });
}

/** `free` does not print its unit. The command or the file's name may tell it, or else the size. NaN when nothing does. */
function unitOfFree(file: HostFile, header: number, total: number): number {
  const command = /\bfree((?: +-\S+)*) *$/.exec(file.text.line(header - 1))?.[1];
  const options = command ?? /(?:^|[/_-])free[_ -]*([a-z]{1,3})(?:\.\w+)?$/.exec(file.path)?.[1]?.replace(/^/, ' -');
  const letter = / -[a-z]*?([bkmg])| --(?:(b)ytes|(k)ibi|(m)ebi|(g)ibi)/.exec(options ?? '')?.findLast(Boolean);
  if (letter || command !== undefined) return UNITS[(letter ?? 'k') as keyof typeof UNITS];
  const [unit = NaN, other] = Object.values(UNITS).filter(
    (it) => total * it >= LEAST_BYTES && total * it <= MOST_BYTES,
  );
  return other === undefined ? unit : NaN;
}

function readFree(file: HostFile, line: number): void {
  const wordsAt = (at: number): string[] => file.text.line(at).trim().split(/\s+/);
  const [headings, cells] = [wordsAt(line - 1), wordsAt(line).slice(1)];
  if (headings[0] !== 'total' || headings.length !== cells.length) return;
  const amount = (name: string): number => bytesOf(cells[headings.indexOf(name)]);
  const caches = headings.includes('buff/cache') ? amount('buff/cache') : amount('buffers') + (amount('cached') || 0);
  const available = headings.includes('available') ? amount('available') : amount('free') + caches;
  const swapLine = [1, 2, 3, 4].map((step) => line + step).find((at) => wordsAt(at)[0] === 'Swap:');
  const [, swap, swapUsed] = swapLine ? wordsAt(swapLine) : [];
  const unit = /[a-z]/i.test(cells[0] ?? '') ? 1 : unitOfFree(file, line - 1, amount('total'));
  const row = rowOf(amount('total'), available, bytesOf(swap), bytesOf(swapUsed), unit);
  const places = [line, swapLine ?? []].flat().map((at) => ({ file: file.path, line: at }));
  if (row) file.factsAt(line).memory.push({ ...row, source: 'free', places });
}

/** /proc/meminfo, and `free` in its old and new forms. */
export const memoryTables: HostReader = {
  literals: ['MemTotal:', 'Mem: ', 'Mem:\t'],
  open: (file) => (line) => {
    const text = file.text.line(line).trimStart();
    if (text.startsWith('MemTotal:')) readMeminfo(file, line);
    else if (text.startsWith('Mem:')) readFree(file, line);
  },
};
