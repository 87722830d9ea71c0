import {
  linksOf,
  numberAt,
  perSnapshot,
  textAt,
  type BundleView,
  type Evidence,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { appOf, inNamespace, isReady, specimenOf, type App } from './apps.ts';
import { names } from './failed-calls.ts';
import {
  announcedPorts,
  declaredPorts,
  declaresInEach,
  isAlone,
  isConfiguredFor,
  probedPorts,
  type PodPort,
} from './listening.ts';
import { onlyOne } from './near-names.ts';
import { endpointsOf, isHeadless, portsOf, selectedPods, type ServicePort } from './services.ts';
import { harmIn, isUsed, usersOf, type Harm, type Users } from './users.ts';

/** A port of a Service that leads to no port of its pods. */
export interface Mismatch {
  service: Resource;
  port: ServicePort;
  differsIn: 'number' | 'name' | 'protocol';
  app: App;
  /** What the pods have instead, and the one that the Service must mean. */
  offered: PodPort[];
  meant: PodPort | undefined;
  /** More than the declaration shows where the pods listen. */
  isSure: boolean;
  evidence: Evidence[];
  users: Users;
  harm: Harm | undefined;
}

const SIDE_PORT = /health|probe|metric|prom|admin|debug|ready|live/;
/** A declaration often omits `protocol: UDP`, which does no harm. */
const USUALLY_UDP = new Set([
  53, 67, 69, 123, 161, 162, 500, 514, 1812, 4500, 5060, 6831, 6832, 8125, 9125, 12_201, 51_820,
]);

/** For each pod, the ports that some Service sends to. */
const targetsIn = perSnapshot((snapshot, namespace: string | undefined) => {
  const targets = new Map<Resource, Set<unknown>>();
  for (const service of inNamespace(snapshot, 'Service', namespace)) {
    const own = portsOf(service).map(({ target }) => target);
    for (const pod of selectedPods(snapshot, service)) targets.set(pod, new Set([...(targets.get(pod) ?? []), ...own]));
  }
  return targets;
});

/** A table does not show the target, but the Endpoints of a Service with one port do. */
function withTargets(snapshot: Snapshot, service: Resource): ServicePort[] {
  const ports = portsOf(service);
  const { body } = snapshot.find({ kind: 'Endpoints', name: service.name, namespace: service.namespace }) ?? {};
  const shown = ports.length === 1 ? numberAt(body, 'subsets.0.ports.0.port') : undefined;
  return ports.map((it) => ({ ...it, target: it.target ?? shown })).filter(({ target }) => target !== undefined);
}

function mismatchesOf(bundle: BundleView, snapshot: Snapshot, service: Resource): Mismatch[] {
  const ready = selectedPods(snapshot, service).filter(isReady);
  const [pod] = ready;
  const app = pod && appOf(snapshot, pod);
  if (!pod || !app) return [];
  // One pod of each revision stands for the rest.
  const revisions = groupBy(ready, (it) => [textAt(linksOf(it), 'metadata.ownerReferences.0.name') ?? it.name]);
  const specimens = revisions.flatMap(([it]) => specimenOf({ ...(appOf(snapshot, it) ?? app), pods: [it] }) ?? []);
  const [specimen] = specimens;
  if (!specimen || specimens.length < revisions.length) return [];
  const [declared, probed] = [declaredPorts(specimen), probedPorts(specimen)];
  const everyDeclared = specimens.flatMap(declaredPorts);
  const ports = withTargets(snapshot, service);
  const isTarget = ({ port, name }: PodPort, target: unknown): boolean => port === target || name === target;

  return ports.flatMap((port): Mismatch[] => {
    const { target, protocol } = port;
    const hit = everyDeclared.filter((it) => isTarget(it, target));
    const answers = specimens.flatMap(probedPorts).filter((it) => it.port === (hit[0]?.port ?? target));
    if ([...hit, ...answers].some((it) => it.protocol === protocol)) return [];
    const differsIn = hit.length + answers.length > 0 ? 'protocol' : typeof target === 'string' ? 'name' : 'number';
    if (differsIn === 'protocol' && ports.some((it) => it !== port && it.target === target)) return [];
    // Callers of a headless Service choose the port themselves.
    if (isHeadless(service) && differsIn !== 'name') return [];
    if (typeof target === 'number' && differsIn === 'number' && specimens.some((it) => isConfiguredFor(it, target)))
      return [];
    // Older versions of `describe` print no names of ports, and then only the endpoints tell.
    const showsNames = !specimen.partial || declared.some(({ name }) => name);
    if (differsIn === 'name' && !showsNames && endpointsOf(snapshot, service)?.hasReady !== false) return [];

    const announced = announcedPorts(bundle, snapshot, pod);
    if (differsIn === 'number' && announced.has(Number(target))) return [];
    const logged = [...announced.keys()].map((it): PodPort => ({
      port: it,
      protocol: 'TCP',
      name: undefined,
      path: [],
    }));
    const offered =
      differsIn === 'protocol'
        ? [...hit, ...answers].slice(0, 1)
        : ([declared, logged, probed].find((it) => it.length > 0) ?? []);
    const taken =
      ports.length === 1 && service.name === app.ref.name
        ? []
        : [...(targetsIn(snapshot, service.namespace).get(pod) ?? [])];
    const free = offered.filter((it) => differsIn === 'protocol' || !taken.some((other) => isTarget(it, other)));
    const all = usersOf(bundle, snapshot, service);
    const users = { ...all, failed: all.failed.filter((it) => ports.length === 1 || names(it, service, port.port)) };
    const harm = harmIn(bundle, users.failed);
    const meant = onlyOne(
      free,
      (it) => differsIn === 'protocol' || it.port === port.port || (it.name !== undefined && it.name === port.name),
      (it) => (ports.length === 1 || harm !== undefined) && !SIDE_PORT.test(`${it.name} ${port.name}`),
    );
    const probe = probed.find((it) => it.port === meant?.port);
    const line = announced.get(meant?.port ?? 0);

    if (differsIn === 'protocol' && !harm && (USUALLY_UDP.has(meant?.port ?? 0) || /udp/.test(port.name ?? '')))
      return [];
    // A probe or a log alone may tell of a port that serves nothing else, and another container may listen unseen.
    const isWhole =
      offered === declared ? declaresInEach(specimen) : offered === logged && isAlone(specimen) && isUsed(users);
    const isKnown = meant !== undefined && (differsIn !== 'number' || isWhole || meant.port === port.port);
    if (!isKnown && !(harm && offered.length > 0) && !(differsIn === 'name' && isUsed(users) && ports.length === 1))
      return [];
    const evidence = [
      ...(meant ? [meant] : offered.slice(0, 2))
        .filter(({ path }) => path.length > 0)
        .map(({ path }) => bundle.cite(specimen, path)),
      ...(probe ? [bundle.cite(specimen, probe.path)] : []),
      ...(line ? [bundle.quote(line)] : []),
    ];
    const isSure = differsIn === 'name' || (isKnown && (probe ?? line) !== undefined);
    if (!isSure && !isUsed(users)) return [];
    return [{ service, port, differsIn, app, offered, meant, isSure, evidence, users, harm }];
  });
}

const known = new WeakMap<Snapshot, Mismatch[]>();

export function portMismatches(bundle: BundleView): Mismatch[] {
  return bundle.snapshots().flatMap((snapshot) => {
    const all = known.get(snapshot) ?? snapshot.objects('Service').flatMap((it) => mismatchesOf(bundle, snapshot, it));
    known.set(snapshot, all);
    return all;
  });
}
