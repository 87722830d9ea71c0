import { canJudge, objectsOf } from './shared/declarations.ts';
import { manifestExample } from './shared/examples.ts';
import type { Place } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

const SECONDS: Record<string, number> = { ns: 1e-9, us: 1e-6, µs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 };
const PART = /(\d+\.?\d*|\.\d+)(ns|us|µs|ms|s|m|h)/g;
const SHORTEST_STARTUP = 30;

/** A Go duration in seconds. */
function secondsOf(text: string): number | undefined {
  if (text === '0') return 0;
  if (text === '' || text.replace(PART, '') !== '') return undefined;
  return [...text.matchAll(PART)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (SECONDS[unit] ?? 0),
    0,
  );
}

function faultOf({ text = '', label }: Place): string | undefined {
  const seconds = secondsOf(text);
  if (seconds === undefined) return /^\d+$/.test(text) ? `has no unit (write ${text}s)` : 'is not a duration';
  // Zero turns the start-up check off.
  if (seconds === 0) return undefined;
  const tooShort = label === 'nodeStartupTimeout' && seconds < SHORTEST_STARTUP;
  if (/\dms$/.test(text) && (tooShort || seconds < 1))
    return `means milliseconds (for minutes write ${text.slice(0, -1)})`;
  return tooShort ? `is under the minimum of ${SHORTEST_STARTUP}s` : undefined;
}

export default declarationRule({
  id: 'cse/health-check-timeout-invalid',
  title: 'A timeout of the machine health check is invalid',
  description:
    'Each timeout needs exactly one unit. The usual template appends an s, so 900s becomes 900ss and 15m becomes 15 milliseconds.',
  severity: 'error',
  source: 'kubernetes-sigs/cluster-api v1.4, api/v1beta1/machinehealthcheck_webhook.go',
  finding: {
    title: 'The health check of cluster {{cluster}} has an invalid timeout',
    cause:
      'In the MachineHealthCheck of {{cluster}}, {{faults}}. Cluster API refuses a value that is not a duration and a start-up timeout under 30s; a condition timeout of milliseconds is accepted, and replaces a node at its first brief failure.',
    fix: 'Give each timeout exactly one unit: {{faults}}. Where the template appends an s to a value, that value must be a plain number of seconds.',
  },
  check(declaration) {
    const places = objectsOf(declaration, 'MachineHealthCheck')
      .flatMap((check) => [
        check.at('spec.nodeStartupTimeout'),
        ...check.at('spec.unhealthyConditions').items.map((it) => it.at('timeout')),
      ])
      .filter((place) => canJudge(place) && faultOf(place) !== undefined);
    return {
      places,
      values: {
        faults: [...new Set(places.map((place) => `${place.label} ${place.text} ${faultOf(place)}`))].join('; '),
      },
    };
  },
  examples: {
    matches: [
      { ...manifestExample('600s', '600'), expect: { faults: 'nodeStartupTimeout 600 has no unit (write 600s)' } },
      manifestExample('600s', '600ss'),
      manifestExample('600s', '20s'),
      manifestExample('240s', '4ms'),
    ],
    ignores: [manifestExample(), manifestExample('600s', '1h30m'), manifestExample('600s', '0s')],
  },
});
