import {
  type AnalyzerContext,
  type CheckDraft,
  type Evidence,
  type Snapshot,
  type StepSource,
} from '../../../engine/model/index.ts';
import { withDistinctKeys } from '../scheduling/findings.ts';
import { namesOf } from '../scheduling/wording.ts';
import { groupBy, ownerOf } from '../shared/workloads.ts';
import { unboundIn, type Unbound } from './unbound-claims.ts';
import type { Difference } from './volume-fit.ts';

const NAMED_VOLUMES = 5;
const MESSAGE_RULES = ['no-matching-volume', 'storage-class-missing', 'storage-class-not-set'].map(
  (name) => `kubernetes/${name}`,
);

export type ClaimAccount = Pick<CheckDraft, 'key' | 'values' | 'fault'> &
  Required<Pick<CheckDraft, 'title' | 'cause' | 'steps' | 'evidence'>> & { isGuess?: boolean };

export const AWAIT_BOUND: StepSource = { use: 'await-claim-bound' };

/** `change` is merged into the claim's spec. With none, the claim is made again by hand. */
export function createAgain(route: string, text: string, change?: object): StepSource[] {
  return [
    {
      route,
      use: 'save-object',
      values: { kind: 'PersistentVolumeClaim' },
      with: { name: 'claim', objectNamespace: 'namespace' },
    },
    { route, use: 'recreate-pending-claim', text, values: { change: change && JSON.stringify(change) } },
  ];
}

function differenceText({ aspect, wants, has }: Difference): string {
  if (aspect === 'deleted') return 'being deleted';
  if (aspect === 'released') return `Released${has && ` from ${has}`}`;
  if (aspect === 'bound') return `bound to ${has}`;
  if (aspect === 'reserved') return `reserved for ${has}`;
  if (aspect === 'node') return 'on a node that the pod cannot use';
  if (aspect === 'selector') return `labels do not match ${wants}`;
  return `${aspect} ${has || 'none'}, not ${wants || 'none'}`;
}

function volumeByVolume({ candidates }: Unbound): string {
  const named = candidates
    .slice(0, NAMED_VOLUMES)
    .map(({ volume, differences }) => `${volume.name} (${differences.map(differenceText).join('; ') || 'not shown'})`);
  return [...named, ...(candidates.length > named.length ? [`and ${candidates.length - named.length} more`] : [])].join(
    ', ',
  );
}

export function claimFindings(
  { bundle }: AnalyzerContext,
  lacks: Unbound['lacks'],
  causeOf: (unbound: Unbound) => string[],
  tell: (unbound: Unbound, snapshot: Snapshot) => ClaimAccount,
): CheckDraft[] {
  const draftOf = (snapshot: Snapshot, group: [Unbound, ...Unbound[]]): CheckDraft => {
    const [first] = group;
    const { claim, spec } = first;
    const claims = group.flatMap((it) => it.claims);
    const pods = group.flatMap((it) => it.pods);
    const { isGuess, ...account } = tell(first, snapshot);
    const isUnused = group.every((it) => it.isUnused);
    const phase = (): Evidence => bundle.cite(claim, 'status.phase');
    const isDeclared =
      spec && spec.resource !== claim && account.evidence.some(({ file }) => file === spec.resource.file);
    return {
      ...account,
      key: [snapshot.cluster ?? '', ...account.key],
      subject: claims.length > 1 ? '{{count}} claims' : 'Claim {{#namespace}}{{namespace}}/{{/namespace}}{{claim}}',
      cause: [
        account.cause,
        claims.length > 1 ? ' {{count}} claims stay Pending: {{claims}}. The steps name the first.' : '',
        '{{#waiting}} Until it is bound, {{waiting}} cannot start.{{/waiting}}',
        '{{#volumes}} Why each volume does not match: {{volumes}}.{{/volumes}}',
        isDeclared
          ? " What the claim asks for is read from its manifest, because kubectl's text does not show it."
          : '',
      ].join(''),
      values: {
        claim: claim.name,
        namespace: claim.namespace,
        class: first.className,
        count: String(claims.length),
        claims: namesOf(claims, 8),
        waiting: namesOf(
          pods.map((pod) => ownerOf(snapshot, pod)),
          8,
        ),
        volumes: volumeByVolume(first),
        ...account.values,
      },
      ...(isUnused && { severity: 'warning' }),
      confidence: isGuess || !first.hasEveryVolume ? 'likely' : 'confirmed',
      verdict: isUnused
        ? { state: 'latent', reason: 'No pod uses the claim yet.', backed: false }
        : { state: 'active', reason: `Claim ${claim.name} is Pending.`, backed: true, cite: phase },
      about: [...claims, ...pods],
      replaces: MESSAGE_RULES,
      evidence: [
        ...account.evidence,
        phase(),
        ...snapshot
          .eventsOf(claim)
          .slice(-1)
          .map((it) => bundle.quote(it)),
      ],
    };
  };
  return withDistinctKeys(
    bundle.snapshots().flatMap((snapshot) =>
      groupBy(
        unboundIn(snapshot).filter((it) => it.lacks === lacks),
        causeOf,
      ).map((group) => ({
        draft: draftOf(snapshot, group),
        cause: causeOf(group[0]),
      })),
    ),
  );
}
