import { isObject, type JsonObject } from './json.ts';
import type { Resource } from './resource.ts';

/**
 * The part of a body by which objects are related: owners, labels, version, node and address. A large cluster's edges need it
 * of every pod, and the rest of only a few.
 */
export function linksIn({ metadata, spec, status }: JsonObject): JsonObject {
  return {
    metadata: isObject(metadata)
      ? {
          labels: metadata.labels,
          ownerReferences: metadata.ownerReferences,
          resourceVersion: metadata.resourceVersion,
        }
      : undefined,
    spec: isObject(spec) ? { nodeName: spec.nodeName } : undefined,
    status: isObject(status) ? { nodeRef: status.nodeRef, phase: status.phase, podIP: status.podIP } : undefined,
  };
}

/** At least those fields of a resource's body, without loading it where that can be spared. */
export function linksOf(resource: Resource | undefined): JsonObject | undefined {
  return resource?.links ?? resource?.body;
}
