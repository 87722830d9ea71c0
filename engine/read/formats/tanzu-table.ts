import type { ReadResource, ResourceSection, TextReader } from '../reader.ts';
import { withPlainSpaces } from '../structure/resource-builder.ts';
import { type Header, headerOf } from '../structure/table/header.ts';
import { rowResource, tableKindOf } from './tanzu/rows.ts';
import { Tree, TREE_HEADINGS } from './tanzu/tree.ts';

interface Rows {
  /** Whether the line is a row. */
  add(text: string, line: number): boolean;
  resources(): ReadResource[];
}

function rowsUnder(header: Header, namespace: string | undefined): Rows | undefined {
  if (header.names.join() === TREE_HEADINGS) return new Tree(namespace);
  const table = tableKindOf(header.names);
  const found: ReadResource[] = [];
  return (
    table && {
      add(text, line) {
        const cells = header.cellsOf(text);
        const resource = cells && rowResource(table, cells, line, namespace);
        if (resource) found.push(resource);
        return Boolean(resource);
      },
      resources: () => found,
    }
  );
}

/** The Tanzu CLI's tables of clusters, packages, repositories and releases, and its tree of a cluster. */
export default {
  type: 'text',
  read(lines, firstLine, { command }) {
    const sections: ResourceSection[] = [];
    for (let index = 0; index < lines.length; index++) {
      const header = headerOf(withPlainSpaces(lines[index] ?? ''));
      if (!header) continue;
      // A tree names no namespace, but stands under its cluster's row.
      const above = header.names.join() === TREE_HEADINGS ? sections.at(-1)?.resources : undefined;
      const asked = /\s(?:-n|--namespace)[ =]+([a-z\d][a-z\d-]*)(?!\S)/.exec(command ?? '')?.[1];
      const isClusterRow = above?.length === 1 && above[0]?.kind === 'Cluster';
      const rows = rowsUnder(header, isClusterRow ? above[0]?.namespace : asked);
      let end = index;
      while (end + 1 < lines.length && rows?.add(withPlainSpaces(lines[end + 1] ?? ''), firstLine + end + 1)) end++;
      if (!rows || end === index) continue;
      sections.push({
        type: 'resources',
        line: firstLine + index,
        endLine: firstLine + end,
        resources: rows.resources(),
      });
      index = end;
    }
    return sections;
  },
} satisfies TextReader;
