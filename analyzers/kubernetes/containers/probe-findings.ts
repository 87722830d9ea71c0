import {
  type BundleView,
  type CheckDraft,
  listAt,
  numberAt,
  ownersOf,
  type Resource,
  type StepSource,
  textAt,
  valueAt,
} from '../../../engine/model/index.ts';
import { groupBy, ownerKey, ownerOf, workloadValues } from '../shared/workloads.ts';
import { wrongPath } from './probe-path-wrong.ts';
import { wrongPort } from './probe-port-wrong.ts';
import { wrongProtocol } from './probe-protocol-wrong.ts';
import { tooEarly } from './probe-too-early.ts';
import { type FailingProbe, failingProbes, type Probe } from './probes.ts';

/** A replica that has the same probe and has never failed it shows that the probe is right. */
function passesElsewhere({ snapshot, pod, probe, declarer }: FailingProbe): boolean {
  const [owner] = ownersOf(snapshot, pod);
  const runsWell = ({ health, body }: Resource): boolean =>
    health === 'healthy' &&
    (probe.type === 'readiness' ||
      listAt(body, 'status.containerStatuses').every((it) => !numberAt(it, 'restartCount')));
  const hasSameProbe = ({ body }: Resource): boolean =>
    declarer === pod && JSON.stringify(valueAt(body, probe.path)) === JSON.stringify(probe.value);
  return owner !== undefined && snapshot.podsOf(owner).some((it) => runsWell(it) && hasSameProbe(it));
}

/** A pod that its probe kills is ready for a while after each start, so a finished rollout proves nothing. */
const checkingSteadily = (step: StepSource): StepSource =>
  'use' in step && step.use === 'await-workload' ? { ...step, use: 'check-workload-steady' } : step;

/** One finding for each probe of a workload that disagrees with its container. */
export function probeFindings(bundle: BundleView, types: Probe['type'][]): CheckDraft[] {
  const failing = failingProbes(bundle).filter(({ probe }) => types.includes(probe.type));
  const keyFor = ({ snapshot, pod, container, probe }: FailingProbe): unknown[] => [
    ownerKey(snapshot, pod),
    container.value.name,
    probe.type,
  ];
  return groupBy(failing, keyFor).flatMap((group): CheckDraft[] => {
    const lead = group.find(({ event }) => event) ?? group[0];
    const { snapshot, pod, probe, event, declarer } = lead;
    const owner = ownerOf(snapshot, pod);
    if (passesElsewhere(lead)) return [];
    const told =
      wrongPort(bundle, lead, owner.kind) ??
      wrongProtocol(bundle, lead, owner.kind) ??
      wrongPath(lead, owner.kind) ??
      tooEarly(bundle, lead, owner.kind);
    if (!told) return [];
    const container = textAt(lead.container.value, 'name');
    return [
      {
        ...told,
        ...(probe.type !== 'readiness' && { steps: told.steps?.map(checkingSteadily) }),
        key: [snapshot.cluster ?? '', pod.namespace ?? '', owner.name],
        subject: '{{owner}}',
        severity: 'error',
        values: {
          ...workloadValues(owner),
          pod: pod.name,
          container,
          type: probe.type,
          port: probe.written,
          ...told.values,
        },
        verdict: {
          state: 'active',
          reason: 'The pod fails this probe now.',
          backed: true,
          cite: () => bundle.citeState(pod),
        },
        about: group.map((it) => it.pod),
        evidence: [
          bundle.cite(declarer, [...probe.path, probe.handler, 'port']),
          ...(told.evidence ?? []),
          ...(event ? [bundle.quote(event)] : []),
        ],
      },
    ];
  });
}
