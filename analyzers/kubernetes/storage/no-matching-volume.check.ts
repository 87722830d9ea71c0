import { textAt, type BundleView, type Check, type Snapshot } from '../../../engine/model/index.ts';
import { LOOK } from '../shared/steps.ts';
import { AWAIT_BOUND, claimFindings, createAgain, type ClaimAccount } from './claim-findings.ts';
import { ADD_VOLUME, COMPARE, OF_CLAIM, stepsFor, TOLD } from './difference-prose.ts';
import { NO_MATCHING_VOLUME } from './no-matching-volume.examples.ts';
import type { Unbound } from './unbound-claims.ts';

function withNoVolume(bundle: BundleView, snapshot: Snapshot, { claim }: Unbound): ClaimAccount {
  const named = textAt(claim.body, 'spec.volumeName');
  const listing = snapshot.listing('PersistentVolume');
  return {
    key: [],
    title: named
      ? 'Claim {{claim}} names volume {{volume}}, which does not exist'
      : 'No volume {{#class}}of storage class {{class}}{{/class}}{{^class}}without a storage class{{/class}} exists for claim {{claim}}, and nothing provisions one',
    cause: named
      ? 'A claim with a volumeName binds only that volume.'
      : 'The claim needs a volume that was created by hand, because {{#class}}its class has no provisioner{{/class}}{{^class}}it has no storage class{{/class}}.',
    values: { volume: named },
    evidence: [
      bundle.cite(claim, named ? 'spec.volumeName' : 'spec.storageClassName'),
      ...(listing ? [bundle.citeListing(listing)] : []),
    ],
    steps: [
      COMPARE,
      named ? { ...ADD_VOLUME, text: 'Create the PersistentVolume {{volume}}.' } : ADD_VOLUME,
      ...createAgain(
        OF_CLAIM,
        named ? 'Correct or remove its volumeName.' : 'Use a storage class that has a provisioner.',
      ),
      AWAIT_BOUND,
    ],
  };
}

function tell(bundle: BundleView, snapshot: Snapshot, unbound: Unbound): ClaimAccount {
  const { claim, candidates } = unbound;
  const [nearest] = candidates;
  if (!nearest) return withNoVolume(bundle, snapshot, unbound);
  const { volume, differences } = nearest;
  const [difference] = differences;
  if (!difference) {
    return {
      key: [],
      title: 'Claim {{claim}} asks for a size, access mode or label that the free volume {{volume}} lacks',
      cause:
        'The volume is Available and of the same class, but it is not bound. What the claim asks for is not in the bundle.',
      values: { volume: volume.name },
      isGuess: true,
      evidence: [bundle.cite(volume, 'status.phase')],
      steps: [
        {
          ...LOOK,
          text: 'Read what the claim asks for.',
          command: 'kubectl get pvc -n {{namespace}} {{claim}} -o yaml',
        },
        COMPARE,
        ADD_VOLUME,
        ...createAgain(OF_CLAIM, 'Request what volume {{volume}} offers.'),
        AWAIT_BOUND,
      ],
    };
  }
  const { aspect, wants, has, asked, offered } = difference;
  const { title, cause } = TOLD[aspect];
  return {
    key: [],
    title,
    cause,
    values: { volume: volume.name, wants, has },
    evidence: [asked, offered].map(({ resource, path }) => bundle.cite(resource, path)),
    steps: [COMPARE, ...stepsFor(difference, claim, volume), ADD_VOLUME, AWAIT_BOUND],
  };
}

function causeOf({ claim, className, candidates: [nearest] }: Unbound): string[] {
  const { aspect = '', wants = '' } = nearest?.differences[0] ?? {};
  const volume = nearest?.volume.name ?? textAt(claim.body, 'spec.volumeName') ?? '';
  return [claim.namespace ?? '', className, volume, aspect, wants];
}

export default {
  id: 'kubernetes/no-matching-volume',
  analyze: (context) => claimFindings(context, 'volume', causeOf, (it, snapshot) => tell(context.bundle, snapshot, it)),
  examples: NO_MATCHING_VOLUME,
} satisfies Check;
