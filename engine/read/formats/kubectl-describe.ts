import type { ReadResource, ResourceSection, TextReader } from '../reader.ts';
import { type Block, readBlock, startsBlock } from '../structure/describe/block.ts';
import { setConditions, setMetadata } from '../structure/describe/common.ts';
import { DESCRIBERS } from '../structure/describe/describers.ts';
import { readEventTable, startsEvents } from '../structure/describe/event-table.ts';
import { setGeneric } from '../structure/describe/generic.ts';
import { kindByKeys } from '../structure/describe/kind-by-keys.ts';
import { type Entry, find, takeProse } from '../structure/describe/outline.ts';
import { quotasIn } from '../structure/describe/quota.ts';
import { ownersIn, replicaKind, type Surroundings } from '../structure/describe/replica-kind.ts';
import { type EventRow, toEvents } from '../structure/events.ts';
import { groupOf, isClusterWide, type KindName, kindNamed } from '../structure/kinds.ts';
import { parseKubectl } from '../structure/kubectl.ts';
import { given, ResourceBuilder, sectionsOf, withPlainSpaces } from '../structure/resource-builder.ts';

/** Where `grep -A` or a selection starts. Only the command can then name the object. */
const EXCERPT_START = /^(?:Status|Spec|Conditions|Containers):/;

/** What the command says was described. */
interface Subject {
  /** Null unless it asks for just one kind. */
  kind: KindName | null;
  /** Each kind that it asks for, with the name where it is given as `kind/name`. */
  asked: { kind: string | undefined; name?: string }[];
  name?: string;
  namespace?: string;
}

function subjectOf(command: string | null): Subject {
  const kubectl = parseKubectl(command);
  if (kubectl?.verb !== 'describe') return { kind: null, asked: [] };
  const { operands, namespace } = kubectl;
  const [first = ''] = operands;
  const asked = (first.includes('/') ? operands : first.split(',')).flatMap((operand) => {
    const [resource = '', name] = operand.split('/');
    return (resource === 'all' ? ['rc', 'rs'] : [resource]).map((it) => ({ kind: kindNamed(it)?.kind, name }));
  });
  const [, name, another] = operands.flatMap((operand) => operand.split('/'));
  const named = name !== undefined && another === undefined && /^[a-z\d][a-z\d.-]*$/.test(name);
  const kind = asked.every((it) => it.kind === kubectl.kind?.kind) ? kubectl.kind : null;
  return { kind, asked, name: named ? name : undefined, namespace };
}

/** kubectl takes a name for a prefix too, so an object may have none of the names that were typed. */
function kindsAskedFor(name: string | undefined, { asked }: Subject): string[] {
  const named = asked.filter((it) => it.name === name);
  return (named.length > 0 ? named : asked).flatMap(({ kind }) => kind ?? []);
}

function kindOf(entries: readonly Entry[], subject: Subject, around: Omit<Surroundings, 'asked'>): KindName | null {
  const kind = find(entries, 'Kind')?.value ?? '';
  const apiVersion = find(entries, 'API Version')?.value;
  if (/^[A-Z]\w*$/.test(kind) && (apiVersion ?? find(entries, 'Metadata', 'Spec', 'Status'))) {
    return { kind, group: apiVersion ? groupOf(apiVersion) : (kindNamed(kind)?.group ?? '') };
  }
  const told = kindByKeys(entries);
  const asked = kindsAskedFor(find(entries, 'Name')?.value, subject);
  if (told === 'replicaset') return kindNamed(replicaKind(entries, { ...around, asked }) ?? '');
  return kindNamed(told ?? '') ?? subject.kind;
}

function builderOf(entries: readonly Entry[], kind: string, line: number): ResourceBuilder {
  const builder = new ResourceBuilder(line);
  const describer = Object.hasOwn(DESCRIBERS, kind) ? DESCRIBERS[kind] : undefined;
  const generic =
    find(entries, 'Kind') ??
    (kind === 'NetworkPolicy' ? undefined : find(entries, 'Spec')) ??
    (!describer && find(entries, 'Status')?.value === '');
  if (generic) {
    for (const entry of entries) {
      if (!/^(?:Name|Namespace|Labels|Annotations)$/.test(entry.key)) setGeneric(builder, [], entry);
    }
    setMetadata(builder, entries);
  } else {
    setMetadata(builder, entries);
    describer?.(builder, entries);
    setConditions(builder, find(entries, 'Conditions'));
    const message = find(entries, 'Message');
    if (message?.value) builder.set('status.message', takeProse(message), message.line);
    // Without a describer, nothing is known of what the other keys mean.
    for (const { key, row, rows } of describer ? [] : entries) {
      if (/^(?:Name|Namespace|Labels|Annotations|Conditions|Message)$/.test(key)) continue;
      for (const each of [row, ...rows]) each.loose = true;
    }
  }
  return builder;
}

/** The resource is null where its kind cannot be told; its events still have its name. */
function readObject(
  { entries, rows }: Block,
  subject: Subject,
  around: Omit<Surroundings, 'asked'>,
): { resource: ReadResource | null; object: EventRow['object'] } {
  const kind = entries.length > 1 || subject.kind ? kindOf(entries, subject, around) : null;
  const name = find(entries, 'Name')?.value ?? subject.name;
  const stated = find(entries, 'Namespace');
  const namespace = kind && isClusterWide(kind.kind) ? undefined : stated ? given(stated.value) : subject.namespace;
  const object = { kind: kind?.kind, name, namespace };
  const [first, last] = [rows[0], rows.at(-1)];
  if (!kind || !name || !first || !last) return { resource: null, object };
  return { resource: builderOf(entries, kind.kind, first.line).finish(kind, name, namespace, last.line), object };
}

/** What `kubectl describe` prints. A line that no resource accounts for stays uncovered. */
const reader: TextReader = {
  type: 'text',
  read(lines, firstLine, { command }) {
    const subject = subjectOf(command);
    const sections: ResourceSection[] = [];
    const textAt = (index: number): string => withPlainSpaces(lines[index] ?? '');
    let known: Set<string> | undefined;
    const owners = (): Set<string> => (known ??= ownersIn(lines));
    const described = { kind: subject.kind?.kind, name: subject.name, namespace: subject.namespace };
    for (let index = 0; index < lines.length;) {
      const start = index;
      let object: EventRow['object'] = described;
      if (startsBlock(lines, index) || (sections.length === 0 && subject.name && EXCERPT_START.test(textAt(index)))) {
        const block = readBlock(lines, index, firstLine);
        const end = index + block.rows.length;
        const reporters = (): (string | undefined)[] =>
          readEventTable(lines, end, firstLine, described).rows.map(({ source }) => source);
        const read = readObject(block, subject, { reporters, owners });
        const named = read.resource !== null || /^\s*Events:/.test(textAt(end));
        if (named) {
          ({ object } = read);
          index = end;
        }
        if (read.resource) {
          const covered = block.rows.filter(({ loose }) => !loose).map(({ line }) => line);
          const resources = [read.resource, ...quotasIn(block.entries, read.resource.name)];
          for (const section of sectionsOf(covered, resources)) sections.push(section);
        }
      }
      if (startsEvents(textAt(index))) {
        const { rows, length } = readEventTable(lines, index, firstLine, object);
        const line = firstLine + index;
        const ofObject = sections.at(-1)?.endLine === line - 1;
        if (length > 0 && (rows.length > 0 || ofObject)) {
          sections.push({ type: 'resources', line, endLine: line + length - 1, resources: toEvents(rows) });
        }
        index += length;
      }
      index = Math.max(index, start + 1);
    }
    return sections;
  },
};

export default reader;
