import { given, type ResourceBuilder } from '../resource-builder.ts';
import { asCount, asFlag, asTime, type Copy, copy, type Describer, PHASE } from './common.ts';
import { setContainer } from './container.ts';
import { childrenOf, type Entry, find, takeProse } from './outline.ts';
import { setPlacement } from './scheduling.ts';
import { setVolumeSource } from './volumes.ts';

const CONTAINER_LISTS = [
  ['Init Containers', 'initContainers', 'initContainerStatuses'],
  ['Containers', 'containers', 'containerStatuses'],
] as const;

/** `at` is where the pod's spec goes: a workload has it in its template. */
export function setPodSpec(builder: ResourceBuilder, at: string, entries: readonly Entry[]): void {
  for (const [key, field] of CONTAINER_LISTS) {
    for (const [index, container] of childrenOf(find(entries, key)).entries()) {
      setContainer(builder, `${at}.${field}.${index}`, container);
    }
  }
  for (const [index, volume] of childrenOf(find(entries, 'Volumes')).entries()) {
    builder.set(`${at}.volumes.${index}.name`, volume.key, volume.line);
    setVolumeSource(builder, `${at}.volumes.${index}`, childrenOf(volume));
  }
  copy(
    builder,
    entries,
    [
      ['Service Account', 'serviceAccountName'],
      ['Priority Class Name', 'priorityClassName'],
      ['Runtime Class Name', 'runtimeClassName'],
    ],
    `${at}.`,
  );
  setPlacement(builder, at, entries);
}

const STATE: Copy[] = [
  ['Reason', 'reason'],
  ['Exit Code', 'exitCode', Number],
  ['Signal', 'signal', asCount],
  ['Started', 'startedAt', asTime],
  ['Finished', 'finishedAt', asTime],
];

function setState(builder: ResourceBuilder, field: string, entry: Entry | undefined): void {
  if (!entry || !/^(?:Running|Waiting|Terminated)$/.test(entry.value)) return;
  const at = `${field}.${entry.value.toLowerCase()}`;
  const details = childrenOf(entry);
  builder.set(at, {}, entry.line);
  copy(builder, details, STATE, `${at}.`);
  const message = find(details, 'Message');
  if (message) builder.set(`${at}.message`, takeProse(message), message.line);
}

export const describePod: Describer = (builder, entries) => {
  setPodSpec(builder, 'spec', entries);
  copy(builder, entries, [
    ['Node', 'spec.nodeName', (text) => given(text.split('/')[0])],
    ['Node', 'status.hostIP', (text) => given(text.split('/')[1])],
    ...PHASE,
    ['Termination Grace Period', 'metadata.deletionGracePeriodSeconds', asCount],
    ['NominatedNodeName', 'status.nominatedNodeName'],
    ['Reason', 'status.reason'],
    ['IP', 'status.podIP'],
    ['Start Time', 'status.startTime', asTime],
    ['QoS Class', 'status.qosClass'],
  ]);
  for (const [index, { value, line }] of childrenOf(find(entries, 'IPs')).entries()) {
    builder.set(`status.podIPs.${index}`, { ip: value }, line);
  }
  for (const [key, , field] of CONTAINER_LISTS) {
    const started = childrenOf(find(entries, key)).filter((container) => find(childrenOf(container), 'State', 'Ready'));
    for (const [index, container] of started.entries()) {
      const at = `status.${field}.${index}`;
      const details = childrenOf(container);
      builder.set(`${at}.name`, container.key, container.line);
      setState(builder, `${at}.state`, find(details, 'State'));
      setState(builder, `${at}.lastState`, find(details, 'Last State'));
      copy(
        builder,
        details,
        [
          ['Image', 'image'],
          ['Image ID', 'imageID'],
          ['Container ID', 'containerID'],
          ['Ready', 'ready', asFlag],
          ['Restart Count', 'restartCount', asCount],
        ],
        `${at}.`,
      );
    }
  }
};
