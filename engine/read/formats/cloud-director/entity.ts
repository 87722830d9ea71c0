import { type Holder, isObject, type Json, type JsonObject, jsonOf, objectAt, textAt } from '../../../model/index.ts';
import type { LineOf, ReadContext, ReadResource } from '../../reader.ts';
import { groupOf } from '../../structure/kinds.ts';

const ENTITY_KIND = 'CAPVCDCluster';
const MAX_ENCODINGS = 3;

/** JSON held in a string, however often it was encoded. Anything else comes back as it is. */
export function openJson(value: Json | undefined): Json | undefined {
  let opened = value;
  for (let round = 0; round < MAX_ENCODINGS && typeof opened === 'string' && /^\s*["{]/.test(opened); round++) {
    opened = jsonOf(opened);
  }
  return isObject(opened) ? opened : value;
}

export function isEntity(value: Json | undefined): value is JsonObject {
  return textAt(value, 'kind') === ENTITY_KIND;
}

/**
 * Adds the documents of `spec.capiYaml` as `spec.capiObjects`. Equal resources are stored once, so this list is the
 * only record of which objects belong to which copy of an entity.
 */
export function withCapiObjects(entity: JsonObject, line: number, context: ReadContext): JsonObject {
  const text = textAt(entity, 'spec.capiYaml');
  if (text === undefined) return entity;
  const capiObjects = context
    .openNested(text, line, 'The capiYaml of a cluster')
    .map(({ value }) => value)
    .filter(isObject);
  return { ...entity, spec: { ...objectAt(entity, 'spec'), capiObjects } };
}

export interface EntityPlace {
  line: number;
  endLine: number;
  lineOf: LineOf;
  holders: Holder[];
}

const nameOf = (entity: JsonObject): string => textAt(entity, 'metadata.name') ?? textAt(entity, 'name') ?? 'unnamed';

export function entityResource(entity: JsonObject, { holders, ...position }: EntityPlace): ReadResource {
  const phase = textAt(entity, 'status.vcdKe.state');
  const org = textAt(entity, 'metadata.orgName');
  return {
    group: 'capvcd.vmware.com',
    kind: ENTITY_KIND,
    name: nameOf(entity),
    ...(org ? { namespace: org } : {}),
    body: phase === undefined ? entity : { ...entity, status: { ...objectAt(entity, 'status'), phase } },
    partial: false,
    ...(holders.length > 0 ? { holders } : {}),
    ...position,
  };
}

/** The Kubernetes objects that an opened entity declares. */
export function capiResources(entity: JsonObject, place: EntityPlace): ReadResource[] {
  const objects = objectAt(entity, 'spec').capiObjects;
  if (!Array.isArray(objects) || objects.length === 0) return [];
  const line = place.lineOf(['spec', 'capiYaml']);
  const holders = [...place.holders, { kind: ENTITY_KIND, name: nameOf(entity), field: 'spec.capiYaml' }];
  return objects.filter(isObject).flatMap((body) => {
    const kind = textAt(body, 'kind');
    const name = textAt(body, 'metadata.name');
    if (!kind || !name) return [];
    const namespace = textAt(body, 'metadata.namespace');
    const group = groupOf(textAt(body, 'apiVersion') ?? '');
    const position = { line, endLine: line, lineOf: () => line };
    return [{ group, kind, name, ...(namespace ? { namespace } : {}), body, partial: false, holders, ...position }];
  });
}
