import { MINUTE } from '../../../read/logs/times.ts';
import { type HostReader, type KillObservation, type LogEntry, observationOf } from '../facts.ts';

const BANNER = /(?:^|kernel: |\]:? |MESSAGE=)Linux version (\d\S*) \(/;
/** As `dmesg` prints a line with no option, with `-T`, `-x` or ISO times, and as Talos does. */
const DMESG =
  /^(?:<\d+>|kern *: *[a-z]+ *: )?(?:\[ *\d+\.\d{6}\]|\[[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]\d [\d:]{8} \d{4}\]|\[\d{4}-\S+Z\]:|\d{4}-\S+,\d{6}[+-]\S+) /;
const KILLED = /Killed process (\d+),?(?: UID \d+,)? \((.{1,32}?)\)(?=[ ,.]|$)/;
/** What comes first in a report: up to Linux 5.0, and from 4.19 on. */
const CHOSEN = /[Oo]ut of memory[^:]{0,40}: [Kk]ill process (\d+) \((.{1,32}?)\) score/;
const SUMMARY = /oom-kill:constraint=(\w+),.*\btask=(.{1,32}?),pid= *(\d+)/;
const OLD_CGROUP = /Task in (\S+) killed as a result of limit of (\S+)/;
const WHOLE_CGROUP = /Tasks in (\S+) are going to be killed/;
const POD_UID = /pod([\da-f]{8}(?:[-_][\da-f]{4}){3}[-_][\da-f]{12})/;
/** How many lines may lie between the parts of a report. An old one lists all tasks after it names the cgroup. */
const [NEAR, WHOLE_REPORT] = [10, 2000];
/** Syslog stamps the kernel's first lines only when it has started itself. */
export const LATE_STAMP = 5 * MINUTE;

const scopeIn = (text: string): KillObservation['scope'] =>
  /Memory cgroup out of memory/.test(text) ? 'cgroup' : /Out of memory/i.test(text) ? 'host' : undefined;
const podIn = (text: string): string | undefined => POD_UID.exec(text)?.[1]?.replaceAll('_', '-');
const kilobytes = (text: string, name: string): number | undefined =>
  Number(new RegExp(`${name}:(\\d+)kB`).exec(text)?.[1]) || undefined;

/** The victim in the line that ends the kernel's report. */
export function killIn(text: string): Omit<KillObservation, keyof LogEntry> | undefined {
  const [, pid, process] = KILLED.exec(text) ?? [];
  if (!pid || !process) return undefined;
  const [virtualKb, residentKb] = [kilobytes(text, 'total-vm'), kilobytes(text, 'anon-rss')];
  return { pid, process, scope: scopeIn(text), virtualKb, residentKb };
}

function killReader(): (entry: LogEntry) => void {
  /** A victim that was named, whose own line has not come yet. A paste may have nothing more. */
  let chosen: KillObservation | undefined;
  let report: (Pick<KillObservation, 'line' | 'stream' | 'scope' | 'podUid'> & { isOfGroup?: boolean }) | undefined;
  return (entry) => {
    const { text, line, stream, uptime, facts } = entry;
    if (text.includes('invoked oom-killer')) report = chosen = undefined;
    if (!/[Kk]ill/.test(text)) return;
    if (report && (report.stream !== stream || Math.abs(line - report.line) > WHOLE_REPORT)) report = undefined;
    const [oldCgroup, summary, named, killed] = [
      OLD_CGROUP.exec(text),
      SUMMARY.exec(text),
      CHOSEN.exec(text),
      killIn(text),
    ];
    const group = WHOLE_CGROUP.exec(text)?.[1];
    if (group) report = { line, stream, podUid: podIn(group), isOfGroup: true };
    if (oldCgroup) report = { line, stream, podUid: podIn(oldCgroup[1] ?? '') };
    const [pid, process] = [summary?.[3] ?? named?.[1] ?? killed?.pid, summary?.[2] ?? named?.[2] ?? killed?.process];
    if (!pid || !process) return;
    if (report?.isOfGroup && (named || scopeIn(text) === 'host')) report = undefined;
    const earlier = chosen?.stream === stream && Math.abs(line - chosen.line) <= NEAR ? chosen : undefined;
    // An old kernel may kill a child in place of the process that it chose.
    const goesOn = earlier && (earlier.pid === pid || (killed && !killed.scope)) ? earlier : undefined;
    if (killed && !goesOn && !killed.scope && !killed.virtualKb && entry.program !== 'kernel') return;
    if (summary) {
      const scope = summary[1] === 'CONSTRAINT_MEMCG' ? 'cgroup' : 'host';
      report = { line, stream, scope, podUid: podIn(text.slice(text.indexOf('task_memcg='))) };
    }
    const scope = scopeIn(text) ?? goesOn?.scope ?? report?.scope;
    const kill = {
      ...observationOf(entry),
      ...killed,
      uptime,
      pid,
      process,
      scope,
      podUid: report?.podUid ?? goesOn?.podUid,
    };
    if (goesOn) Object.assign(goesOn, kill);
    else facts.kills.push(kill);
    chosen = killed ? undefined : (goesOn ?? kill);
    if (killed && !report?.isOfGroup) report = undefined;
  };
}

/** Boots and kills for lack of memory, in a journal, a syslog or the output of `dmesg`. */
export const kernelLines: HostReader = {
  literals: [
    ' kernel: ',
    '"kernel"',
    ' kernel - ',
    'IDENTIFIER=kernel',
    'Linux version ',
    'ill process ',
    'Killed process ',
    'oom-kill',
    'killed as a result',
    'going to be killed',
    'dmesg',
  ],
  readsFirstLine: true,
  followsTime: true,
  open(file) {
    const readKill = killReader();
    return (line) => {
      const raw = file.text.line(line).trimStart();
      // In a terminal's log, the output starts under its command.
      const output =
        raw.includes('dmesg') && DMESG.test(file.text.line(line + 1).trimStart()) ? file.entryAt(line + 1) : undefined;
      output?.facts.noteSource('kernel', output);
      const entry =
        line > 1 || DMESG.test(raw) || /kernel|Linux version|ill/.test(raw) ? file.entryAt(line) : undefined;
      if (!entry || (entry.program ?? 'kernel') !== 'kernel') return;
      const { text, time, uptime, facts } = entry;
      const isKernel = entry.program === 'kernel' || DMESG.test(raw);
      if (isKernel) facts.noteSource('kernel', entry);
      // The same words in /proc/version tell of no boot.
      const kernel = isKernel || uptime !== null ? BANNER.exec(text)?.[1] : undefined;
      if (kernel) {
        const [from, to] = [(time ?? NaN) - LATE_STAMP, (time ?? NaN) + 5000];
        facts.boots.push({ ...observationOf(entry), by: 'kernel', from, to, kernel });
      } else readKill(entry);
    };
  },
};
