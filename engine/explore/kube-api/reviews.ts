// Clients ask what they may do before they offer it. These are posted, but change nothing.
import { type JsonObject, jsonOf, objectAt, textAt } from '../../model/index.ts';
import type { ServedCluster } from './cluster.ts';
import { isCollected, notCollected } from './coverage.ts';
import { fieldsOf, specIn } from './protobuf.ts';
import { ApiError } from './request.ts';

export const READ_ONLY = 'this is a support bundle, not a live cluster: it can only be read';
export const USER = 'bundlescope-read-only';
export const READ_VERBS = ['get', 'list', 'watch'];
/** In the order of their numbers. */
const RESOURCE_ATTRIBUTES = ['namespace', 'verb', 'group', 'version', 'resource', 'subresource', 'name'];

interface Review {
  apiVersion: string;
  kind: string;
  plural: string;
  answer(cluster: ServedCluster, body: Buffer): JsonObject;
}

function accessSpecIn(body: Buffer): JsonObject {
  const spec = specIn(body);
  const named = (message: Buffer | undefined, names: string[]): JsonObject | undefined =>
    message &&
    Object.fromEntries(
      names.map((name, at) => [
        name,
        fieldsOf(message)
          .get(at + 1)
          ?.toString(),
      ]),
    );
  if (spec)
    return {
      resourceAttributes: named(spec.get(1), RESOURCE_ATTRIBUTES),
      nonResourceAttributes: named(spec.get(2), ['path', 'verb']),
    };
  const review = jsonOf(body.toString());
  if (review === undefined) throw new ApiError(400, 'the body is not valid JSON');
  return objectAt(review, 'spec');
}

function refusalOf(cluster: ServedCluster, spec: JsonObject): string | undefined {
  if (spec.nonResourceAttributes) return textAt(spec, 'nonResourceAttributes.verb') === 'get' ? undefined : READ_ONLY;
  const asked = (name: string): string => textAt(spec, ['resourceAttributes', name]) ?? '';
  const [resource, subresource = asked('subresource')] = asked('resource').split('/');
  if (asked('verb') === 'create' && REVIEWS.some(({ plural }) => plural === resource)) return undefined;
  if (!READ_VERBS.includes(asked('verb')) || !/^(?:log|status|)$/.test(subresource)) return READ_ONLY;
  if (resource === '*' || subresource === 'log') return undefined;
  const named = cluster.kinds.filter(({ plural }) => plural === resource);
  const kind =
    named.find(({ group }) => group === asked('group')) ?? (/^\*?$/.test(asked('group')) ? named[0] : undefined);
  if (!kind) return 'this bundle has no such kind';
  return isCollected(cluster, kind) ? undefined : notCollected(kind);
}

function rulesOf(cluster: ServedCluster): JsonObject {
  const reads = cluster.kinds
    .filter((kind) => isCollected(cluster, kind))
    .map(({ group, plural }) => ({ verbs: READ_VERBS, apiGroups: [group], resources: [plural] }));
  const reviews = REVIEWS.map(({ apiVersion, plural }) => ({
    verbs: ['create'],
    apiGroups: apiVersion.split('/', 1),
    resources: [plural],
  }));
  return {
    resourceRules: [...reads, { verbs: ['get'], apiGroups: [''], resources: ['pods/log'] }, ...reviews],
    nonResourceRules: [{ verbs: ['get'], nonResourceURLs: ['*'] }],
    incomplete: false,
  };
}

export const REVIEWS: Review[] = [
  {
    apiVersion: 'authentication.k8s.io/v1',
    kind: 'SelfSubjectReview',
    plural: 'selfsubjectreviews',
    answer: () => ({ status: { userInfo: { username: USER } } }),
  },
  {
    apiVersion: 'authorization.k8s.io/v1',
    kind: 'SelfSubjectAccessReview',
    plural: 'selfsubjectaccessreviews',
    answer(cluster, body) {
      const spec = accessSpecIn(body);
      const reason = refusalOf(cluster, spec);
      return { spec, status: reason ? { allowed: false, denied: true, reason } : { allowed: true } };
    },
  },
  {
    apiVersion: 'authorization.k8s.io/v1',
    kind: 'SelfSubjectRulesReview',
    plural: 'selfsubjectrulesreviews',
    answer: (cluster) => ({ spec: {}, status: rulesOf(cluster) }),
  },
];
