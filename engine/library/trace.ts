import {
  type Analysis,
  type Evidence,
  labelOf,
  type ObjectRef,
  type StoredFinding,
  SUFFIX_CHARACTER,
} from '../model/index.ts';

export type Line = Pick<Evidence, 'file' | 'line' | 'text'>;

/** What is kept of a finding or unexplained pattern, to know it again under another id. It is stored and exported. */
export interface Trace {
  id: string;
  /** Null for a pattern. */
  rule: string | null;
  title: string;
  subject: string;
  /** What is not an object, such as a registry, has an empty kind. */
  objects: ObjectRef[];
  lines: Line[];
  /** The other findings on these objects, except its cause. They were different claims, so they do not replace it. */
  beside: { rule: string; title: string }[];
}

const LABEL = /^(?<kind>[A-Z]\w*) (?:(?<namespace>[^\s/]+)\/)?(?<name>[^\s/]+)$/;

export function refOfLabel(label: string): ObjectRef {
  const { kind = '', namespace, name = label } = LABEL.exec(label)?.groups ?? {};
  return { kind, name, ...(namespace ? { namespace } : {}) };
}

/** All that a finding is about. Its subject stands in only where it names nothing else. */
export function objectsOf({ about, affected, subject }: StoredFinding): ObjectRef[] {
  const labels = new Set(about.map(labelOf));
  const named = [...about, ...affected.filter((label) => !labels.has(label)).map(refOfLabel)];
  return named.length > 0 ? named : [refOfLabel(subject)];
}

const HASH = `${SUFFIX_CHARACTER}{6,10}`;
/** What a controller adds to its own name. A CronJob adds the minute since 1970. */
const SUFFIXES = new Map([
  ['Pod', new RegExp(`(?:(?:-${HASH}|-\\d{8})?-${SUFFIX_CHARACTER}{5}|-\\d+)$`)],
  ['ReplicaSet', new RegExp(`-${HASH}$`)],
  ['Job', /-\d{8}$/],
]);
const WORKLOADS = new Set([...SUFFIXES.keys(), 'Deployment', 'StatefulSet', 'DaemonSet', 'CronJob']);

/** An object, or the workload that it is part of. That is told by its name, as a stored finding holds no owners. */
export function memberOf(ref: ObjectRef): ObjectRef {
  if (!WORKLOADS.has(ref.kind)) return ref;
  return { ...ref, kind: 'workload', name: ref.name.replace(SUFFIXES.get(ref.kind) ?? /$/, '') };
}

export function membersOf(objects: ObjectRef[]): ObjectRef[] {
  return [...new Map(objects.map(memberOf).map((it) => [`${it.cluster ?? ''} ${labelOf(it)}`, it])).values()];
}

const linesOf = (evidence: Evidence[]): Line[] => evidence.map(({ file, line, text }) => ({ file, line, text }));

export function traceOf(finding: StoredFinding): Trace {
  const { id, rule, title, subject, evidence } = finding;
  return { id, rule, title, subject, objects: objectsOf(finding), lines: linesOf(evidence), beside: [] };
}

export function tracesOfPatterns({ unexplained }: Analysis): Trace[] {
  return unexplained.map(({ id, pattern, evidence }) => ({
    id,
    rule: null,
    title: pattern,
    subject: '',
    objects: [],
    lines: linesOf(evidence),
    beside: [],
  }));
}
