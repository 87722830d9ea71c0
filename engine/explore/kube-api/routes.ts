import type { ServedCluster } from './cluster.ts';
import { discover, versionInfo } from './discovery.ts';
import { apiVersionOf, resourceOf } from './kinds.ts';
import { podLog } from './logs/answer.ts';
import { getObject, listObjects, watchObjects } from './objects.ts';
import { type Answer, ApiError, type ApiRequest, flagIn } from './request.ts';
import { READ_ONLY, REVIEWS } from './reviews.ts';
import type { Scope } from './shown.ts';

const NEEDS_A_CLUSTER = /^(?:exec|attach|portforward|proxy)$/;
/** Their earlier versions have the fields that `describe` reads, and kubectl now asks only for the last. */
const SAME_IN_ALL_VERSIONS = /^(?:CronJob|PodDisruptionBudget|EndpointSlice|CertificateSigningRequest|Lease)$/;

const nothingHere = (): ApiError =>
  new ApiError(404, 'the server could not find the requested resource in this bundle');

function objectsAt(
  request: ApiRequest,
  cluster: ServedCluster,
  group: string,
  path: string[],
): Answer | Promise<Answer> {
  const [version, ...below] = path;
  const isWatch = below[0] === 'watch' || flagIn(request, 'watch');
  if (below[0] === 'watch') below.shift();
  const isInNamespace = below[0] === 'namespaces' && below.length > 2 && below[2] !== 'status';
  const namespace = isInNamespace ? below[1] : undefined;
  const [plural, name, subresource, ...more] = below.slice(isInNamespace ? 2 : 0);
  if (NEEDS_A_CLUSTER.test(subresource ?? '')) throw new ApiError(403, `${READ_ONLY}, and nothing runs in it`);

  const kind = cluster.kinds.find((it) => it.group === group && it.plural === plural);
  if (!kind || more.length > 0 || (isInNamespace && !kind.namespaced)) throw nothingHere();
  const scope: Scope = { request, cluster, kind, namespace };
  if (version !== kind.version) {
    if (!kind.isBuiltIn || !SAME_IN_ALL_VERSIONS.test(kind.kind) || version !== 'v1')
      throw new ApiError(404, `this bundle has ${resourceOf(kind)} only as ${apiVersionOf(kind)}`);
    scope.apiVersion = apiVersionOf({ ...kind, version });
  }
  if (name !== undefined && kind.namespaced && !isInNamespace) throw nothingHere();
  if (name !== undefined && subresource === 'log' && kind.isBuiltIn && kind.kind === 'Pod') return podLog(scope, name);
  if (subresource !== undefined && subresource !== 'status') throw nothingHere();
  if (isWatch) return watchObjects(scope, name);
  return name === undefined ? listObjects(scope) : getObject(scope, name);
}

/** `readBody` is called only for a review. */
export async function route(
  request: ApiRequest,
  cluster: ServedCluster,
  readBody: () => Promise<Buffer>,
): Promise<Answer> {
  const { method, path } = request;
  const [root = '', ...rest] = path;
  const review = REVIEWS.find(({ apiVersion, plural }) => path.join('/') === `apis/${apiVersion}/${plural}`);
  if (review && method === 'POST') {
    const { kind, apiVersion } = review;
    return { code: 201, json: { kind, apiVersion, metadata: {}, ...review.answer(cluster, await readBody()) } };
  }
  if (method !== 'GET' && method !== 'HEAD') throw new ApiError(403, READ_ONLY);
  if (root === 'version') return { json: versionInfo(cluster, request) };
  if (/^(?:healthz|livez|readyz)$/.test(root)) {
    request.warnings.add("this is Bundlescope's own health, not that of the cluster");
    return { type: 'text/plain', parts: ['ok'] };
  }
  if (root === 'openapi' && rest.length === 1) {
    // Empty, and no error, so that `apply` goes on to the write and is told why that is refused.
    request.warnings.add('a bundle has no API schemas');
    return rest[0] === 'v2' ? { type: 'application/octet-stream', parts: [] } : { json: { paths: {} } };
  }
  if (root !== 'api' && root !== 'apis') throw nothingHere();
  const [group = '', ...versioned] = root === 'api' ? ['', ...rest] : rest;
  if (versioned.length > 1) return objectsAt(request, cluster, group, versioned);
  const json = discover(cluster, path);
  if (!json) throw nothingHere();
  return { json };
}
