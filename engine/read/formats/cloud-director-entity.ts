import { type FieldPath, isObject, type Json, listAt, textAt, valueAt } from '../../model/index.ts';
import type { DocumentReader } from '../reader.ts';
import { capiResources, entityResource, isEntity, openJson, withCapiObjects } from './cloud-director/entity.ts';

/** Where an entity may sit: alone, in an API reply, in a page of replies, or among `terraform output -json` values. */
function candidates(root: Json): FieldPath[] {
  if (Array.isArray(root)) return root.flatMap((_, index) => [[index], [index, 'entity']]);
  if (!isObject(root)) return [];
  const outputs = Object.keys(root).filter((key) => valueAt(root, [key, 'sensitive']) !== undefined);
  return [
    [],
    ['entity'],
    ...listAt(root, 'values').map((_, index) => ['values', index, 'entity']),
    ...outputs.map((key) => [key, 'value']),
  ];
}

export default {
  type: 'document',
  read(document, context) {
    const root = openJson(document.value) ?? null;
    const resources = candidates(root).flatMap((path) => {
      const found = openJson(valueAt(root, path));
      if (!isEntity(found)) return [];
      const lineOf = (field: FieldPath): number => document.lineOf([...path, ...field]);
      const line = path.length === 0 ? document.line : lineOf([]);
      const entityType = path.at(-1) === 'entity' ? textAt(root, [...path.slice(0, -1), 'entityType']) : undefined;
      const entity = { ...withCapiObjects(found, line, context), ...(entityType ? { entityType } : {}) };
      const place = { line, endLine: document.endLine, lineOf, holders: [] };
      return [entityResource(entity, place), ...capiResources(entity, place)];
    });
    return resources.length > 0 ? resources : null;
  },
} satisfies DocumentReader;
