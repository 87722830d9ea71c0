import { type JsonObject, textAt, valueAt } from '../../../model/index.ts';
import { textsAt } from '../kinds.ts';
import { age, type Columns, each, length, NONE, or, type Reader, UNSET } from './cells.ts';

const MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' };

const modesAt = (body: JsonObject, field: string): string =>
  Object.entries(MODES)
    .flatMap(([mode, short]) => (textsAt(body, field).includes(mode) ? short : []))
    .join(',');
const phase: Reader = (body) =>
  valueAt(body, 'metadata.deletionTimestamp') ? 'Terminating' : (textAt(body, 'status.phase') ?? '');
const className: Reader = (body) =>
  textAt(body, ['metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class']) ??
  textAt(body, 'spec.storageClassName') ??
  '';
const isBound = (body: JsonObject): boolean => Boolean(textAt(body, 'spec.volumeName'));

export const STORAGE_COLUMNS: Record<string, Columns> = {
  PersistentVolumeClaim: {
    Status: phase,
    Volume: 'spec.volumeName',
    Capacity: (body) => (isBound(body) ? (textAt(body, 'status.capacity.storage') ?? '0') : ''),
    'Access Modes': (body) => (isBound(body) ? modesAt(body, 'status.accessModes') : ''),
    StorageClass: className,
    VolumeAttributesClass: or('spec.volumeAttributesClassName', UNSET),
    Age: age,
    '+VolumeMode': or('spec.volumeMode', UNSET),
  },
  PersistentVolume: {
    Capacity: or('spec.capacity.storage', '0'),
    'Access Modes': (body) => modesAt(body, 'spec.accessModes'),
    'Reclaim Policy': 'spec.persistentVolumeReclaimPolicy',
    Status: phase,
    Claim: (body) =>
      valueAt(body, 'spec.claimRef')
        ? `${textAt(body, 'spec.claimRef.namespace') ?? ''}/${textAt(body, 'spec.claimRef.name') ?? ''}`
        : '',
    StorageClass: className,
    VolumeAttributesClass: or('spec.volumeAttributesClassName', UNSET),
    Reason: 'status.reason',
    Age: age,
    '+VolumeMode': or('spec.volumeMode', UNSET),
  },
  StorageClass: {
    Provisioner: 'provisioner',
    ReclaimPolicy: or('reclaimPolicy', 'Delete'),
    VolumeBindingMode: or('volumeBindingMode', 'Immediate'),
    AllowVolumeExpansion: or('allowVolumeExpansion', 'false'),
    Age: age,
  },
  VolumeAttachment: {
    Attacher: 'spec.attacher',
    PV: 'spec.source.persistentVolumeName',
    Node: 'spec.nodeName',
    Attached: or('status.attached', 'false'),
    Age: age,
  },
  CSINode: { Drivers: length('spec.drivers'), Age: age },
  CSIDriver: {
    AttachRequired: or('spec.attachRequired', 'true'),
    PodInfoOnMount: or('spec.podInfoOnMount', 'false'),
    StorageCapacity: or('spec.storageCapacity', 'false'),
    TokenRequests: (body) => each(body, 'spec.tokenRequests', 'audience').join(',') || UNSET,
    RequiresRepublish: or('spec.requiresRepublish', 'false'),
    Modes: (body) => textsAt(body, 'spec.volumeLifecycleModes').join(',') || NONE,
    Age: age,
  },
};
