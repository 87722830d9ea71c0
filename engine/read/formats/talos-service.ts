import type { ResourceSection, TextReader } from '../reader.ts';
import { ResourceBuilder } from '../structure/resource-builder.ts';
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

function serviceAt(lines: readonly string[], at: number, firstLine: number): ResourceSection | null {
  const [id, state, health] = lines.slice(at, at + 3).map((it) => FIELD.exec(it));
  if (!id || state?.[1] !== 'STATE' || health?.[1] !== 'HEALTH' || !NAME.test(id[2] ?? '')) return null;
  const newest = at + (lines[at + 3]?.startsWith('LAST HEALTH MESSAGE ') ? 4 : 3);
  let end = newest;
  while (EVENT.test(lines[end] ?? '')) end++;
  const [, event = '', age] = EVENT.exec(lines[newest] ?? '') ?? [];
  const [active, sub] = stateOf(state[2] ?? '', health[2] ?? '', event);
  const [line, endLine] = [firstLine + at, firstLine + end - 1];
  const builder = new ResourceBuilder(line);
  builder.set('load', 'loaded');
  setState(builder, active, sub, line + 1);
  builder.set('age', age, line + 1);
  if (active !== 'active' && event) builder.set('status.message', event, firstLine + newest);
  return { type: 'resources', line, endLine, resources: [toUnit(builder, id[2] ?? '', endLine)] };
}

/**
 * What `talosctl service NAME` prints, and a support bundle keeps. Only the newest event counts: a healthy service
 * has the failed checks of its start among the others.
 */
export default {
  type: 'text',
  read: (lines, firstLine) =>
    lines.flatMap((text, at) => (text.startsWith('ID ') && serviceAt(lines, at, firstLine)) || []),
} satisfies TextReader;
