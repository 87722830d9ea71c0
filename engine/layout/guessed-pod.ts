import type { Origin, Resource } from '../model/index.ts';
import { containersOf, type KnownObjects } from './known-objects.ts';
import type { PathParts } from './layout.ts';

/** Kubernetes makes up suffixes from these, so that they spell no word. */
const RANDOM = '[bcdfghjklmnpqrstvwxz2-9]';
const GENERATED = new RegExp(`[a-z]-(?:[a-z0-9]{8,10}-)?(?!\\d+$)${RANDOM}{5}$`);
const OF_DEPLOYMENT = new RegExp(
  `^(?<pod>[a-z].*-${RANDOM}{8,10}-${RANDOM}{5})(?:[-.](?<container>[a-z][a-z0-9-]*))?$`,
);
const STATIC = /^(?:etcd|kube-apiserver|kube-scheduler|kube-controller-manager)-./;
const USUAL_NAMESPACE =
  /^(?:[a-z0-9-]+-system|(?:vmware-system|openshift|svc-[a-z-]+-domain)-[a-z0-9-]+|default|cert-manager|ingress-nginx|kube-flannel|tigera-operator)$/;

export const isGeneratedName = (name: string): boolean => GENERATED.test(name);

function hasContainer(pod: Resource, name: string): boolean {
  const containers = containersOf(pod);
  return containers.length === 0 || containers.includes(name);
}

/** Whose log a file is when only a person's choice of folder or file name says so. Null unless that is borne out. */
export function guessedPod(parts: PathParts, isFolder: boolean, known: KnownObjects, cluster?: string): Origin | null {
  const { maybeNamespace: folder = '', maybePod = '' } = parts;
  const namespace = known.hasNamespace(folder) || USUAL_NAMESPACE.test(folder) ? folder : undefined;
  const split = isFolder ? undefined : OF_DEPLOYMENT.exec(maybePod)?.groups;
  const name = split?.pod ?? maybePod;
  const container = split?.container ?? parts.container;

  const pod = known.pod(name, namespace, cluster);
  if (pod) {
    const fits = container !== undefined && hasContainer(pod, container);
    return { namespace: pod.namespace ?? namespace, pod: name, container: fits ? container : undefined };
  }
  // Machines have generated names too, so outside a namespace's folder only a Deployment's pod can be told.
  const looksLikePod = namespace ? GENERATED.test(name) || (isFolder && STATIC.test(name)) : OF_DEPLOYMENT.test(name);
  return looksLikePod && !known.node(name) ? { namespace, pod: name, container } : null;
}
