import { gramTest } from '../../kernels/block-index.ts';
import { edgesOf } from '../../layout/edges.ts';
import { byPath } from '../../layout/paths.ts';
import { type Origin, remembered } from '../../model/index.ts';
import { resolveTime } from '../../read/logs/clock.ts';
import { parseLine } from '../../read/logs/headers.ts';
import { recordAt } from '../../read/logs/records.ts';
import { logAt, logsOf } from '../../store/logs-by-file.ts';
import type { BundleStore } from '../../store/store.ts';
import type { Work } from '../../workers/slices.ts';
import { linesHolding } from '../search/literal.ts';
import { HostFacts, type HostFile, type HostReader, type LogEntry } from './facts.ts';
import { HostGuesser } from './guess.ts';
import type { Host, HostNames } from './names.ts';
import { bootLists } from './read/boot-lists.ts';
import { dfTables } from './read/df.ts';
import { kernelLines } from './read/kernel.ts';
import { memoryTables } from './read/memory.ts';
import { monitLines } from './read/monit.ts';
import { systemdLines } from './read/systemd.ts';
import { vitalsTables } from './read/vitals.ts';

const OF_LOGS = [kernelLines, bootLists, systemdLines, monitLines, dfTables, memoryTables];
/** Nothing that is read here stands further into a line. */
const READ_WIDTH = 16_000;
/** Lines of one log may be out of order by this much. */
const STEP_BACK = 1000;
const UPTIME = /(?:^|[ >])\[ *(\d+\.\d{6})\] /;
const TESTS = new Map(
  [...OF_LOGS, vitalsTables].flatMap(({ literals }) => literals.map((it) => [it, gramTest(it)] as const)),
);

/** A file may hold one event twice: in the lines of two commands, which differ in form or start again at an earlier time. */
function streamNamer(path: string): (host: HostFacts, hasProgram: boolean, time: number | null) => string {
  const hosts = new Map<HostFacts, Map<number, { name: string; time: number | null }>>();
  let count = 0;
  return (host, hasProgram, time) => {
    const forms = remembered(hosts, host, () => new Map<number, { name: string; time: number | null }>());
    const form = 2 * Number(hasProgram) + Number(time === null);
    const last = forms.get(form);
    const name = last && (time ?? 0) >= (last.time ?? 0) - STEP_BACK ? last.name : `${count++} ${path}`;
    forms.set(form, { name, time });
    return name;
  };
}

/** Gathers what a bundle's files tell of each host. */
export class HostScan {
  readonly found = new Map<Host, HostFacts>();
  readonly #store: BundleStore;
  readonly #names: HostNames;
  readonly #guesser: HostGuesser;

  constructor(store: BundleStore, names: HostNames) {
    this.#store = store;
    this.#names = names;
    this.#guesser = new HostGuesser(store, names);
  }

  factsOf(host: Host): HostFacts {
    return remembered(this.found, host, () => new HostFacts());
  }

  /** `stated` is what the line's own prefix tells. */
  hostAt(path: string, line: number, stated: Origin | null = null): Host {
    return this.#names.hostAt(path, line, () => stated) ?? this.#guesser.hostAt(path, line);
  }

  /** A pod's log is left out: what it shows is of a container, or quotes another log. */
  *run(): Work<void> {
    const [store, names] = [this.#store, this.#names];
    const hasVms = store.kinds().some(({ kind }) => kind === 'BoshInstance');
    const files = store
      .files()
      .filter(({ path, lines }) => lines > 0 && (hasVms || logsOf(store, path).length > 0))
      .sort((a, b) => Number(a.sameAs !== null) - Number(b.sameAs !== null) || byPath(a, b));
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    const read = new Set<string>();
    let done = 0;
    for (const { path, size, fingerprint } of files) {
      const logs = logsOf(store, path);
      const { pod, node, instance } = names.originAt(path, logs[0]?.line ?? 1);
      const key = `${fingerprint} ${size} ${node ?? instance ?? path}`;
      const isPods = pod !== undefined && logs.length < 2;
      if (!isPods && !read.has(key)) {
        read.add(key);
        const readers = [...(logs.length > 0 ? OF_LOGS : []), ...(hasVms ? [vitalsTables] : [])];
        for (const step of this.#readFile(path, readers)) yield (done + step) / bytes;
      }
      done += size;
      yield done / bytes;
    }
  }

  /** Tells after each block how many bytes it has been through. */
  *#readFile(path: string, readers: HostReader[]): Generator<number> {
    const text = this.#store.fileTable.open(path);
    const opened = readers.map((reader) => ({ ...reader, visit: reader.open(this.#open(path, text)) }));
    let isNewestFirst: boolean | undefined;
    const backward: (() => void)[] = [];
    let done = 0;
    for (const entry of text.entries) {
      const grams = this.#store.blockIndexTable.get('grams', entry);
      for (const { literals, readsFirstLine, followsTime, visit } of opened) {
        const likely = grams ? literals.filter((literal) => TESTS.get(literal)?.(grams)) : literals;
        const found = likely.flatMap((literal) => linesHolding(text.blockAt(entry.firstLine), literal, true));
        if (followsTime && found.length > 0) isNewestFirst ??= edgesOf(text).isNewestFirst;
        if (readsFirstLine && entry.firstLine === 1) found.push(1);
        const lines = Uint32Array.from(new Set(found)).sort();
        if (isNewestFirst && followsTime) backward.push(() => lines.reverse().forEach((line) => visit(line)));
        else for (const line of lines) visit(line);
      }
      yield (done += entry.size);
    }
    for (const visitBlock of backward.reverse()) {
      visitBlock();
      yield done;
    }
  }

  #open(path: string, text: HostFile['text']): HostFile {
    const [store, names] = [this.#store, this.#names];
    const factsAt = (line: number, stated: Origin | null = null): HostFacts =>
      this.factsOf(this.hostAt(path, line, stated));
    const streamOf = streamNamer(path);
    const entryAt = (line: number): LogEntry | undefined => {
      const log = logAt(store, path, line);
      if (!log || names.originAt(path, line).pod) return undefined;
      const raw = text.line(line).slice(0, READ_WIDTH).trimStart();
      // An indented line of a paste would pass for the rest of the record above it.
      const own = parseLine(raw);
      const record = own.stamp && !own.json ? undefined : recordAt(text, line, log);
      const { stamp, origin } = record ?? own;
      const told = record?.line === line && own.json ? record.text.slice(0, READ_WIDTH) : own.text.slice(own.at);
      const [time, facts] = [resolveTime(stamp, log.clock, line) ?? stamp?.time ?? null, factsAt(line, origin)];
      const [program, uptime] = [origin?.unit, UPTIME.exec(raw)?.[1]];
      const stream = streamOf(facts, program !== undefined, time);
      return {
        file: path,
        line,
        time,
        stream,
        log,
        raw,
        text: told,
        program,
        uptime: uptime ? Number(uptime) : null,
        facts,
      };
    };
    return { path, text, entryAt, factsAt, factsOf: (name) => this.factsOf(names.named(name, names.clusterOf(path))) };
  }
}
