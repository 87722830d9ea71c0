import {
  listAt,
  textAt,
  type JsonObject,
  type Resource,
  type StepSource,
  type StepTemplate,
} from '../../../engine/model/index.ts';
import { byHand, LOOK, onRoute } from '../shared/steps.ts';
import { createAgain } from './claim-findings.ts';
import type { Difference } from './volume-fit.ts';

const CHANGES = { runOn: 'cluster', risk: 'changes' } as const;
export const COMPARE: StepTemplate = {
  ...LOOK,
  text: 'List the volumes.',
  command: 'kubectl get pv -o wide --show-labels',
};
export const ADD_VOLUME: StepTemplate = {
  ...CHANGES,
  route: 'Add a volume',
  text: 'Create another PersistentVolume, on its own storage, with {{#class}}storage class {{class}}{{/class}}{{^class}}no storage class{{/class}} and the size, access mode and labels that the claim asks for.',
  byHand: 'the bundle does not show what storage is free.',
};
export const OF_CLAIM = 'Correct the claim';
const OF_VOLUME = 'Correct the volume';
const CLASS = {
  wants: '{{#wants}}asks for storage class {{wants}}{{/wants}}{{^wants}}has no storage class{{/wants}}',
  has: '{{#has}}has storage class {{has}}{{/has}}{{^has}}has none{{/has}}',
};

export const TOLD: Record<Difference['aspect'], { title: string; cause: string }> = {
  deleted: {
    title: 'Volume {{volume}}, the closest match for claim {{claim}}, is being deleted',
    cause: 'A volume that is being deleted is not bound again.',
  },
  released: {
    title:
      'Volume {{volume}}, the closest match for claim {{claim}}, is Released and still reserved for {{#has}}the deleted {{has}}{{/has}}{{^has}}a deleted claim{{/has}}',
    cause:
      'A volume whose claim was deleted keeps its data and its claimRef, and is not offered again, not even to a new claim of the same name.',
  },
  bound: {
    title: 'Volume {{volume}}, the closest match for claim {{claim}}, is already bound to {{has}}',
    cause:
      'A volume is bound to one claim only, whatever its size and access modes. Do not delete the other claim to free it: that claim may contain data.',
  },
  reserved: {
    title: 'Volume {{volume}}, the closest match for claim {{claim}}, is reserved for another claim ({{has}})',
    cause: "The volume's claimRef names {{has}}, so no other claim can bind it.",
  },
  class: {
    title: `Claim {{claim}} ${CLASS.wants}, but the closest matching volume, {{volume}}, ${CLASS.has}`,
    cause: 'A claim binds only a volume of exactly the same storage class, and nothing provisions one for this claim.',
  },
  'volume mode': {
    title: 'Claim {{claim}} asks for volume mode {{wants}}, but volume {{volume}} has {{has}}',
    cause: 'A claim binds only a volume of the same volumeMode.',
  },
  'access mode': {
    title: 'Claim {{claim}} asks for access mode {{wants}}, but volume {{volume}} offers only {{has}}',
    cause: 'A volume must list every access mode that the claim asks for.',
  },
  capacity: {
    title: 'Claim {{claim}} asks for {{wants}}, but volume {{volume}} has a capacity of only {{has}}',
    cause: 'A volume must be at least as large as the request.',
  },
  selector: {
    title:
      'The selector of claim {{claim}} asks for {{wants}}, but volume {{volume}} has {{#has}}the labels {{has}}{{/has}}{{^has}}no labels{{/has}}',
    cause: 'A claim with a selector binds only a volume whose labels match it.',
  },
  node: {
    title:
      'Volume {{volume}} fits claim {{claim}}, but its node affinity ties it to nodes that the pod cannot use: {{has}}',
    cause:
      'The claim is bound only when its pod is scheduled, and no node that is available to the pod can reach the volume.',
  },
};

function changeVolume(route: string, text: string, patch?: JsonObject): StepSource[] {
  const edits = { kind: 'PersistentVolume', name: 'volume' };
  return onRoute(route, [
    { use: 'save-object', values: { kind: 'PersistentVolume' }, with: { name: 'volume' } },
    patch
      ? {
          ...CHANGES,
          text,
          command: 'kubectl patch pv {{volume}} --type merge -p {{patch}}',
          values: { patch: JSON.stringify(patch) },
          edits,
        }
      : { ...byHand(text, 'the bundle does not show the right values.'), edits },
  ]);
}

/** What mends one difference between a claim and its nearest volume. */
export function stepsFor({ aspect, wants, has }: Difference, claim: Resource, volume: Resource): StepSource[] {
  const { name, namespace } = claim;
  const reserve = namespace ? { spec: { claimRef: { name, namespace, uid: null, resourceVersion: null } } } : undefined;
  const accessModes = listAt(volume.body, 'spec.accessModes');
  switch (aspect) {
    case 'released':
      // With any other policy, the volume may be erased at any moment.
      return textAt(volume.body, 'spec.persistentVolumeReclaimPolicy') === 'Retain' && reserve
        ? changeVolume(
            'Use the volume again',
            'It still contains the data of its last claim: back that up and ask its owner first. This reserves it for claim {{claim}}, whose pods then see that data.',
            reserve,
          )
        : [];
    case 'reserved':
      return changeVolume(
        OF_VOLUME,
        'If the claimRef is a mistake, give it the name and namespace of claim {{claim}}.',
        reserve,
      );
    case 'class':
      return createAgain(OF_CLAIM, 'Set its storageClassName to "{{has|or:}}".', { storageClassName: has });
    case 'volume mode':
      return createAgain(OF_CLAIM, 'If the pod can use a {{has}} volume, set its volumeMode to {{has}}.', {
        volumeMode: has,
      });
    case 'access mode':
      return [
        ...createAgain(
          OF_CLAIM,
          'If {{has}} is enough for its pods, request that.',
          accessModes.length > 0 ? { accessModes } : undefined,
        ),
        {
          ...byHand(
            'Add {{wants}} to its accessModes only if the storage behind it supports that. Otherwise data can be corrupted.',
            'the bundle does not show what the storage supports.',
          ),
          route: OF_VOLUME,
        },
      ];
    case 'capacity':
      return [
        ...createAgain(OF_CLAIM, 'If {{has}} is enough, request that.', { resources: { requests: { storage: has } } }),
        ...changeVolume(OF_VOLUME, 'Raise its capacity to {{wants}} only if the storage behind it is that large.', {
          spec: { capacity: { storage: wants } },
        }),
      ];
    case 'selector':
      return [
        ...createAgain(OF_CLAIM, 'If any volume of its class is fine, remove its selector.', { selector: null }),
        ...changeVolume(OF_VOLUME, 'If this is the volume that was meant, give it labels that match {{wants}}.'),
      ];
    case 'node':
      return [
        { ...LOOK, text: 'Compare the nodes with {{has}}.', command: 'kubectl get nodes --show-labels' },
        {
          ...byHand(
            'Let the pod run on the node that has the volume, or recover that node.',
            'the fix depends on what keeps the pod off that node.',
          ),
          route: 'Make the node available',
        },
      ];
    case 'bound':
    case 'deleted':
      return [];
  }
}
