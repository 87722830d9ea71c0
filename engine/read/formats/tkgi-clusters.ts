import type { ReadResource, ResourceSection, TextReader } from '../reader.ts';
import { type Cells, keyOf, rowSplitter } from './bosh/columns.ts';
import { clusterResource, UUID } from './bosh/tkgi-cluster.ts';

const HEADER = /^\s*(?:(?:PKS|TKGI) Version\s+)?Name\s+(?:k8s Version\s+)?Plan Name\s+UUID\s+Status/i;
const FIELD = /^\s*([A-Z][\w ()]{2,40}):(?:\s+(.*))?$/;
const FIRST_FIELD = /^\s*(?:(?:PKS|TKGI) Version|Name):\s/;
const MOST_LINES = 60;

type Stretch = { end: number; resources: ReadResource[] };

function readTable(lines: readonly string[], start: number, firstLine: number): Stretch {
  const split = rowSplitter(lines[start] ?? '');
  const resources: ReadResource[] = [];
  let end = start;
  while (UUID.test(lines[end + 1] ?? '')) {
    end++;
    resources.push(...clusterResource(split(lines[end] ?? ''), firstLine + end, true));
  }
  return { end, resources };
}

function readDetails(lines: readonly string[], start: number, firstLine: number): Stretch {
  const cells: Cells = {};
  const found = new Map<string, number>();
  let end = start;
  // A long description wraps, so a line that is no field does not end the block; a blank one does.
  for (let index = start; index < start + MOST_LINES && lines[index]?.trim(); index++) {
    const [, label, value = ''] = FIELD.exec(lines[index] ?? '') ?? [];
    if (label === undefined) continue;
    if (found.has(keyOf(label))) break;
    cells[keyOf(label)] = value.trim();
    found.set(keyOf(label), firstLine + index);
    end = index;
  }
  if (cells.plan_name === undefined) return { end: start, resources: [] };
  const line = firstLine + start;
  const lineOf = ([field]: readonly (string | number)[]): number =>
    found.get(
      field === 'status' ? 'last_action_state' : field === 'computeProfile' ? 'compute_profile_name' : 'name',
    ) ?? line;
  const resources = clusterResource(cells, line, false).map((one) => ({ ...one, endLine: firstLine + end, lineOf }));
  return { end, resources };
}

/** The output of `tkgi clusters` and `tkgi cluster`, and of their older `pks` forms. */
export default {
  type: 'text',
  read(lines, firstLine) {
    const sections: ResourceSection[] = [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] ?? '';
      const read = HEADER.test(line) ? readTable : FIRST_FIELD.test(line) ? readDetails : undefined;
      const { end, resources } = read?.(lines, index, firstLine) ?? { end: index, resources: [] };
      if (resources.length === 0) continue;
      sections.push({ type: 'resources', line: firstLine + index, endLine: firstLine + end, resources, alsoLog: true });
      index = end;
    }
    return sections;
  },
} satisfies TextReader;
