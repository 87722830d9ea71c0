import type { ResourceBuilder } from '../resource-builder.ts';
import { asFlag, asTime, type Copy, copy, type Describer, setQuantities } from './common.ts';
import { childrenOf, type Entry, find, itemsOf } from './outline.ts';

const NODE_INFO: Copy[] = [
  ['Machine ID', 'machineID'],
  ['System UUID', 'systemUUID'],
  ['Boot ID', 'bootID'],
  ['Kernel Version', 'kernelVersion'],
  ['OS Image', 'osImage'],
  ['Operating System', 'operatingSystem'],
  ['Architecture', 'architecture'],
  ['Container Runtime Version', 'containerRuntimeVersion'],
  ['Kubelet Version', 'kubeletVersion'],
  ['Kube-Proxy Version', 'kubeProxyVersion'],
];

/** `allocated` is no field of the API: it is kubectl's sum over the node's pods. */
function setAllocated(builder: ResourceBuilder, entry: Entry | undefined): void {
  for (const { text, line } of itemsOf(entry)) {
    const words = text.replaceAll(/ \(\S+%\)/g, '').split(/\s+/);
    const [first = '', second, third, fourth] = words;
    const set = (resource: string, request?: string, limit?: string): void => {
      builder.set(['allocated', 'requests', resource], request, line);
      builder.set(['allocated', 'limits', resource], limit, line);
    };
    if (!words.slice(1).every((word) => /^\d/.test(word))) continue;
    if (words.length === 3) set(first, second, third);
    // Old versions print one row, with a pair of columns for each resource.
    if (words.length === 4) {
      set('cpu', first, second);
      set('memory', third, fourth);
    }
  }
}

/** `pods` is no field of the API either. */
function setPods(builder: ResourceBuilder, entry: Entry | undefined): void {
  if (!entry || !/^\(\d+ in total\)$/.test(entry.value)) return;
  builder.set('pods', [], entry.line);
  let count = 0;
  for (const { text, line } of entry.rows) {
    const [, namespace, name] = /^\s+([a-z\d][a-z\d-]*)\s+([a-z\d][a-z\d.-]*)\s+\d\S* \(/.exec(text) ?? [];
    if (name) builder.set(['pods', count++], { namespace, name }, line);
  }
}

export const describeNode: Describer = (builder, entries) => {
  copy(builder, entries, [
    ['Unschedulable', 'spec.unschedulable', asFlag],
    ['PodCIDR', 'spec.podCIDR'],
    ['ProviderID', 'spec.providerID'],
  ]);
  const taints = find(entries, 'Taints');
  if (taints) builder.set('spec.taints', [], taints.line);
  for (const [index, { text, line }] of itemsOf(taints).entries()) {
    const [, key = text, value, effect] = /^([^=:]+)(?:=([^:]*))?:(\w+)$/.exec(text) ?? [];
    builder.set(`spec.taints.${index}`, { key, ...(value && { value }), ...(effect && { effect }) }, line);
  }
  for (const [index, { key, value, line }] of childrenOf(find(entries, 'Addresses')).entries()) {
    builder.set(`status.addresses.${index}`, { type: key, address: value }, line);
  }
  setQuantities(builder, 'status.capacity', find(entries, 'Capacity'));
  setQuantities(builder, 'status.allocatable', find(entries, 'Allocatable'));
  copy(builder, childrenOf(find(entries, 'System Info')), NODE_INFO, 'status.nodeInfo.');
  copy(builder, childrenOf(find(entries, 'Lease')), [['RenewTime', 'lease.renewTime', asTime]]);
  setAllocated(builder, find(entries, 'Allocated resources'));
  setPods(builder, find(entries, 'Non-terminated Pods'));
};
