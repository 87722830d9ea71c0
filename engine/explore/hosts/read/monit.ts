import { type HostReader, observationOf, type UnitObservation } from '../facts.ts';

const OWN_LOG = /^\[[^\]]{15,40}\] (?:debug|info|warning|error|critical) *: (?:'|\w+ service '|.*[Mm]onit)/;
const WORDINGS: [UnitObservation['kind'], RegExp][] = [
  ['automatic', /'([^']+)' trying to restart/],
  ['requested', /restart service '([^']+)' on user request|'([^']+)' restart on user request/],
  ['failures', /'([^']+)' (?:process is not running|failed to start)/],
];

/** Restarts and failures of the processes on a BOSH VM, in monit's log or in syslog. */
export const monitLines: HostReader = {
  literals: [" : '", ' monit[', 'trying to restart', 'on user request', 'process is not running', "' failed to start"],
  readsFirstLine: true,
  followsTime: true,
  open(file) {
    const unstarted = new Set<string>();
    return (line) => {
      const raw = file.text.line(line).trimStart();
      const entry = OWN_LOG.test(raw) || raw.includes('monit') ? file.entryAt(line) : undefined;
      if (!entry || (entry.program !== 'monit' && !OWN_LOG.test(raw))) return;
      entry.facts.noteSource('units', entry);
      for (const [kind, wording] of WORDINGS) {
        const [told, first, second] = wording.exec(entry.text) ?? [];
        const name = first ?? second;
        if (!told || !name) continue;
        const reason = kind === 'failures' ? told.slice(name.length + 3) : undefined;
        // The next check finds the same failure again.
        const isKnown = unstarted.delete(name) && reason === 'process is not running';
        if (reason === 'failed to start') unstarted.add(name);
        if (!isKnown) entry.facts.units.push({ ...observationOf(entry), kind, manager: 'monit', name, reason });
      }
    };
  },
};
