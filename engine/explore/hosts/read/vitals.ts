import type { HostFacts, HostFile, HostReader } from '../facts.ts';
import type { LinePlace } from '../types.ts';

const MEMORY = String.raw`\d+% \([\d.]+ ?[kKMGT]?i?B?\)`;
const DISK = String.raw`\d+% \(\d+i%\)|-`;
const ROW = new RegExp(
  String.raw`^\s*([\w.-]+/[\w-]+)\*?\s.*?\s(${MEMORY})\s+(${MEMORY}|-)\s+(${DISK})\s+(${DISK})\s+(${DISK})(?:\s|$)`,
);
const DISKS = ['system', 'ephemeral', 'persistent'];
const KEYS = ['memory', 'swap', ...DISKS.map((disk) => `${disk}_disk`)].map((name) => `${name}_usage`);
/** A row in JSON has no more keys than this. */
const ROW_LINES = 40;

const percentsIn = (cell = ''): number[] => Array.from(cell.matchAll(/(\d+)i?%/g), ([, digits]) => Number(digits));

/** The cells are those of `KEYS`. */
function add(facts: HostFacts, cells: (string | undefined)[], placeOf: (cell: number) => LinePlace): void {
  const [[usedPercent] = [], [swapPercent = null] = [], ...disks] = cells.map((cell) => percentsIn(cell));
  const unknown = { totalBytes: null, availableBytes: null, swapBytes: null };
  if (usedPercent !== undefined)
    facts.memory.push({ source: 'vitals', usedPercent, swapPercent, ...unknown, places: [placeOf(0)] });
  for (const [at, [used, inodePercent = null]] of disks.entries()) {
    if (used === undefined) continue;
    const sizes = { device: null, sizeBytes: null, freeBytes: null };
    const places = [placeOf(2 + at)];
    facts.disks.push({ mount: `${DISKS[at]} disk`, ...sizes, usedPercent: used, inodePercent, isMinor: false, places });
  }
}

/** The rows whose `memory_usage` is on a line. Their lines are no JSON by themselves, so their text is searched. */
function readJson(file: HostFile, line: number): void {
  const isAlone = file.text.line(line).includes('"instance"');
  const first = isAlone ? line : Math.max(1, line - ROW_LINES);
  const text = Array.from({ length: isAlone ? 1 : 2 * ROW_LINES }, (_, at) => file.text.line(first + at)).join('\n');
  for (const { 0: row, index } of text.matchAll(/\{[^{}]*\}/g)) {
    const field = (key: string): RegExpExecArray | null => new RegExp(`"${key}": ?"([^"]*)"`).exec(row);
    const lineOf = (key = ''): number =>
      isAlone ? line : first + text.slice(0, index + (field(key)?.index ?? 0)).split('\n').length - 1;
    const instance = /^[\w.-]+\/[\w-]+/.exec(field('instance')?.[1] ?? '')?.[0];
    // The row of a process has no disks, and its memory is its own.
    if (!instance || !percentsIn(field('system_disk_usage')?.[1]).length || lineOf('memory_usage') !== line) continue;
    const cells = KEYS.map((key) => field(key)?.[1]);
    add(file.factsOf(instance), cells, (cell) => ({ file: file.path, line: lineOf(KEYS[cell]) }));
  }
}

/** `bosh vms --vitals` and `bosh instances --vitals`: as a table, through a pipe, or as JSON. */
export const vitalsTables: HostReader = {
  literals: ['i%)', '"memory_usage"'],
  open: (file) => (line) => {
    const text = file.text.line(line);
    if (text.includes('"memory_usage"')) return readJson(file, line);
    const [, instance, ...cells] = ROW.exec(text.slice(0, 2000)) ?? [];
    if (instance) add(file.factsOf(instance), cells, () => ({ file: file.path, line }));
  },
};
