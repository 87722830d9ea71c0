import { isObject, jsonOf } from '../../../model/index.ts';
import { MAX_BETWEEN } from '../../../read/logs/whole-line.ts';
import type { TextFile } from '../../../read/reader.ts';
import type { PodLog } from './find.ts';

/** A line of a file, without what a runtime or the kubelet put around it. */
interface BareLine {
  text: string;
  stamp?: string;
  stream?: string;
  /** The runtime split the line, and a later piece of this stream has more of it. */
  goesOn?: boolean;
}

const STAMP = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:\d\d)`;
const CRI = new RegExp(`^(${STAMP}) (stdout|stderr) ([FP])(?: |$)`);
const STAMPED = new RegExp(`^(${STAMP})(?: |$)`);
const END_MARKER = /==== END logs for container \S+ of pod \S+ ====$/;
const SAMPLE = 20;

function fromDocker(raw: string): BareLine | undefined {
  const entry = jsonOf(raw);
  if (!isObject(entry) || typeof entry.log !== 'string' || typeof entry.time !== 'string') return undefined;
  const { log, time, stream } = entry;
  // Masking counts on one line staying one.
  const text = log.replace(/\r?\n$/, '').replaceAll('\n', ' ');
  return {
    text,
    stamp: STAMPED.exec(time)?.[1],
    stream: stream === 'stderr' ? stream : 'stdout',
    goesOn: !log.endsWith('\n'),
  };
}

/** A log as its container wrote it. A line that was split stands where its last piece does, and the others are empty. */
export class WrittenLines implements TextFile {
  readonly path: string;
  readonly size: number;
  readonly lineCount: number;
  readonly #file: TextFile;
  readonly #offset: number;
  /** It was saved with `--timestamps`. */
  readonly #isStamped: boolean;

  constructor(file: TextFile, { line, endLine }: PodLog) {
    this.path = file.path;
    this.size = file.size;
    this.lineCount = endLine - line + 1;
    this.#file = file;
    this.#offset = line - 1;
    // The kubelet stamps every line, to the nanosecond. A program's own times are part of its text.
    const first = Array.from({ length: Math.min(SAMPLE, this.lineCount) }, (_, at) => file.line(line + at));
    const stamps = first.map((text) => STAMPED.exec(text)?.[1]);
    this.#isStamped = stamps.every(Boolean) && stamps.some((it) => /\.\d{9}/.test(it ?? ''));
  }

  #piece(number: number): BareLine {
    const line = this.#file.line(this.#offset + number);
    const raw = number === this.lineCount ? line.replace(END_MARKER, '') : line;
    const cri = CRI.exec(raw);
    if (cri) return { text: raw.slice(cri[0].length), stamp: cri[1], stream: cri[2], goesOn: cri[3] === 'P' };
    const stamped = this.#isStamped ? STAMPED.exec(raw) : null;
    if (stamped) return { text: raw.slice(stamped[0].length), stamp: stamped[1] };
    return (raw.startsWith('{"log":') && fromDocker(raw)) || { text: raw };
  }

  /** The nearest piece of a stream above or below. */
  #neighbour(number: number, step: 1 | -1, stream: string | undefined): [number, BareLine] | undefined {
    for (let at = number + step; at >= 1 && at <= this.lineCount && Math.abs(at - number) <= MAX_BETWEEN; at += step) {
      const piece = this.#piece(at);
      if (piece.stream === stream) return [at, piece];
    }
    return undefined;
  }

  /** Undefined for a piece that a later one completes. */
  whole(number: number): Pick<BareLine, 'text' | 'stamp'> | undefined {
    let { text, stamp, stream, goesOn } = this.#piece(number);
    if (goesOn && this.#neighbour(number, 1, stream)) return undefined;
    let above = stream === undefined ? undefined : this.#neighbour(number, -1, stream);
    for (; above?.[1].goesOn; above = this.#neighbour(above[0], -1, stream)) {
      text = above[1].text + text;
      ({ stamp } = above[1]);
    }
    return { text, stamp };
  }

  line(number: number): string {
    return number < 1 || number > this.lineCount ? '' : (this.whole(number)?.text ?? '');
  }

  /** Where the last `count` lines start. */
  startOfLast(count: number): number {
    let start = this.lineCount + 1;
    for (let found = 0; found < count && start > 1;) if (this.whole(--start)) found++;
    return start;
  }
}
