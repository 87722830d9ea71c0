import type { ResourceSection, TextReader } from '../reader.ts';
import { Draft } from '../structure/draft.ts';
import { setState, toUnit } from './host/unit.ts';

const FIELD = /^(ID|STATE|HEALTH) +(\S+)\s*$/;
const EVENT = /^(?:EVENTS)? +\[\w+\]: (.*?)(?: \((\w+) ago\))?\s*$/;
const NAME = /^[a-z\d][\w.-]*$/;

/** As systemd would say it. */
function stateOf(state: string, health: string, event: string): [active: string, sub: string] {
  if (state === 'Running') return health === 'Fail' ? ['activating', 'unhealthy'] : ['active', 'running'];
  if (state === 'Failed') return ['failed', 'failed'];
  if (state === 'Waiting' && event.includes('going to restart')) return ['activating', 'auto-restart'];
  if (state === 'Finished' || state === 'Skipped') return ['inactive', 'dead'];
  return [state === 'Stopping' ? 'deactivating' : 'activating', state.toLowerCase()];
}

/** What `talosctl service NAME` prints, and a support bundle keeps. Its events are scanned as a log too. */
export default {
  type: 'text',
  read(lines, firstLine) {
    return lines.flatMap((text, at): ResourceSection | [] => {
      if (!text.startsWith('ID ')) return [];
      const [id, state, health] = lines.slice(at, at + 3).map((it) => FIELD.exec(it));
      if (!id || state?.[1] !== 'STATE' || health?.[1] !== 'HEALTH' || !NAME.test(id[2] ?? '')) return [];
      // The newest event comes first.
      const [, event = '', age] =
        lines
          .slice(at + 3, at + 5)
          .map((it) => EVENT.exec(it))
          .find(Boolean) ?? [];
      const line = firstLine + at;
      const draft = new Draft(line);
      draft.set('load', 'loaded');
      setState(draft, ...stateOf(state[2] ?? '', health[2] ?? '', event), line + 1);
      draft.set('age', age, line + 1);
      const unit = toUnit(draft, id[2] ?? '', line + 2);
      return { type: 'resources', line, endLine: line + 2, resources: [unit], alsoLog: true };
    });
  },
} satisfies TextReader;
