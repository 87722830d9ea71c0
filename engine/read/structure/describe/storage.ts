import type { JsonObject } from '../../../model/index.ts';
import { accessModesIn, DEFAULT_CLASS, listIn, namespacedIn } from '../printed.ts';
import type { ResourceBuilder } from '../resource-builder.ts';
import { asFlag, type Copy, copy, type Describer, PHASE } from './common.ts';
import { childrenOf, type Entry, find } from './outline.ts';
import { setVolumeSource } from './volumes.ts';

const STORAGE: Copy[] = [...PHASE, ['StorageClass', 'spec.storageClassName'], ['VolumeMode', 'spec.volumeMode']];

/** The capacity and the access modes are the bound volume's. What the claim asks for is never printed. */
export const describeClaim: Describer = (builder, entries) =>
  copy(builder, entries, [
    ...STORAGE,
    ['Volume', 'spec.volumeName'],
    ['Capacity', 'status.capacity.storage'],
    ['Access Modes', 'status.accessModes', accessModesIn],
  ]);

const OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt'];

/** Lines such as `Term 0:  zone in [a, b]`, where a line with no `Term` adds to the one before. */
function setTerms(builder: ResourceBuilder, entry: Entry | undefined, at: string, list: string): void {
  let term = -1;
  let count = 0;
  for (const { text, line } of entry?.rows ?? []) {
    const [, starts, key, word, values] =
      /^\s*(Term \d+:\s+)?(?:<none>|(\S+) ([a-z]+)(?: \[(.*)\])?)$/.exec(text) ?? [];
    if (starts) {
      builder.set(`${at}.${++term}`, {}, line);
      count = 0;
    }
    const operator = OPERATORS.find((name) => name.toLowerCase() === word);
    if (!operator || term < 0) continue;
    const requirement: JsonObject = { key, ...(list === 'matchExpressions' && { operator }) };
    builder.set(
      `${at}.${term}.${list}.${count++}`,
      { ...requirement, ...(values && { values: listIn(values) }) },
      line,
    );
  }
}

export const describeVolume: Describer = (builder, entries) => {
  const className = find(entries, 'StorageClass');
  if (className) builder.set('spec.storageClassName', '', className.line);
  copy(builder, entries, [
    ...STORAGE,
    ['Claim', 'spec.claimRef', namespacedIn],
    ['Reclaim Policy', 'spec.persistentVolumeReclaimPolicy'],
    ['Access Modes', 'spec.accessModes', accessModesIn],
    ['Capacity', 'spec.capacity.storage'],
  ]);
  setTerms(builder, find(entries, 'Node Affinity'), 'spec.nodeAffinity.required.nodeSelectorTerms', 'matchExpressions');
  setVolumeSource(builder, 'spec', childrenOf(find(entries, 'Source')));
};

export const describeStorageClass: Describer = (builder, entries) => {
  // Unlike those of other kinds, these annotations are parted by commas.
  const annotations = find(entries, 'Annotations');
  if (annotations) {
    builder.set('metadata.annotations', {}, annotations.line);
    for (const { text, line } of [{ text: annotations.value, line: annotations.line }, ...annotations.rows]) {
      for (const pair of text.split(/,(?=[\w./-]+=)/)) {
        const [, key, value] = /^([\w./-]+)=(.*)/.exec(pair) ?? [];
        if (key) builder.set(['metadata', 'annotations', key], value, line);
      }
    }
  }
  const isDefault = find(entries, 'IsDefaultClass');
  if (isDefault?.value === 'Yes') builder.set(DEFAULT_CLASS, 'true', isDefault.line);
  copy(builder, entries, [
    ['Provisioner', 'provisioner'],
    ['ReclaimPolicy', 'reclaimPolicy'],
    ['VolumeBindingMode', 'volumeBindingMode'],
    ['AllowVolumeExpansion', 'allowVolumeExpansion', asFlag],
  ]);
  setTerms(builder, find(entries, 'AllowedTopologies'), 'allowedTopologies', 'matchLabelExpressions');
};
