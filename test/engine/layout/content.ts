import { newest } from '../../../engine/layout/collection-time.ts';
import type { SurveyedContent } from '../../../engine/layout/paths.ts';
import { newestTimeIn } from '../../../engine/match/resource-messages.ts';
import { type JsonObject, type Resource, sameObject } from '../../../engine/model/index.ts';
import { TextBlock } from '../../../engine/read/text/text-block.ts';

/** `name` may be `namespace/name`, and `kind` may be `Kind.group`. */
export function resource(kind: string, name: string, body: JsonObject = {}): Resource {
  const [ownKind = '', ...group] = kind.split('.');
  const [ownName = '', namespace] = name.split('/').reverse();
  const place = { id: 0, file: 'objects.yaml', line: 1, endLine: 1 };
  return {
    ...place,
    kind: ownKind,
    group: group.join('.'),
    name: ownName,
    namespace,
    body,
    partial: false,
    health: 'unknown',
  };
}

/** Files by path. A text of `-> path` makes a link. */
export function contentOf(texts: Record<string, string>, resources: Resource[] = []): SurveyedContent {
  const paths = Object.keys(texts);
  const targetOf = (path: string) => (texts[path]?.startsWith('-> ') ? texts[path].slice(3) : path);
  const linesOf = (path: string) => texts[targetOf(path)]?.split('\n') ?? [];
  const files = paths.map((path, id) => {
    const sameAs = targetOf(path) === path ? null : paths.indexOf(targetOf(path));
    return { id, path, size: texts[path]!.length, lines: linesOf(path).length, binary: false, sameAs };
  });
  return {
    files: () => files,
    lines: (path, from, to) => linesOf(path).slice(from - 1, to),
    textFile(path) {
      const lines = linesOf(path);
      const bytes = Buffer.from(lines.join('\n'));
      const blocks = () => [new TextBlock(bytes, 'bytes', 1, lines.length)];
      return { path, size: bytes.length, lineCount: lines.length, line: (number) => lines[number - 1] ?? '', blocks };
    },
    kinds: () => [...new Map(resources.map(({ kind, group }) => [kind + group, { kind, group, count: 1 }])).values()],
    resources: (kind, filter) =>
      resources.filter(
        (it) => it.kind === kind && it.group === (filter?.group ?? it.group) && it.name === (filter?.name ?? it.name),
      ),
    names: (kind) =>
      resources
        .filter((it) => it.kind === kind)
        .map(({ name, namespace, cluster, partial, holders }) => ({
          name,
          namespace,
          cluster,
          partial,
          isHeld: Boolean(holders),
        })),
    newestTime: (kind) => newest(resources.filter((it) => it.kind === kind && !it.holders).map(newestTimeIn)),
    find: (ref) => resources.find((it) => sameObject(it, ref)),
    versions: (it) => [it],
    listings: () => [],
  };
}
