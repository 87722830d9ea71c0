import { type FieldPath, isObject, type Json, listAt, textAt, valueAt } from '../../model/index.ts';
import type { DocumentReader, ParsedDocument, ReadContext, ReadResource } from '../reader.ts';
import { moduleResources, stateResources, within } from './terraform/resources.ts';

function addressOf(resource: Json, instance: Json): string {
  const key = valueAt(instance, 'index_key');
  const mode = textAt(resource, 'mode') === 'data' ? 'data' : undefined;
  const parts = [textAt(resource, 'module'), mode, textAt(resource, 'type'), textAt(resource, 'name')];
  return parts.filter(Boolean).join('.') + (key === undefined || key === null ? '' : `[${JSON.stringify(key)}]`);
}

function readStateFile(document: ParsedDocument, context: ReadContext): ReadResource[] {
  const serial = valueAt(document.value, 'serial');
  return listAt(document.value, 'resources').flatMap((resource, resourceIndex) =>
    listAt(resource, 'instances').flatMap((instance, index) => {
      if (!isObject(resource) || !isObject(instance) || instance.deposed) return [];
      const position = within(document, ['resources', resourceIndex, 'instances', index]);
      const lineOf = (path: FieldPath): number =>
        position.lineOf(path[0] === 'values' ? ['attributes', ...path.slice(1)] : path);
      const { mode, type, name } = resource;
      const body = { address: addressOf(resource, instance), mode, type, name, serial, values: instance.attributes };
      return stateResources(body, { ...position, lineOf }, context);
    }),
  );
}

/** A state file, or a state as `terraform show -json` prints it. */
export default {
  type: 'document',
  read(document, context) {
    const { value } = document;
    if (!isObject(value)) return null;
    if (value.lineage !== undefined && value.serial !== undefined && Array.isArray(value.resources)) {
      return readStateFile(document, context);
    }
    if (value.format_version === undefined || valueAt(value, 'values.root_module') === undefined) return null;
    return moduleResources(value, ['values', 'root_module'], document, context);
  },
} satisfies DocumentReader;
