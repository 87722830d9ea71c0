import { dirname } from 'node:path/posix';
import {
  conditionOf,
  type Evidence,
  type HitGroup,
  labelOf,
  type LogSpan,
  type Message,
  OWN_TEXT,
  type Resource,
  sentPathOf,
  spoken,
  textAt,
  type Verdict,
  type Writer,
  writerOf,
} from '../model/index.ts';
import { patternOf } from '../read/logs/pattern.ts';
import { confirmedByState, contradicted, goesOn, stopped } from '../rules/verdicts.ts';
import type { StoredLog } from '../store/log-table.ts';
import { runOf } from './container-runs.ts';
import { isOverdue, MINUTE, rhythmOf, rhythmWithin } from './recurrence.ts';
import type { StoredView } from './view.ts';

/** A log this short, with no object state beside it, is what someone pasted because it is failing. */
const PASTE_LINES = 200;
/** How long a source may go on without an error before that error is over. */
export const PATIENCE = 10 * MINUTE;
/** The same, where the writer is known to be well, or was retrying all the time. */
export const SHORT_PATIENCE = 2 * MINUTE;
/** Kubernetes keeps an event for an hour, and collection can take as long. */
export const LONG_AGO = 60 * MINUTE;
/** A failure that a healthy program has logged no more often than this is not one that goes on. */
const FEW_LINES = 10;
const TRACE_LINES = 50;
const START_UP_LINES = 50;
/** Logs that were cut to one length still differ by their banners and empty lines. */
const SURELY_SHORTER = 0.9;

const lengthOf = ({ line, endLine }: StoredLog): number => endLine - line + 1;

/** Rotations and earlier runs of one writer are one stream. */
function streamOf({ origin, file }: StoredLog): string {
  const { cluster, namespace, pod, container } = origin;
  if (pod) return JSON.stringify([cluster, namespace, pod, container]);
  return file.replace(/(?:(?<!\d)\.\d{1,3}|[.-]\d{8}(?:-\d{6})?)?(?:\.(?:gz|xz|zst|bz2))?$/, '');
}

/** Collectors take the logs of one namespace together. */
const namespaceOf = ({ origin }: StoredLog): string => JSON.stringify([origin.cluster, origin.namespace]);

/** Tells whether a failure goes on from how its source went on. It decides where the snapshot says nothing. */
export class Timing {
  readonly #view: StoredView;
  readonly #streamEnds = new Map<string, StoredLog>();
  readonly #namespaceEnds = new Map<string, number>();
  /** In lines, by namespace. */
  readonly #longestLogs = new Map<string, number>();
  /** An export of a log server is one log for each source, and a short one among them is no paste. */
  readonly #exportLines = new Map<string, number>();
  #hasState: boolean | undefined;

  constructor(view: StoredView) {
    this.#view = view;
    for (const log of view.logs()) {
      const stream = streamOf(log);
      if ((log.lastTime ?? 0) > (this.#streamEnds.get(stream)?.lastTime ?? 0)) this.#streamEnds.set(stream, log);
      const sent = sentPathOf(log.file);
      if (sent !== log.file && !log.file.includes(OWN_TEXT))
        this.#exportLines.set(sent, (this.#exportLines.get(sent) ?? 0) + lengthOf(log));
      if (log.origin.pod ?? log.origin.container)
        this.#longestLogs.set(namespaceOf(log), Math.max(this.#longestLogs.get(namespaceOf(log)) ?? 0, lengthOf(log)));
      if (log.origin.pod && (log.lastTime ?? 0) > (this.#namespaceEnds.get(namespaceOf(log)) ?? 0))
        this.#namespaceEnds.set(namespaceOf(log), log.lastTime ?? 0);
    }
  }

  judge(hitGroup: HitGroup, patience: number): Verdict {
    const verdicts = [...hitGroup.spans].flatMap(([id, span]) => {
      const log = this.#view.log(id);
      return log ? [this.#byTask(log, span) ?? this.#byLog(log, span, patience)] : [];
    });
    const held = hitGroup.hits.findLast(({ message }) => message.log === undefined)?.message;
    if (held) verdicts.push(this.#byEvent(held, hitGroup, patience));
    return (
      verdicts.find(({ state }) => state === 'active') ?? verdicts.at(-1) ?? goesOn('Nothing shows that it has ended.')
    );
  }

  #byEvent(event: Message, hitGroup: HitGroup, patience: number): Verdict {
    const collectedAt = this.#view.collectedAt(event.origin.cluster);
    // An old event in a paste is still what the engineer asks about.
    const age = this.#view.isPaste() ? undefined : event.age;
    const isPlaced = event.age === undefined && event.time !== null && collectedAt !== null;
    const quiet = isPlaced ? collectedAt - (event.time ?? 0) : age;
    if (quiet === undefined) return goesOn('Nothing shows that it has ended.');
    if (!isOverdue(quiet, rhythmOf(hitGroup), patience)) return goesOn('It was reported shortly before collection.');
    return stopped(`It was last reported ${spoken(quiet)} before collection.`, () => this.#view.quote(event));
  }

  /** A task prints its footer when its other work has ended, which may be long after the error that failed it. */
  #byTask({ file }: StoredLog, { lastLine }: LogSpan): Verdict | undefined {
    const tasks = this.#view.resources('BoshTask');
    const task = tasks.find((it) => it.file === file && it.line <= lastLine && lastLine <= it.endLine);
    if (task?.health !== 'failing') return undefined;
    const deploymentOf = ({ body }: Resource): string | undefined => textAt(body, 'deployment');
    const isLater = (it: Resource): boolean =>
      it.cluster === task.cluster &&
      Number(it.name) > Number(task.name) &&
      (it.file === file || deploymentOf(it) === deploymentOf(task));
    if (tasks.some(isLater)) return undefined;
    return confirmedByState(`Task ${task.name} failed, and no later task follows.`, () =>
      this.#view.cite(task, 'state'),
    );
  }

  #byLog(log: StoredLog, span: LogSpan, patience: number): Verdict {
    const last = this.#streamEnds.get(streamOf(log));
    const isLast = log.lastTime === null || last === undefined || log.lastTime >= (last.lastTime ?? 0);
    const retriesEnded = span.count > 2 && (log.lastTime ?? 0) - (span.lastTime ?? Infinity) > 2 * LONG_AGO;
    const isShort = (this.#exportLines.get(sentPathOf(log.file)) ?? log.endLine - log.line) < PASTE_LINES;
    if (isShort && isLast && !retriesEnded && !this.#showsState() && !this.#hostWentOn(log, span))
      return goesOn('The log is short and comes with no object state, so it is treated as current.');
    const writer: Writer = patience === LONG_AGO ? { health: 'failing' } : writerOf(this.#view, log);
    if (span.lastTime === null || !last?.lastTime) {
      const quiet = (last?.lastTime ?? 0) - (this.#latestTimeOf(log, span.lastLine) ?? Infinity);
      if (last && quiet > patience)
        return stopped(`Its log continues for ${spoken(quiet)} without it.`, () => this.#endOf(last));
      return this.#byLines(log, span, writerOf(this.#view, log));
    }

    const rhythm = rhythmWithin(span);
    // A few bursts far apart give no reason to expect another from a program that is well.
    const gap = Math.min(
      3 * (rhythm?.gap ?? 0),
      writer.health === 'healthy' && !rhythm?.isSteady ? PATIENCE : Infinity,
    );
    const quiet = last.lastTime - span.lastTime;
    if (quiet > Math.max(writer.health === 'healthy' ? SHORT_PATIENCE : patience, gap))
      return stopped(`Its log continues for ${spoken(quiet)} without it.`, () => this.#endOf(last));
    if (log.origin.previous && !rhythm && writer.health !== 'failing' && this.#showsState() && !isLast) {
      const reason = 'It is from an earlier run of its container, and the next run did not log it.';
      return stopped(reason, () => this.#endOf(last));
    }
    const later = writer.health === 'unknown' ? this.#hostWentOn(log, span) : undefined;
    if (later) return stopped('Its host continued to work long after it.', () => this.#endOf(later));
    if (writer.health !== 'healthy')
      return { ...goesOn('It continues until the end of its log.'), backed: writer.health === 'failing' };

    const cite = this.#citeHealth(writer);
    const readySince = conditionOf(writer.object?.body ?? {}, 'Ready')?.since ?? 0;
    if (writer.object && readySince > span.lastTime && (rhythm?.gap ?? 0) < PATIENCE)
      return contradicted(`${labelOf(writer.object)}, which logged it, became ready after that.`, cite);
    // A quiet program that is well may have logged nothing since it started. A steady failure that stops with
    // its log may only show that the log was collected early, unless those collected with it go on.
    const age = (this.#view.collectedAt(log.origin.cluster) ?? last.lastTime) - span.lastTime;
    const isOutlived = isOverdue((this.#namespaceEnds.get(namespaceOf(log)) ?? 0) - span.lastTime, rhythm, PATIENCE);
    if (age > Math.max(gap, rhythm?.isSteady && !isOutlived ? LONG_AGO : PATIENCE / 2))
      return stopped(
        `It was last logged ${spoken(age)} before collection, and the component that logged it is healthy.`,
        cite,
      );
    if (log.origin.previous && !rhythm) return stopped('It is from an earlier run of a pod that is healthy now.', cite);
    if (rhythm && age > PATIENCE && age <= gap)
      return goesOn(`It repeats about every ${spoken(rhythm.gap)}, so it may happen again.`);
    return goesOn('It continues until the end of its log.');
  }

  /** A line with no time, such as the end of a trace, was written before the next that has one. */
  #latestTimeOf(log: StoredLog, line: number): number | undefined {
    if (log.lastTime === null) return undefined;
    const timesIn = (from: number, to: number): number[] =>
      [...this.#view.messagesIn(log, from, to)].flatMap(({ time }) => time ?? []);
    const [below] = timesIn(line, line + TRACE_LINES);
    // The log may run newest first.
    return below && Math.max(below, timesIn(line - TRACE_LINES, line).at(-1) ?? below);
  }

  #byLines(log: StoredLog, span: LogSpan, writer: Writer): Verdict {
    const after = log.endLine - span.lastLine;
    const usual = (span.lastLine - span.firstLine) / span.count;
    if (log.origin.previous && writer.health === 'healthy')
      return stopped('It is from an earlier run of a pod that is healthy now.', this.#citeHealth(writer));
    if (after > Math.max(PASTE_LINES, 3 * usual))
      return stopped(`The log continues for ${after} lines without it.`, () => this.#endOf(log));
    const pod = writer.health === 'healthy' && writer.object?.kind === 'Pod' ? writer.object : undefined;
    const age = (pod && this.#view.snapshotOf(pod.cluster).ageOf(pod)) ?? 0;
    if (pod && span.count <= FEW_LINES && age > span.count * LONG_AGO) {
      const reason = `${labelOf(pod)} is healthy, and logged it only ${span.count === 1 ? 'once' : `${span.count} times`} in ${spoken(age)}.`;
      return stopped(reason, this.#citeHealth(writer));
    }
    const ended = writer.health === 'healthy' ? this.#byStartUp(log, span) : undefined;
    return ended ?? { ...goesOn('It is among the last lines of its log.'), backed: writer.health === 'failing' };
  }

  /** A log that is whole has every retry. A few at its start, in a container that has run for long since, have ended. */
  #byStartUp(log: StoredLog, { count, firstLine, lastLine }: LogSpan): Verdict | undefined {
    // A collector cuts all logs to one length, so it has not cut one that is shorter than another.
    const isWhole = lengthOf(log) < SURELY_SHORTER * (this.#longestLogs.get(namespaceOf(log)) ?? 0);
    if (!isWhole || lastLine - log.line >= START_UP_LINES || !this.#opensOnce(log, firstLine)) return undefined;
    const run = runOf(this.#view.snapshotOf(log.origin.cluster), log.origin);
    if (!run || count > FEW_LINES || run.age <= Math.max(PATIENCE, (count * PATIENCE) / 2)) return undefined;
    const reason = `It is only in the first lines of its log, and its container has run for ${spoken(run.age)}.`;
    return stopped(reason, () => this.#view.citeState(run.shownBy));
  }

  /** A start has lines that never come again. A log that `--tail` or `--since` cut between two retries opens with none. */
  #opensOnce(log: StoredLog, line: number): boolean {
    const patternsIn = (from: number, to: number): string[] =>
      [...this.#view.messagesIn(log, from, to)].map(({ text }) => patternOf(text));
    const later = new Set(patternsIn(line, line + START_UP_LINES));
    return line > log.line && patternsIn(log.line, line - 1).some((pattern) => !later.has(pattern));
  }

  /** A service that logged more after its error, and then nothing while its host ran on for long, had got over it. */
  #hostWentOn(log: StoredLog, span: LogSpan): StoredLog | undefined {
    const { cluster, node, unit } = log.origin;
    const { lastTime } = span;
    if (!unit || lastTime === null || (log.lastTime ?? 0) <= lastTime || rhythmWithin(span)) return undefined;
    const isOfHost = ({ origin, file }: StoredLog): boolean =>
      node ? origin.node === node : origin.unit !== undefined && dirname(file) === dirname(log.file);
    return this.#view
      .logs({ cluster, node })
      .find((it) => (it.lastTime ?? 0) > (log.lastTime ?? 0) + LONG_AGO && isOfHost(it));
  }

  #citeHealth({ object }: Writer): Verdict['cite'] {
    const shown = object ?? this.#view.resources('Node', { health: 'healthy' })[0];
    return shown && (() => this.#view.citeState(shown));
  }

  /** Its latest line, which is the first in a log that runs newest first. */
  #endOf(log: StoredLog): Evidence {
    const ends = [log.endLine, log.line].flatMap((line) => [...this.#view.messagesIn(log, line, line)]);
    const latest = ends.find(({ time }) => time === log.lastTime) ?? ends[0];
    return latest ? this.#view.quote(latest) : { file: log.file, line: log.endLine, text: '', time: null };
  }

  #showsState(): boolean {
    return (this.#hasState ??= this.#view.store.resourceTable.showsHealth());
  }
}
