import {
  labelOf,
  labelsText,
  listAt,
  matchesSelector,
  objectAt,
  parseQuantity,
  partsAt,
  scalarText,
  textAt,
  valueAt,
  wholeOf,
  type Json,
  type Part,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { termsText, volumeTermsOf } from '../scheduling/node-filters.ts';
import type { Field } from '../scheduling/obstacle.ts';
import { selectorText } from '../scheduling/wording.ts';

/** A Pending claim, with what it asks of a volume. */
export interface Request {
  claim: Resource;
  /** Empty for none. */
  className: string;
  /** Its spec, or the declaration of it, since a table and `describe` show no size, access mode or selector. */
  spec: (Part & { resource: Resource }) | undefined;
}

/** In the order in which to name them: the state of a volume, then what is hardest to change. */
const ASPECTS = [
  'deleted',
  'released',
  'bound',
  'reserved',
  'class',
  'volume mode',
  'access mode',
  'capacity',
  'selector',
  'node',
] as const;

export interface Difference {
  aspect: (typeof ASPECTS)[number];
  /** What the claim asks for, and what the volume has. */
  wants: string;
  has: string;
  asked: Field;
  offered: Field;
}

export function classOf({ body }: Resource): string | undefined {
  const old = textAt(body, ['metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class']);
  return old ?? textAt(body, 'spec.storageClassName');
}

/** A StatefulSet names each claim `TEMPLATE-SET-ORDINAL`. */
function templatesOf(snapshot: Snapshot, { name, namespace }: Resource): NonNullable<Request['spec']>[] {
  const words = /^(.+)-\d+$/.exec(name)?.[1]?.split('-') ?? [];
  return words.flatMap((_, at) => {
    const ref = { kind: 'StatefulSet', name: words.slice(at + 1).join('-'), namespace };
    const live = ref.name ? snapshot.find(ref) : undefined;
    const resource = live?.partial ? snapshot.manifestOf(ref) : live;
    if (!resource) return [];
    return partsAt(wholeOf(resource), 'spec.volumeClaimTemplates')
      .filter(({ value }) => textAt(value, 'metadata.name') === words.slice(0, at + 1).join('-'))
      .map(({ value, path }) => ({ resource, value: objectAt(value, 'spec'), path: [...path, 'spec'] }));
  });
}

export function requestOf(snapshot: Snapshot, claim: Resource): Request {
  const specOf = (resource: Resource): NonNullable<Request['spec']> => ({
    resource,
    value: objectAt(resource.body, 'spec'),
    path: ['spec'],
  });
  const className = classOf(claim) ?? '';
  if (!claim.partial) return { claim, className, spec: specOf(claim) };
  const manifest = snapshot.manifestOf(claim);
  const declared = manifest ? [specOf(manifest)] : templatesOf(snapshot, claim);
  const agrees = ({ value }: Part): boolean =>
    (textAt(value, 'storageClassName') ?? className) === className &&
    (textAt(value, 'volumeName') ?? '') === (textAt(claim.body, 'spec.volumeName') ?? '');
  return { claim, className, spec: declared.find(agrees) };
}

/** Its `claimRef` has this claim's name. It may still be of an earlier claim of that name. */
function namesClaim({ body }: Resource, { name, namespace }: Resource): boolean {
  const itsNamespace = textAt(body, 'spec.claimRef.namespace');
  return textAt(body, 'spec.claimRef.name') === name && (namespace ?? itsNamespace) === itsNamespace;
}

function unavailability({ claim }: Request, volume: Resource): Difference['aspect'] | undefined {
  const phase = textAt(volume.body, 'status.phase');
  if (phase === 'Terminating' || valueAt(volume.body, 'metadata.deletionTimestamp')) return 'deleted';
  if (phase === 'Released' || phase === 'Failed') return 'released';
  if (!textAt(volume.body, 'spec.claimRef.name') || namesClaim(volume, claim)) return undefined;
  return phase === 'Bound' ? 'bound' : 'reserved';
}

/** Why the volume controller does not bind a volume to a claim. `isInReach` says whether the claim's pod could use it. */
export function differences(
  request: Request,
  volume: Resource,
  isInReach: (volume: Resource) => boolean,
): Difference[] {
  const { claim, className, spec } = request;
  const found: Difference[] = [];
  const live = (...path: string[]): Field => ({ resource: claim, path });
  const declared = (...path: (string | number)[]): Field =>
    spec ? { resource: spec.resource, path: [...spec.path, ...path] } : live('spec');
  const add = (
    aspect: Difference['aspect'],
    wants: string,
    has: string,
    asked: Field,
    ...path: (string | number)[]
  ): number => found.push({ aspect, wants, has, asked, offered: { resource: volume, path } });

  const state = unavailability(request, volume);
  const [name = '', namespace] = ['name', 'namespace'].map((it) => textAt(volume.body, ['spec', 'claimRef', it]));
  const holder = name && labelOf({ kind: 'claim', name, namespace });
  if (state)
    add(state, '', holder, live('status', 'phase'), ...(holder ? ['spec', 'claimRef', 'name'] : ['status', 'phase']));

  // A volume that is reserved for the claim is bound whatever its class and labels. One that the claim names, whatever its labels.
  const isReserved = namesClaim(volume, claim);
  const itsClass = classOf(volume) ?? '';
  if (!isReserved && itsClass !== className)
    add('class', className, itsClass, live('spec', 'storageClassName'), 'spec', 'storageClassName');

  const modeOf = ({ body, partial }: Resource): string | undefined =>
    textAt(body, 'spec.volumeMode') ?? (partial ? undefined : 'Filesystem');
  const [mode = textAt(spec?.value, 'volumeMode'), itsMode] = [claim, volume].map(modeOf);
  if (mode && itsMode && mode !== itsMode)
    add('volume mode', mode, itsMode, live('spec', 'volumeMode'), 'spec', 'volumeMode');

  const offered = listAt(volume.body, 'spec.accessModes');
  const lacking = listAt(spec?.value, 'accessModes').filter((it) => !offered.includes(it));
  const modes = (all: Json[]): string => all.map(scalarText).join(' and ');
  if (lacking.length > 0 && offered.length > 0)
    add('access mode', modes(lacking), modes(offered), declared('accessModes', 0), 'spec', 'accessModes', 0);

  const size = textAt(spec?.value, 'resources.requests.storage') ?? '';
  const capacity = textAt(volume.body, 'spec.capacity.storage') ?? '';
  if (parseQuantity(size) > parseQuantity(capacity))
    add('capacity', size, capacity, declared('resources', 'requests', 'storage'), 'spec', 'capacity', 'storage');

  const selector = spec?.value.selector;
  const showsLabels = !volume.partial || valueAt(volume.body, 'metadata.labels') !== undefined;
  const labels = objectAt(volume.body, 'metadata.labels');
  if (
    selector &&
    showsLabels &&
    !isReserved &&
    !textAt(claim.body, 'spec.volumeName') &&
    !matchesSelector(selector, labels)
  ) {
    const [key = ''] = Object.keys(objectAt(selector, 'matchLabels'));
    const asked = declared('selector', 'matchLabels', key);
    add('selector', selectorText(selector), labelsText(labels), asked, 'metadata', 'labels', key);
  }

  if (!isInReach(volume))
    add('node', '', termsText(volumeTermsOf(volume)), live('status', 'phase'), 'spec', 'nodeAffinity');
  return found;
}
