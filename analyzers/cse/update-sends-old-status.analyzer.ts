import { isObject, type Json } from '../../engine/model/index.ts';
import { isDeletion } from './shared/clusters.ts';
import { entityOf, PROVISIONED, statusOf, updateExample } from './shared/examples.ts';
import { clusterRule } from './shared/rules.ts';
import { DISCARD_PLAN, safeDeletion, safeUpdate } from './shared/steps.ts';

/** Heartbeats change by the minute, and an ordinary read does not return the private part. */
const VOLATILE = /^(?:heartbeat|private$)/;

function differences(sent: Json | undefined, live: Json | undefined, path: string[]): string[] {
  if (!isObject(sent) || !isObject(live)) {
    if (!Array.isArray(sent) || !Array.isArray(live)) return (sent ?? null) === (live ?? null) ? [] : [path.join('.')];
    const same =
      sent.length === live.length && sent.every((item, index) => differences(item, live[index], []).length === 0);
    return same ? [] : [path.join('.')];
  }
  // The phase at the top of a status is the reader's own summary.
  const keys = [...new Set([...Object.keys(sent), ...Object.keys(live)])].filter(
    (key) => !VOLATILE.test(key) && !(key === 'phase' && path.length === 1),
  );
  return keys.flatMap((key) => differences(sent[key], live[key], [...path, key]));
}

export default clusterRule({
  id: 'cse/update-sends-old-status',
  title: 'A planned update has an out-of-date status',
  description:
    'Nothing stops an old status from overwriting a newer one, so CSE would forget what it has done since. Copy the status again before each update.',
  severity: 'warning',
  finding: {
    title: 'The plan would put an old status back on cluster {{cluster}}',
    cause:
      'The status in input_entity is not the one that Cloud Director has for {{cluster}}: they differ in {{fields}}. An update replaces the whole entity, so whatever CSE recorded since that copy was taken would be lost.',
    steps: [DISCARD_PLAN, ...safeUpdate()],
  },
  check({ action, input, live }) {
    if (action !== 'update' || !input?.at('status.vcdKe').ifSet || input.resource.partial || !live?.at('status').ifSet)
      return undefined;
    const fields = differences(input.at('status').value, live.at('status').value, ['status']);
    if (fields.length === 0) return undefined;
    return {
      places: [input.at(fields[0] ?? ''), live.at(fields[0] ?? '')],
      values: { fields: fields.slice(0, 5).join(', ') },
      ...(isDeletion(input) ? { steps: [DISCARD_PLAN, ...safeDeletion()] } : {}),
    };
  },
  examples: {
    matches: [
      {
        ...updateExample(entityOf(PROVISIONED), entityOf(statusOf('provisioning'))),
        expect: { fields: 'status.vcdKe.state' },
      },
    ],
    ignores: [updateExample(entityOf(statusOf('provisioned', { heartbeatString: 'later' })), entityOf(PROVISIONED))],
  },
});
