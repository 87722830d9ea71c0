import { type BundleContent, type LogSource, type Resource, textAt } from '../model/index.ts';

/** Tells on which host a command was run that showed a unit or a container. */
export function hostFinder(
  logs: readonly LogSource[],
  objects: Pick<BundleContent, 'find'>,
): (resource: Resource) => string | undefined {
  const nodes = new Map(logs.map(({ file, origin }) => [file, origin.node]));
  return ({ file, body }) =>
    nodes.get(file) ?? textAt(body, 'host') ?? file.split('/').findLast((name) => objects.find({ kind: 'Node', name }));
}
