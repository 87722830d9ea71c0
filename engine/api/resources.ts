import type {
  ListedKind,
  OwnershipNode,
  ResourceDetail,
  ResourceList,
  ResourceQuery,
} from '../explore/resources/types.ts';
import type { ObjectRef } from '../model/index.ts';
import type { Sliced } from '../workers/slices.ts';

export interface ResourcesApi {
  listKinds(input: { bundle: string }): ListedKind[];
  listResources(input: ResourceQuery & { bundle: string }): Sliced<ResourceList>;
  /** `id` chooses among namesakes. Null when the bundle has no such resource. */
  getResource(input: ObjectRef & { bundle: string; id?: number }): ResourceDetail | null;
  getOwnership(input: { bundle: string }): Sliced<OwnershipNode[]>;
}
