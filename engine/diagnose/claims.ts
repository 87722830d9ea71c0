import {
  addressesIn,
  type Component,
  conditionOf,
  type Hit,
  labelOf,
  listAt,
  type Listing,
  type Message,
  type ObjectRef,
  perSnapshot,
  refOf,
  type Resource,
  type RuleMeta,
  type HitGroup,
  type Snapshot,
  textAt,
  type Verdict,
} from '../model/index.ts';
import { isClusterWide, kindNamed } from '../read/structure/kinds.ts';
import { contradicted } from '../rules/verdicts.ts';
import { provides } from '../snapshot/components.ts';
import { containersByPod } from './container-runs.ts';
import { isOverdue, MINUTE, rhythmOf } from './recurrence.ts';
import type { StoredView } from './view.ts';

/** How the API server words it, whichever program passes that on. */
const NOT_FOUND = /\b([A-Za-z]+(?:\.[a-z\d.-]+)?) \\*"([a-z\d][a-z\d.-]*)\\*" not found/;
const NO_SUCH_HOST = /\blookup ([a-z][a-z\d.-]*[a-z\d])\.?(?: on \S+)?: no such host/;
const CALLS_WEBHOOK = /(?:failed calling (?:admission )?|admission )webhook \\*"([^"\\]+)/;
const UNDISCOVERED_API =
  /(?<=[:,] |for )([a-z\d.-]+)\/(v\w+): (?:stale GroupVersion discovery|the server is currently unable to handle)/g;
const CANNOT_START = /failed to \\?"(?:StartContainer|CreatePodSandbox)|MountVolume\.\w+ failed/;
const KUBELET_REFUSED = /dial tcp ([\w.-]+):10250: connect: connection refused/;
const WEBHOOK_KINDS = ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration'];
/** Caches lag, and so do clocks. */
const SLACK = 2 * MINUTE;
const RECENT = 10 * MINUTE;
/** A node stays Ready for this long after its kubelet has stopped. */
const NODE_GRACE = 50_000;

/** One message's claims, with the snapshot that judges them. */
export interface Claim {
  view: StoredView;
  snapshot: Snapshot;
  rule: Pick<RuleMeta, 'missing' | 'down'>;
  hitGroup: HitGroup;
  about: ObjectRef | undefined;
}

function missedIn({ rule, about, snapshot }: Omit<Claim, 'view'>, { values, message }: Hit): ObjectRef | undefined {
  const host = NO_SUCH_HOST.exec(message.text)?.[1];
  if (host) {
    const service = snapshot.resolve(host, snapshot.writerOf(message)?.namespace);
    return service?.kind === 'Service' && service.namespace ? service : undefined;
  }
  const [, resource = '', quoted] = NOT_FOUND.exec(message.text) ?? [];
  const kind = rule.missing ? (values[rule.missing.kind] ?? rule.missing.kind) : kindNamed(resource)?.kind;
  const name = rule.missing ? values[rule.missing.name] : quoted;
  if (!kind || !name) return undefined;
  const { cluster } = snapshot;
  if (isClusterWide(kind)) return refOf({ kind, name, cluster });
  // A Service is called from any namespace. All else is looked up in that of the object that needs it.
  if (kind === 'Service')
    return addressesIn(message.text)
      .map((address) => snapshot.resolve(address.host, undefined))
      .find((it) => it?.name === name && it.namespace);
  const namespace = values.namespace ?? about?.namespace;
  return namespace ? refOf({ kind, name, namespace, cluster }) : undefined;
}

/** An object that messages say does not exist, with the list that bears them out. */
export function absenceOf(claim: Omit<Claim, 'view'>): { missing: ObjectRef; listing: Listing } | undefined {
  for (const hit of claim.hitGroup.hits.toReversed()) {
    const missing = missedIn(claim, hit);
    const presence = missing && claim.snapshot.presence(missing);
    if (missing && presence?.is === 'absent') return { missing, listing: presence.listing };
  }
  return undefined;
}

function existsNow(claim: Claim): Verdict | undefined {
  const { view, snapshot, hitGroup } = claim;
  const foundFor = (hit: Hit): Resource | undefined => {
    const missing = missedIn(claim, hit);
    const object = missing && snapshot.find(missing);
    if (!object || object.health === 'failing' || textAt(object.body, 'metadata.deletionTimestamp')) return undefined;
    // A headless Service has a name in DNS only while one of its pods is ready.
    const isHeadless = textAt(object.body, 'spec.clusterIP') === 'None';
    if (isHeadless && !snapshot.podsOf(object).some(({ health }) => health === 'healthy')) return undefined;
    const age = snapshot.ageOf(object);
    const { time, age: messageAge, kind } = hit.message;
    const quiet = messageAge ?? (time && snapshot.collectedAt ? snapshot.collectedAt - time : null);
    // If it was missed long after it was made, it is not what was looked for, or the one who looked cannot see it.
    if (quiet === null)
      return kind === 'log' && object.kind === 'Service' && (age ?? Infinity) > RECENT ? undefined : object;
    return age !== null && quiet < RECENT && age - quiet > SLACK ? undefined : object;
  };
  const found = hitGroup.hits.map(foundFor);
  const object = found.at(-1);
  if (!object || found.includes(undefined)) return undefined;
  return contradicted(`${labelOf(object)} exists now.`, () => view.cite(object));
}

function webhookIsGone({ view, snapshot, hitGroup }: Claim): Verdict | undefined {
  const name = CALLS_WEBHOOK.exec(hitGroup.best.message.text)?.[1];
  if (!name) return undefined;
  const [listing, other] = WEBHOOK_KINDS.map((kind) => snapshot.listing(kind));
  const mayHaveIt = ({ partial, body }: Resource): boolean =>
    listAt(body, 'webhooks').some((it) => textAt(it, 'name') === name) || (partial && !('webhooks' in body));
  if (!listing || !other || WEBHOOK_KINDS.some((kind) => snapshot.objects(kind).some(mayHaveIt))) return undefined;
  return contradicted(`No webhook configuration has ${name} any more.`, () => view.citeListing(listing));
}

function apisAreGone({ view, snapshot, hitGroup }: Claim): Verdict | undefined {
  const apis = [...hitGroup.best.message.text.matchAll(UNDISCOVERED_API)];
  const names = apis.map(([, group, version]) => `${version}.${group}`);
  const listing = names.length > 0 && snapshot.listing('APIService');
  if (!listing || names.some((name) => snapshot.find({ kind: 'APIService', name }))) return undefined;
  return contradicted(`APIService ${names.join(', ')} no longer exists.`, () => view.citeListing(listing));
}

const readinessOf = perSnapshot((_, node: Resource) => conditionOf(node.body, 'Ready'));

const providersOf = perSnapshot((snapshot, component: Component) =>
  snapshot.objects('Pod').filter((pod) => provides(pod, component)),
);

/** Where pods were not listed, the runtime's own list shows that one has started after all. */
function hasStarted({ view, snapshot, hitGroup, about }: Claim): Verdict | undefined {
  if (about?.kind !== 'Pod' || snapshot.find(about) || !CANNOT_START.test(hitGroup.best.message.text)) return undefined;
  const containers = containersByPod(snapshot).get(about.name) ?? [];
  const name = /"StartContainer\\?" for \\?"([\w-]+)/.exec(hitGroup.best.message.text)?.[1];
  const started = containers.find(
    ({ resource: { body } }) =>
      textAt(body, 'state') === 'Running' &&
      textAt(body, 'attempt') === '0' &&
      (name ?? textAt(body, 'container')) === textAt(body, 'container'),
  );
  return started && contradicted(`A container of ${labelOf(about)} is running now.`, () => view.cite(started.resource));
}

function nodesAreReady({ view, snapshot, hitGroup, about }: Claim): Verdict | undefined {
  const named = new Set(
    hitGroup.hits.map(({ message }) => (about?.kind === 'Node' ? about.name : message.origin.node)),
  );
  const nodes = [...named].flatMap((name): readonly (Resource | undefined)[] => {
    if (name !== undefined) return [snapshot.find({ kind: 'Node', name })];
    // A machine that never became a node is not listed, and only its own logs tell of it.
    return hitGroup.spans.size === 0 ? snapshot.objects('Node') : [undefined];
  });
  const ready = nodes.map((node) => node && readinessOf(snapshot, node));
  const [[node], [condition]] = [nodes, ready];
  if (!node || !condition || !ready.every((it) => it?.status === 'True')) return undefined;
  const last = hitGroup.lastTime;
  const isFresh = last !== null && snapshot.collectedAt !== null && last > snapshot.collectedAt - NODE_GRACE;
  if (isFresh && (condition.since ?? 0) < last) return undefined;
  return contradicted(`${labelOf(node)} is Ready now.`, () => view.cite(node, [...condition.path, 'status']));
}

/** A stopped kubelet refuses connections, and its node turns Ready again when it is back. */
function kubeletsAreBack({ view, snapshot, hitGroup }: Claim): Verdict | undefined {
  const nodes = hitGroup.hits.map(({ message }) => {
    const host = KUBELET_REFUSED.exec(message.text)?.[1];
    const ref = host === undefined ? undefined : snapshot.resolve(host, undefined);
    const node = ref?.kind === 'Node' ? snapshot.find(ref) : undefined;
    const ready = node && conditionOf(node.body, 'Ready');
    return ready?.status === 'True' && (ready.since ?? 0) > (message.time ?? Infinity) ? node : undefined;
  });
  const [node] = nodes;
  if (!node || nodes.includes(undefined)) return undefined;
  return contradicted(`${labelOf(node)} became Ready after that.`, () => view.citeState(node));
}

/** An event does not always name who reported it. */
function memberIn({ kind, objects: [involved] }: Message): ObjectRef | undefined {
  return kind === 'event' && (involved?.kind === 'Pod' || involved?.kind === 'Node') ? involved : undefined;
}

function apiServed({ view, snapshot, hitGroup }: Claim, keepsComingBack: boolean): Verdict | undefined {
  // Only a healthy member of this cluster surely speaks of the API that answered.
  const writers = hitGroup.hits.map(({ message }) => snapshot.writerOf(message) ?? memberIn(message));
  const objects = writers.map((writer) => writer && snapshot.find(writer));
  const [object] = objects;
  // Logs are fetched through the API too, so one that fell silent long ago was not just collected early.
  const quiet = (snapshot.collectedAt ?? 0) - (hitGroup.lastTime ?? Infinity);
  const isDueAgain = keepsComingBack && !isOverdue(quiet, rhythmOf(hitGroup), RECENT);
  if (!object || isDueAgain || !objects.every((it) => it?.health === 'healthy')) return undefined;
  if ((hitGroup.lastTime ?? 0) > (snapshot.collectedAt ?? Infinity)) return undefined;
  return contradicted('The API server answered when this state was collected.', () => view.cite(object));
}

function providersAreReady({ view, snapshot }: Claim, component: Component): Verdict | undefined {
  const pods = providersOf(snapshot, component);
  const [pod] = pods;
  if (!pod || !pods.every(({ health }) => health === 'healthy')) return undefined;
  const field = conditionOf(pod.body, 'Ready')?.path.concat('status') ?? 'status.phase';
  return contradicted(`${labelOf(pod)} is ready now.`, () => view.cite(pod, field));
}

function isUp(claim: Claim, keepsComingBack: boolean): Verdict | undefined {
  switch (claim.rule.down) {
    case 'api-server':
    case 'etcd':
      return apiServed(claim, keepsComingBack);
    case 'cni':
    case 'kubelet':
    case 'runtime':
      return nodesAreReady(claim);
    case 'dns':
      return providersAreReady(claim, 'dns');
    // Their pods may be ready while they do no work, so only the log tells.
    case 'metrics':
    case 'scheduler':
    case undefined:
      return undefined;
  }
}

/** What the snapshot shows that could not be so if the failure were going on. */
export function contradictionOf(claim: Claim, keepsComingBack: boolean): Verdict | undefined {
  return (
    existsNow(claim) ??
    webhookIsGone(claim) ??
    apisAreGone(claim) ??
    hasStarted(claim) ??
    kubeletsAreBack(claim) ??
    isUp(claim, keepsComingBack)
  );
}
