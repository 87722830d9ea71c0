import type { ResourceBuilder } from '../resource-builder.ts';
import { asCount, asFlag, type Copy, copy } from './common.ts';
import { type Entry, find } from './outline.ts';

const OPTIONAL: Copy = ['Optional', 'optional', asFlag];
const READ_ONLY: Copy = ['ReadOnly', 'readOnly', asFlag];
const PATH: Copy = ['Path', 'path'];

/** By the word after `Type:`, the source's field and what is in it. */
const SOURCES = new Map<string, [field: string, ...copies: Copy[]]>([
  ['PersistentVolumeClaim', ['persistentVolumeClaim', ['ClaimName', 'claimName'], READ_ONLY]],
  ['Secret', ['secret', ['SecretName', 'secretName'], OPTIONAL]],
  ['ConfigMap', ['configMap', ['Name', 'name'], OPTIONAL]],
  ['HostPath', ['hostPath', PATH, ['HostPathType', 'type']]],
  ['EmptyDir', ['emptyDir', ['Medium', 'medium'], ['SizeLimit', 'sizeLimit']]],
  ['LocalVolume', ['local', PATH]],
  ['NFS', ['nfs', ['Server', 'server'], PATH, READ_ONLY]],
  ['CSI', ['csi', ['Driver', 'driver'], ['VolumeHandle', 'volumeHandle'], ['FSType', 'fsType'], READ_ONLY]],
  ['DownwardAPI', ['downwardAPI']],
  ['EphemeralVolume', ['ephemeral']],
  ['Projected', ['projected']],
]);

function setProjections(builder: ResourceBuilder, at: string, details: readonly Entry[]): void {
  let count = 0;
  for (const [index, { key, value, line }] of details.entries()) {
    const source = `${at}.sources.${count}`;
    if (key === 'DownwardAPI') builder.set(`${source}.downwardAPI`, {}, line);
    else if (key === 'TokenExpirationSeconds') {
      builder.set(`${source}.serviceAccountToken`, { expirationSeconds: asCount(value) }, line);
    } else if (key === 'SecretName' || key === 'ConfigMapName') {
      // Older versions print the flag as a pointer: nil, or an address that hides the value.
      const next = details[index + 1];
      const optional = next?.key.includes('Optional') && /^(?:true|0x)/.test(next.value);
      const field = key === 'SecretName' ? 'secret' : 'configMap';
      builder.set(`${source}.${field}`, { name: value, ...(optional && { optional }) }, line);
    } else continue;
    count++;
  }
}

/** The source of a pod's volume or of a PersistentVolume. */
export function setVolumeSource(builder: ResourceBuilder, at: string, details: readonly Entry[]): void {
  const type = find(details, 'Type');
  const [field, ...copies] = SOURCES.get(type?.value.split(' ')[0] ?? '') ?? [];
  if (!type || !field) return;
  builder.set(`${at}.${field}`, {}, type.line);
  copy(builder, details, copies, `${at}.${field}.`);
  if (field === 'projected') setProjections(builder, `${at}.projected`, details);
}
