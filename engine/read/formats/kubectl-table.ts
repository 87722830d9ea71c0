import type { ReadContext, ReadResource, ResourceSection, TextReader } from '../reader.ts';
import { type EventRow, toEvents } from '../structure/events.ts';
import { type KindName, kindNamed, kindOfFile } from '../structure/kinds.ts';
import { type KubectlCommand, parseKubectl } from '../structure/kubectl.ts';
import { isBlank } from '../structure/lines.ts';
import { sectionsOf, withPlainSpaces } from '../structure/resource-builder.ts';
import { certainKind, type Header, headerOf, usualKind } from '../structure/table/header.ts';
import { podCellsOf, toEventRow, toResource } from '../structure/table/rows.ts';

/** A table is over after this many lines in a row that are not its own. */
const MAX_STRAYS = 10;

/** `first`: no table came before this one in the command's output. */
function kindOf(header: Header, kubectl: KubectlCommand | null, path: string, first: boolean): KindName | null {
  const certain = certainKind(header);
  if (kubectl?.verb === 'get' && first && !kubectl.operands.includes('all')) {
    // A kind that we do not know may print the same headings as one that we do.
    if (kubectl.kind) return certain && certain.kind !== kubectl.kind.kind ? certain : kubectl.kind;
    if (kubectl.operands.length > 0) return certain;
  }
  if (certain) return certain;
  const fromKubectl = header.names.includes('AGE') || header.names.includes('CREATED AT');
  const named = first && fromKubectl ? kindOfFile(path) : null;
  const usual = usualKind(header);
  return usual?.kind === 'ReplicaSet' && named?.kind === 'ReplicationController' ? named : (usual ?? named);
}

class Table {
  private readonly covered: number[] = [];
  private readonly resources: ReadResource[] = [];
  private readonly events: EventRow[] = [];
  strays = 0;

  constructor(
    private readonly header: Header,
    /** Null where it goes on from earlier text. */
    private readonly line: number | null,
    private readonly kind: KindName | null,
    private readonly namespace: string | undefined,
    private readonly seen = new Map<string, number>(),
  ) {}

  /** The same table, with none of its rows so far. */
  continued(): Table {
    return new Table(this.header, null, this.kind, this.namespace, this.seen);
  }

  /** Whether the line is a row of this table. */
  add(text: string, line: number): boolean {
    const cells = this.header.cellsOf(text);
    const isEvent = cells !== null && 'REASON' in cells && 'MESSAGE' in cells && !('AGE' in cells);
    const event = isEvent && toEventRow(cells, line, this.namespace);
    const resource = cells && !isEvent && toResource(cells, line, this.kind, this.namespace);
    if (event) this.events.push(event);
    else if (resource) this.resources.push(resource);
    else return false;
    this.covered.push(line);
    return true;
  }

  sections(): ResourceSection[] {
    if (this.covered.length === 0) return [];
    const covered = this.line === null ? this.covered : [this.line, ...this.covered];
    return sectionsOf(covered, [...this.resources, ...toEvents(this.events, this.seen)]);
  }
}

/** `open` is the table that the text before these lines ended in. */
function readTables(
  lines: readonly string[],
  firstLine: number,
  { command, path }: ReadContext,
  open: Table | null,
): ResourceSection[] {
  const kubectl = parseKubectl(command);
  const tables = open ? [open] : [];
  const loose: ReadResource[] = [];
  let table = open;
  for (const [index, raw] of lines.entries()) {
    const line = firstLine + index;
    const text = withPlainSpaces(raw);
    const header = headerOf(text);
    if (header) {
      table = new Table(header, line, kindOf(header, kubectl, path, tables.length === 0), kubectl?.namespace);
      tables.push(table);
    } else if (table?.add(text, line)) table.strays = 0;
    else {
      if (table && ++table.strays > MAX_STRAYS) table = null;
      const cells = isBlank(text) ? null : podCellsOf(text);
      const pod = cells && toResource(cells, line, kindNamed('pod'), kubectl?.namespace);
      if (pod) loose.push(pod);
    }
  }
  const looseSections = sectionsOf(
    loose.map(({ line }) => line),
    loose,
  );
  const sections = [...tables.flatMap((each) => each.sections()), ...looseSections].sort((a, b) => a.line - b.line);
  const [last, rest] = [sections.at(-1), table?.continued() ?? null];
  if (last) last.readOn = (...more) => readTables(...more, rest);
  return sections;
}

/** What `kubectl get` prints by default. Lines that are no row, such as errors, stay uncovered. */
export default { type: 'text', read: (...text) => readTables(...text, null) } satisfies TextReader;
