import { textAt, type Examples } from '../../../engine/model/index.ts';
import { changePodTemplate } from '../shared/steps.ts';
import { crane, craneEvents, running } from './examples.ts';
import { harmOf, patchOf, READ_PROBE, type FailingProbe, type Told } from './probes.ts';

/** The container answers, and says that it has no such page. */
export function wrongPath(failing: FailingProbe, kind: string): Told | undefined {
  const { probe, passing, event } = failing;
  if (probe.handler !== 'httpGet' || !event?.text.includes('statuscode: 404')) return undefined;
  const paths = passing.flatMap((it) => (it.port === probe.port && textAt(it.value, 'httpGet.path')) || []);
  const served = paths.find((it) => it !== textAt(probe.value, 'httpGet.path'));
  const text =
    'Give the {{type}} probe the path of the health check{{#served}}: another probe passes on {{served}}{{/served}}.';
  return {
    title: 'The {{type}} probe of {{workload}} requests the path {{path}}, which the container does not serve (404)',
    cause: `Container {{container}} answers on port {{port}}, but does not know the path {{path}}. ${harmOf(failing)}`,
    values: { path: textAt(probe.value, 'httpGet.path') ?? '/', served },
    confidence: 'likely',
    steps: [
      READ_PROBE,
      ...changePodTemplate(kind, text, served ? patchOf(failing, { httpGet: { path: served } }) : undefined),
    ],
  };
}

export const wrongPathExamples: Examples['matches'] = [
  {
    text:
      crane(
        { containers: [{ name: 'hoist', readinessProbe: { httpGet: { port: 7400, path: '/well' } } }] },
        running({ name: 'hoist', ready: false, state: { running: {} } }),
      ) + craneEvents(['Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 404']),
    expect: { title: 'requests the path /well' },
  },
  {
    text:
      crane(
        {
          containers: [
            {
              name: 'hoist',
              readinessProbe: { httpGet: { port: 7400, path: '/well' } },
              livenessProbe: { httpGet: { port: 7400, path: '/alive' } },
            },
          ],
        },
        running({ name: 'hoist', ready: false, state: { running: {} } }),
      ) + craneEvents(['Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 404']),
    expect: { patch: '"readinessProbe":{"httpGet":{"path":"/alive"}}' },
  },
];
