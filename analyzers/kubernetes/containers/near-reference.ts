import {
  objectAt,
  podSpecOf,
  textAt,
  type Edge,
  type Json,
  type JsonObject,
  type StepSource,
} from '../../../engine/model/index.ts';
import { onRoute, changePodTemplate } from '../shared/steps.ts';
import { isMistyped, onlyOne } from '../traffic/near-names.ts';

/** The lists of a pod spec that a patch merges by the names of their items. It replaces any other whole. */
const MERGED_BY_NAME = new Set<unknown>(['containers', 'initContainers', 'volumes', 'env']);

const plain = (name: string): string => name.toLowerCase().replace(/[-_.]/g, '');

/** The one name that differs from a wrong one only in its case, its separators or a slip of the hand. */
export const nearName = (wrong: string, names: string[]): string | undefined =>
  onlyOne(
    names,
    (it) => plain(it) === plain(wrong),
    (it) => isMistyped(it, wrong),
  );

/** A patch for the pod spec that makes an edge name another object or, where `isKey`, another key. */
function repointed({ source: { resource, field } }: Edge, meant: string, isKey: boolean): JsonObject | undefined {
  const path = isKey ? [...field.slice(0, -1), 'key'] : field;
  const start = podSpecOf(resource)?.path.length ?? path.length;
  if (textAt(resource.body, path) === undefined) return undefined;
  let patch: Json = meant;
  for (const [at, part] of [...path.entries()].slice(start).reverse()) {
    if (typeof part === 'string') patch = { [part]: patch };
    else if (!MERGED_BY_NAME.has(path[at - 1])) return undefined;
    else patch = [{ name: textAt(resource.body, [...path.slice(0, at + 1), 'name']) ?? '', ...objectAt(patch, '') }];
  }
  return objectAt(patch, '');
}

/** Steps for a reference that is a near miss of `meant`. None where no patch can correct it. */
export function repointSteps(edge: Edge, kind: string, meant: string, isKey: boolean): StepSource[] | undefined {
  const patch = repointed(edge, meant, isKey);
  if (!patch) return undefined;
  const what = isKey ? 'the key {{meant}}' : `${edge.to.kind} {{meant}}`;
  return [
    ...onRoute('The reference is misspelt', changePodTemplate(kind, `If ${what} is the intended one, use it.`, patch)),
    ...onRoute('The reference is right', [
      {
        text: `Create the ${isKey ? 'key' : edge.to.kind} under the name that the pod asks for. It then starts automatically.`,
        byHand: 'the bundle does not show what it should contain.',
        runOn: 'cluster',
        risk: 'changes',
      },
      { use: 'await-workload' },
    ]),
  ];
}
