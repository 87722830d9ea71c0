import { gramTest } from '../../kernels/block-index.ts';
import { spoken } from '../../model/index.ts';
import { shortHost } from '../../pipeline/repeats/twin-logs.ts';
import { recordAt } from '../../read/logs/records.ts';
import { MINUTE } from '../../read/logs/times.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { inferredIn } from './log-entry.ts';
import { type LogTimes, timeAt } from './log-times.ts';
import { UNKNOWN_NODE, type Writer, writerOf } from './sources.ts';
import type { Entry } from './types.ts';

/** Something that happened, other than a log line. */
export interface Change extends Writer, Omit<Entry, 'time' | 'ordinal' | 'text'> {
  time: number;
  /** Not yet masked. A number is the place of a moment in `resource`, whose body has the text. */
  text: string | number;
  resource?: number;
  /** The end of a gap. */
  until?: number;
  /** What restarted, in the same words wherever it is seen. */
  restarted?: string;
  /** Its place among all changes, from 1 on, once they are in order. */
  ordinal: number;
}

const RESTART_SIGNS = [
  { literal: ' Linux version ', shape: /(?:kernel:|\]) Linux version \d/, text: 'The machine booted' },
  { literal: ': Scheduled restart job', shape: /([\w@.:-]+): Scheduled restart job/, text: 'systemd restarted' },
].map((sign) => ({ ...sign, mayBeIn: gramTest(sign.literal) }));
/** The kubelet names a container's log after its count of restarts. */
const LATER_RUN = /\/([1-9]\d*)\.log$/;

/** A gap is a silence this long, in a log that wrote in most of the minutes before it. */
const GAP_MS = 5 * MINUTE;
const STEADY = { minutes: 8, of: 10 };

function changeAt(store: BundleStore, of: LogTimes, line: number): Omit<Change, 'kind' | 'text'> & { host: string } {
  const { stamp, origin } = recordAt(store.textFile(of.log.file), line, of.log);
  const writer = writerOf(store, of.log);
  const host = shortHost(origin?.node ?? (writer.node === UNKNOWN_NODE ? '' : writer.node));
  const when = { time: timeAt(of, line), resolution: stamp?.resolution ?? null, inferred: inferredIn(stamp) };
  return { ...writer, ...when, host, line, endLine: line, level: null, ordinal: 0 };
}

export function* restartsIn(store: BundleStore, of: LogTimes, progress: number): Work<Change[]> {
  const { log } = of;
  const { pod, container } = log.origin;
  if (pod) {
    const run = LATER_RUN.exec(log.file)?.[1];
    if (!run) return [];
    const change = changeAt(store, of, of.first);
    const text = `Container ${container} restarted (restart ${run})`;
    return [{ ...change, kind: 'restart', text, restarted: `${change.source}/${container}` }];
  }
  const restarts: Change[] = [];
  const file = store.textFile(log.file);
  for (let next = log.line; next <= log.endLine;) {
    const entry = file.entryAt(next);
    next = entry.firstLine + entry.lineCount;
    const grams = store.blockIndexTable.get('grams', entry);
    if (grams && !RESTART_SIGNS.some(({ mayBeIn }) => mayBeIn(grams))) continue;
    const block = file.blockAt(entry.firstLine);
    for (const { literal, shape, text: opening } of RESTART_SIGNS) {
      for (let at = block.bytes.indexOf(literal); at !== -1; at = block.bytes.indexOf(literal, at + 1)) {
        const line = block.lineAt(at);
        const match = !Number.isNaN(timeAt(of, line)) && shape.exec(block.line(line).slice(0, 500));
        if (!match) continue;
        const [change, text] = [changeAt(store, of, line), [opening, match[1]].filter(Boolean).join(' ')];
        restarts.push({ ...change, kind: 'restart', text, restarted: `${change.host} ${text}` });
      }
    }
    yield progress;
  }
  return restarts;
}

/** Whether a log wrote in most of the minutes up to the time at a place. */
function wasSteady(times: Float64Array, place: number): boolean {
  let minute = Math.floor(times[place]! / MINUTE);
  const firstMinute = minute - STEADY.of + 1;
  let written = 1;
  for (let at = place; at >= 0 && written < STEADY.minutes; at--) {
    const own = Math.floor(times[at]! / MINUTE);
    if (own < firstMinute) break;
    if (!(own < minute)) continue;
    minute = own;
    written++;
  }
  return written >= STEADY.minutes;
}

/** By the times at which a log wrote, in whatever order it has them. */
export function gapsIn(store: BundleStore, of: LogTimes): Change[] {
  const times = of.ascends ? of.times : of.times.toSorted();
  const gaps: Change[] = [];
  for (let at = 0, before = -1, last = NaN; at < times.length; at++) {
    const until = times[at]!;
    if (Number.isNaN(until)) continue;
    if (until - last >= GAP_MS && wasSteady(times, before)) {
      const place = of.ascends ? before : of.isNewestFirst ? of.times.indexOf(last) : of.times.lastIndexOf(last);
      const text = `Nothing more is logged for ${spoken(until - last)}`;
      gaps.push({ ...changeAt(store, of, of.log.line + place), kind: 'gap', until, text });
    }
    before = at;
    last = until;
  }
  return gaps;
}
