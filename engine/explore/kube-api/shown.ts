import { type JsonObject, objectAt, type Resource, textAt } from '../../model/index.ts';
import type { ServedCluster } from './cluster.ts';
import { eventIn } from './events.ts';
import { fitFor } from './for-kubectl.ts';
import { apiVersionOf, type ServedKind } from './kinds.ts';
import { maskObject } from './masking.ts';
import { shownFields } from './partial.ts';
import type { ApiRequest } from './request.ts';

/** What a request for objects of one kind works with. */
export interface Scope {
  request: ApiRequest;
  cluster: ServedCluster;
  kind: ServedKind;
  /** Undefined for all, and for a kind that has none. */
  namespace: string | undefined;
  /** Set where an older version is asked for by the name of today's. */
  apiVersion?: string;
}

/** An object as it is served. `object` is from `wholeOf`. */
export function shownObject({ request, cluster, kind, apiVersion }: Scope, object: Resource): JsonObject {
  const isEvent = kind.isBuiltIn && kind.kind === 'Event';
  const fields = shownFields(object);
  const body = maskObject(kind.kind, isEvent ? eventIn(kind.group, fields) : fields, cluster.store.masker());
  body.apiVersion = apiVersion ?? textAt(body, 'apiVersion') ?? apiVersionOf(kind);
  body.kind = kind.kind;
  Object.assign(objectAt(body, 'metadata'), { name: object.name, namespace: object.namespace });
  fitFor(request, cluster, kind, object, body);
  return body;
}

/** `isBrief` leaves out what a table's reader has no use for, and what costs most to mask. */
export function shownMetadata({ cluster, kind }: Scope, object: Resource, isBrief: boolean): JsonObject {
  const all = objectAt(shownFields(object), 'metadata');
  const { annotations: _, managedFields: __, ownerReferences: ___, ...brief } = all;
  const masked = maskObject(kind.kind, { metadata: isBrief ? brief : all }, cluster.store.masker());
  const metadata = { ...objectAt(masked, 'metadata'), name: object.name, namespace: object.namespace };
  return { kind: 'PartialObjectMetadata', apiVersion: 'meta.k8s.io/v1', metadata };
}
