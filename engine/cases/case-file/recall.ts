import { findingId } from '../../diagnose/build-finding.ts';
import { memberOf, membersOf, objectsOf, type Trace, traceOf } from '../../library/trace.ts';
import { type Analysis, labelOf, type ObjectRef, type StoredFinding } from '../../model/index.ts';
import type { KnownRule } from '../../rules/knowledge.ts';

/** These bound the search. What it does not reach is listed as no longer found. */
const MAX_FINDINGS = 100;
const MAX_WORDS = 12;
const MAX_CLUSTERS = 4;
const MAX_MEMBERS = 100;

/** The keys of up to three values that can be made of what a finding says. */
function keysOf(finding: StoredFinding): string[][] {
  const objects = objectsOf(finding).slice(0, 1);
  const words = [
    ...new Set([
      ...objects.flatMap((it) => [it.namespace ?? '', memberOf(it).name, it.name, it.kind]),
      ...finding.steps.flatMap(({ template }) => Object.values(template?.values ?? {}).map((value) => value ?? '')),
      ...finding.subject.split(/[\s/]+/),
    ]),
  ].slice(0, MAX_WORDS);
  const longer = (keys: string[][]): string[][] => keys.flatMap((key) => words.map((word) => [...key, word]));
  const singles = longer([[]]);
  const pairs = longer(singles);
  return [[], ...singles, ...pairs, ...longer(pairs)];
}

/** The ids that a finding has where no cluster is named. */
function idsWithoutCluster(finding: StoredFinding, { bundle }: Analysis): string[] {
  const { id, rule, about } = finding;
  const named = about.flatMap(({ cluster }) => cluster ?? []);
  const clusters = [...new Set(named.length > 0 ? named : bundle.clusters)].slice(0, MAX_CLUSTERS);
  const key = keysOf(finding).find((it) => clusters.some((cluster) => findingId(rule, [cluster, ...it]) === id));
  return key ? [findingId(rule, ['', ...key]), findingId(rule, key)] : [];
}

/** Today's findings that would have had each id: in an unnamed cluster, or gathered under their cause. */
function byEarlierId(analysis: Analysis): Map<string, StoredFinding[]> {
  const findings = analysis.findings.slice(0, MAX_FINDINGS);
  const earlier = new Map(findings.map((it) => [it.id, idsWithoutCluster(it, analysis)]));
  const byId = new Map<string, StoredFinding[]>();
  for (const finding of findings) {
    const { id, rule, causedBy, state } = finding;
    const causes = causedBy === null ? [] : [causedBy, ...(earlier.get(causedBy) ?? [])];
    for (const old of [...(earlier.get(id) ?? []), ...causes.map((cause) => findingId(rule, [cause, state]))])
      byId.set(old, [...(byId.get(old) ?? []), finding]);
  }
  return byId;
}

/** The keys that rules usually give to a finding about one object or workload. */
function keysAbout(object: ObjectRef): string[][] {
  const { kind, namespace = '' } = object;
  const names = [...new Set([object.name, memberOf(object).name])];
  return names.flatMap((name) => [[name], [namespace, name], [kind, namespace, name]]);
}

function* byAnyRule(analysis: Analysis, rules: readonly KnownRule[], wanted: Set<string>): Generator<Trace> {
  const objects = analysis.findings.flatMap((it) => objectsOf(it).slice(0, 3));
  const distinct = new Map(objects.map(({ cluster: _cluster, ...object }) => [labelOf(object), object]));
  for (const object of [...distinct.values()].slice(0, MAX_MEMBERS)) {
    if (wanted.size === 0) return;
    for (const key of keysAbout(object)) {
      for (const { id: rule } of rules) {
        const id = findingId(rule, ['', ...key]);
        if (!wanted.delete(id)) continue;
        const title = `${rule} on ${key.filter(Boolean).slice(-2).join('/')}`;
        yield { id, rule, title, subject: labelOf(object), objects: membersOf([object]), lines: [], beside: [] };
      }
    }
  }
}

/**
 * A case file without traces names a finding only by its id, a hash of its rule and key. This tries the keys that
 * today's findings suggest. A hash that fits proves the rule and the key, so nothing is attached on a guess.
 */
export function recallTraces(ids: string[], analysis: Analysis, rules: readonly KnownRule[]): Trace[] {
  const wanted = new Set(ids);
  for (const { id } of [...analysis.findings, ...analysis.unexplained]) wanted.delete(id);
  if (wanted.size === 0) return [];
  const renamed = [...byEarlierId(analysis)].flatMap(([id, findings]): Trace[] => {
    const traces = findings.map(traceOf);
    if (!traces[0] || !wanted.delete(id)) return [];
    const [objects, lines] = [traces.flatMap((it) => it.objects), traces.flatMap((it) => it.lines)];
    return [{ ...traces[0], id, objects, lines }];
  });
  return [...renamed, ...byAnyRule(analysis, rules, wanted)];
}
