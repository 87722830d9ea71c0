import { type FieldPath, isObject, type JsonObject, listAt, textAt, toPath, valueAt } from './json.ts';
import { linksOf } from './links.ts';
import type { Resource } from './resource.ts';

/** A part of a resource's body, with the path by which to cite it. */
export interface Part {
  value: JsonObject;
  path: FieldPath;
}

export function partsAt(root: Part, field: string): Part[] {
  return listAt(root.value, field).flatMap((value, index) =>
    isObject(value) ? [{ value, path: [...root.path, ...toPath(field), index] }] : [],
  );
}

export const wholeOf = ({ body }: Resource): Part => ({ value: body, path: [] });

/** A pod that has ended holds no place on its node, and no address. */
export function hasEnded(pod: Resource): boolean {
  return /^(?:Succeeded|Failed)$/.test(textAt(linksOf(pod), 'status.phase') ?? '');
}

/** The spec of a pod, or of a workload's pod template. */
export function podSpecOf({ kind, body }: Resource): Part | undefined {
  const path = toPath(
    kind === 'Pod' ? 'spec' : kind === 'CronJob' ? 'spec.jobTemplate.spec.template.spec' : 'spec.template.spec',
  );
  const value = valueAt(body, path);
  return isObject(value) ? { value, path } : undefined;
}

/** Init containers first. */
export function containersOf(object: Resource): Part[] {
  const spec = podSpecOf(object);
  return spec ? [...partsAt(spec, 'initContainers'), ...partsAt(spec, 'containers')] : [];
}
