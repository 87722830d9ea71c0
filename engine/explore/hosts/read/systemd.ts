import { remembered } from '../../../model/index.ts';
import { type HostReader, type LogEntry, observationOf, type UnitObservation } from '../facts.ts';
import { LATE_STAMP } from './kernel.ts';

const UNIT = String.raw`([\w:.@\\-]+\.service)`;
const ABOUT_UNIT = new RegExp(String.raw`(?:^|[ =])${UNIT}:? (.*)`);
/** As `journalctl -o cat` prints it. */
const BARE = new RegExp(`^(?:Unit )?${UNIT}`);
const USER_MANAGER = /systemd\[(?!1\])\d+\]: |"_PID" ?: ?"(?!1")/;
const JOB = /(?:^|systemd(?:\[1\])?: |MESSAGE=)(Stopped|Starting|Started) (.+?)\.{0,3}$/;
const NAMED_JOB = /^([\w:.@\\-]+\.(?:service|timer|socket|path|mount|scope))(?: - .*)?$/;
/** Older versions stop and start a timer or a socket in the same words as a service. */
const OTHER_ENDED = /^([\w:.@\\-]+\.(?:timer|socket|path|mount|scope)): (?:Succeeded|Deactivated successfully)/;
const SECONDS: Record<string, number> = { h: 3600, min: 60, s: 1, ms: 0.001 };
/** `systemctl restart` starts a unit as soon as it has stopped. A longer pause may be a reboot that no line tells of. */
const RESTART_PAUSE = 5000;
/** The lines that tell of one step are written together. */
const TOGETHER = 1500;

const within = (a: LogEntry, b: LogEntry, milliseconds: number): boolean =>
  a.time !== null && b.time !== null
    ? Math.abs(a.time - b.time) <= milliseconds
    : Math.abs((a.uptime ?? 0) - (b.uptime ?? 0)) * 1000 <= milliseconds;

/** Follows what one systemd wrote in one log. */
class Manager {
  /** Restarts that it has announced, whose stop has not come yet. */
  #scheduled: { entry: LogEntry; observation: UnitObservation }[] = [];
  #ended: { entry: LogEntry; name: string } | undefined;
  readonly #stopped = new Map<string, LogEntry>();
  readonly #exits = new Map<string, { exit: string; failure?: UnitObservation }>();

  read(entry: LogEntry, isManager: boolean): void {
    this.#scheduled = this.#scheduled.filter((it) => within(it.entry, entry, TOGETHER));
    const ended = this.#ended && within(this.#ended.entry, entry, TOGETHER) ? this.#ended.name : undefined;
    this.#ended = undefined;
    const [, verb, what = ''] = (isManager && JOB.exec(entry.text)) || [];
    if (verb === 'Stopped') this.#readStop(entry, what, ended);
    else if (verb) this.#readStart(entry, what);
    else if (/Switching root|Shutting down|Startup finished/.test(entry.text)) this.#stopped.clear();
    else this.#readAboutUnit(entry);
  }

  #add(entry: LogEntry, kind: UnitObservation['kind'], name: string, reason?: string): UnitObservation {
    const observation: UnitObservation = { ...observationOf(entry), kind, manager: 'systemd', name, reason };
    entry.facts.units.push(observation);
    return observation;
  }

  #readAboutUnit(entry: LogEntry): void {
    const [, name, told = ''] = ABOUT_UNIT.exec(entry.text) ?? [];
    const other = OTHER_ENDED.exec(entry.text)?.[1];
    if (other) this.#ended = { entry, name: other };
    if (!name) return;
    const exit = /^(?:[Mm]ain|[Cc]ontrol) process exited, code=\w+,? (status=\S+)/.exec(told)?.[1];
    const result = /^Failed with result '([\w-]+)'/.exec(told)?.[1];
    if (exit) {
      // A log may end before the verdict, or have been filtered for these lines.
      const isFailure = /^[Mm]ain process exited, code=exited, status=[1-9]/.test(told);
      this.#exits.set(name, { exit, failure: isFailure ? this.#add(entry, 'failures', name, exit) : undefined });
    } else if (result || /^(?:entered failed state|Succeeded|Deactivated successfully)/.test(told)) {
      const { exit: status, failure } = this.#exits.get(name) ?? {};
      if (failure) entry.facts.units.splice(entry.facts.units.lastIndexOf(failure), 1);
      if (result || told.startsWith('entered'))
        this.#add(entry, 'failures', name, [result, status].filter(Boolean).join(', ') || undefined);
      this.#exits.delete(name);
      this.#ended = { entry, name };
    } else if (told.startsWith('Consumed ')) {
      this.#ended = { entry, name };
    } else if (/^Scheduled restart job|, scheduling restart/.test(told)) {
      this.#exits.delete(name);
      // Some versions write both lines for one restart.
      const counter = /counter is at (\d+)/.exec(told)?.[1];
      const first =
        counter && this.#scheduled.find(({ observation }) => observation.name === name && !observation.counter);
      const observation = first
        ? Object.assign(first.observation, observationOf(entry))
        : this.#add(entry, 'automatic', name);
      observation.counter = counter;
      if (!first) this.#scheduled.push({ entry, observation });
    }
  }

  #readStop(entry: LogEntry, what: string, ended: string | undefined): void {
    const { unitNames } = entry.facts;
    const named = NAMED_JOB.exec(what)?.[1] ?? ended ?? unitNames.get(what);
    if (named && !named.endsWith('.service')) return;
    const at = this.#scheduled.findIndex(({ observation }) => observation.name === (named ?? observation.name));
    const name = named ?? (this.#scheduled.length === 1 ? this.#scheduled[0]?.observation.name : undefined);
    if (name) unitNames.set(what, name);
    if (at === -1) this.#stopped.set(what, entry);
    else this.#scheduled.splice(at, 1);
  }

  #readStart(entry: LogEntry, what: string): void {
    const stop = this.#stopped.get(what);
    if (stop && within(stop, entry, RESTART_PAUSE)) this.#add(entry, 'requested', what);
    this.#stopped.delete(what);
  }
}

function readStartup(entry: LogEntry): void {
  const { text, time, facts } = entry;
  const took = /Startup finished in (?:.* = )?(.+)/.exec(text)?.[1];
  if (!took || time === null) return;
  const parts = Array.from(
    took.matchAll(/([\d.]+)(h|min|ms|s)\b/g),
    ([, amount, unit = '']) => Number(amount) * (SECONDS[unit] ?? 0),
  );
  const start = time - 1000 * parts.reduce((sum, part) => sum + part, 0);
  facts.boots.push({ ...observationOf(entry), by: 'startup', time: start, from: start - LATE_STAMP, to: time });
}

/** Restarts and failures of services, in the words of systemd 208 and later. */
export const systemdLines: HostReader = {
  literals: [
    'systemd[1]: ',
    ' systemd: ',
    'init.scope[1]: ',
    '"systemd"',
    ' systemd 1 ',
    'MESSAGE=St',
    '.service: ',
    '.service holdoff',
    '.service entered',
  ],
  followsTime: true,
  open(file) {
    const managers = new Map<string, Manager>();
    return (line) => {
      const entry = file.entryAt(line);
      // A user's own systemd has units of its own, and another program only quotes.
      if (!entry || USER_MANAGER.test(entry.raw)) return;
      const isNamed = /^(?:systemd|init\.scope)$/.test(entry.program ?? '');
      const isManager = isNamed || (entry.uptime !== null && entry.raw.includes('systemd[1]: '));
      if (!isManager && (entry.program !== undefined || !BARE.test(entry.text))) return;
      if (isNamed) entry.facts.noteSource('units', entry);
      if (isManager) readStartup(entry);
      remembered(managers, entry.stream, () => new Manager()).read(entry, isManager);
    };
  },
};
