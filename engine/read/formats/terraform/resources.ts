import {
  type FieldPath,
  isObject,
  type Json,
  type JsonObject,
  listAt,
  textAt,
  toPath,
  valueAt,
} from '../../../model/index.ts';
import type { LineOf, ReadContext, ReadResource } from '../../reader.ts';
import {
  capiResources,
  type EntityPlace,
  entityResource,
  isEntity,
  openJson,
  withCapiObjects,
} from '../cloud-director/entity.ts';

export const GROUP = 'terraform.io';

interface Position {
  line: number;
  endLine: number;
  lineOf: LineOf;
}

/** The position of one part of a document. */
export function within(whole: Position, path: FieldPath): Position {
  const lineOf: LineOf = (field) => whole.lineOf([...path, ...field]);
  return { line: lineOf([]), endLine: whole.endLine, lineOf };
}

/** Opens the JSON that a Cloud Director entity resource keeps in strings. */
function openAttributes(attributes: Json | undefined, line: number, context: ReadContext): Json {
  if (!isObject(attributes)) return null;
  const opened = { ...attributes };
  for (const field of ['input_entity', 'computed_entity']) {
    const entity = openJson(attributes[field]);
    if (isObject(entity)) opened[field] = withCapiObjects(entity, line, context);
  }
  return opened;
}

/** One entity, as Cloud Director last showed it, and its objects as they are about to be. */
function nestedResources(holder: ReadResource, liveFirst: string[], plannedFirst: string[]): ReadResource[] {
  const first = (fields: string[]): [JsonObject, EntityPlace] | undefined => {
    for (const field of fields) {
      const entity = valueAt(holder.body, field);
      if (!isEntity(entity)) continue;
      const holders = [{ kind: holder.kind, name: holder.name, field }];
      return [entity, { ...within(holder, toPath(field)), holders }];
    }
    return undefined;
  };
  const live = first(liveFirst);
  const planned = first(plannedFirst);
  return [...(live ? [entityResource(...live)] : []), ...(planned ? capiResources(...planned) : [])];
}

/** `body` is shaped as `terraform show -json` gives a resource: `address`, `mode`, `type` and `values`. */
export function stateResources(body: JsonObject, position: Position, context: ReadContext): ReadResource[] {
  const resource: ReadResource = {
    group: GROUP,
    kind: 'TerraformResource',
    name: textAt(body, 'address') ?? '',
    body: { ...body, values: openAttributes(body.values, position.line, context) },
    partial: false,
    ...position,
  };
  const fields = ['values.computed_entity', 'values.input_entity'];
  return [resource, ...nestedResources(resource, fields, fields)];
}

/** `body` is shaped as an item of a plan's `resource_changes`. */
export function changeResources(
  body: JsonObject,
  position: Position,
  context: ReadContext,
  partial: boolean,
): ReadResource[] {
  const open = (side: string): Json => openAttributes(valueAt(body, ['change', side]), position.line, context);
  const change = { ...(isObject(body.change) ? body.change : {}), before: open('before'), after: open('after') };
  const resource: ReadResource = {
    group: GROUP,
    kind: 'TerraformChange',
    name: textAt(body, 'address') ?? '',
    body: { ...body, change },
    partial,
    ...position,
  };
  const [live, planned] = ['change.before.computed_entity', 'change.after.input_entity'];
  return [resource, ...nestedResources(resource, [live, planned], [planned, live])];
}

/** The resources of a `values` object, through every child module. */
export function moduleResources(root: Json, path: FieldPath, whole: Position, context: ReadContext): ReadResource[] {
  const own = listAt(root, [...path, 'resources']).flatMap((body, index) =>
    isObject(body) && textAt(body, 'address')
      ? stateResources(body, within(whole, [...path, 'resources', index]), context)
      : [],
  );
  const children = listAt(root, [...path, 'child_modules']).flatMap((_, index) =>
    moduleResources(root, [...path, 'child_modules', index], whole, context),
  );
  return [...own, ...children];
}

/** Named after its file, since variables have no name of their own. The body maps each variable to its value. */
export function variablesResource(body: JsonObject, position: Position, context: ReadContext): ReadResource {
  const { line, endLine, lineOf } = position;
  return { group: GROUP, kind: 'TerraformVariables', name: context.path, body, partial: false, line, endLine, lineOf };
}
