import { append, keyOf, nodeOf, type ObjectRef, ownersOf, SEVERITIES, STATES } from '../model/index.ts';
import { provides } from '../snapshot/components.ts';
import { stopsAny } from './errors/stopped.ts';
import type { Placed } from './places.ts';
import { type Reached, reachFrom } from './reach.ts';
import type { StoredView } from './view.ts';

const declares = (cause: Placed, symptom: Placed): boolean => cause.rule.explains?.includes(symptom.rule.id) === true;
const isSymptom = ({ rule, draft }: Placed): boolean => Boolean(rule.symptom) && !draft.knowsCause;
const isError = ({ finding }: Placed): boolean => SEVERITIES.indexOf(finding.severity) <= SEVERITIES.indexOf('error');
const isOwnership = (path: Reached['path']): boolean => path[0] === 'owns' || path[0] === 'needs';

/** Whether one finding may be the cause of another that depends on it by this path. */
function mayExplain(cause: Placed, symptom: Placed, { path, passesHarm }: Omit<Reached, 'ref'>): boolean {
  if (declares(cause, symptom)) return true;
  if (!passesHarm || declares(symptom, cause)) return false;
  if (!isSymptom(symptom)) return false;
  if (!isSymptom(cause)) return isError(cause);
  if (cause.finding.severity === 'info') return false;
  if (symptom.rule.symptom === 'state') return cause.rule.symptom !== 'state' || path.length > 0;
  return path.length > 0 && !isOwnership(path);
}

const shareCluster = (a: Placed, b: Placed): boolean =>
  a.clusters.size === 0 || b.clusters.size === 0 || [...a.clusters].some((it) => b.clusters.has(it));

/** Finds each finding's cause by following the snapshot's edges from what it is about. */
class Linker {
  readonly #view: StoredView;
  readonly #order: Map<Placed, number>;
  /** By the objects that they are about or, if they name none, that logged them. */
  readonly #byObject = new Map<string, Placed[]>();
  readonly #byNamed = new Map<string, Placed[]>();
  readonly #namedBy = new Map<Placed, Set<string>>();
  readonly #byMissing = new Map<string, Placed[]>();
  readonly #byLine = new Map<string, Placed[]>();
  readonly #byFile = new Map<string, Placed[]>();
  readonly #clusterWide: Placed[];

  /** `findings` are in order of rank. */
  constructor(view: StoredView, findings: Placed[]) {
    this.#view = view;
    const causes = findings.filter(({ finding }) => finding.confidence !== 'possible');
    this.#order = new Map(causes.map((cause, index) => [cause, index]));
    this.#clusterWide = causes.filter(({ rule }) => rule.reach === 'cluster');
    for (const cause of causes) {
      const { members, writers, named, draft, lines, finding } = cause;
      // A cordon or a taint keeps new pods away, and does nothing to the node.
      const fault = draft.fault?.object;
      const own = [...(members.length > 0 ? members : writers), ...(fault && fault.kind !== 'Node' ? [fault] : [])];
      for (const ref of own) append(this.#byObject, keyOf(ref), cause);
      // A node depends on its pods and on its own services only as far as a rule says so.
      const nodes = [...members, ...writers].flatMap((ref) => nodeOf(view, ref) ?? []);
      for (const key of new Set([...named, ...writers, ...nodes].map(keyOf))) append(this.#byNamed, key, cause);
      this.#namedBy.set(cause, new Set(named.map(keyOf)));
      if (cause.missing) append(this.#byMissing, keyOf(cause.missing), cause);
      for (const line of lines) append(this.#byLine, line, cause);
      for (const file of new Set(finding.evidence.map((it) => it.file))) append(this.#byFile, file, cause);
    }
  }

  /** The cause that accounts for most of a finding, provided that no member of it is left unexplained. */
  causeOf(symptom: Placed, isEligible: (cause: Placed) => boolean): Placed | undefined {
    const eligible = (cause: Placed): boolean => cause !== symptom && isEligible(cause) && shareCluster(cause, symptom);
    const best = (causes: Placed[]): Placed | undefined =>
      causes
        .filter(eligible)
        .sort(
          (a, b) =>
            Number(declares(b, symptom)) - Number(declares(a, symptom)) ||
            (this.#order.get(a) ?? 0) - (this.#order.get(b) ?? 0),
        )[0];
    const direct = (causes: Placed[]): Placed[] =>
      causes.filter((cause) => mayExplain(cause, symptom, { path: [], passesHarm: true }));
    const onSameLine = direct([...symptom.lines].flatMap((line) => this.#byLine.get(line) ?? []));
    const otherwise = (): Placed | undefined =>
      best(this.#ofStopped(symptom)) ??
      best(this.#ofMissing(symptom)) ??
      best(this.#providers(symptom)) ??
      best(this.#clusterWide.filter((cause) => declares(cause, symptom)));

    const { members, writers, finding } = symptom;
    if (members.length === 0) {
      // With no object on its side, all that relates two messages is that one source reports both.
      const isAlone = writers.length === 0 && symptom.named.length === 0;
      const inSameFile = isAlone ? direct(finding.evidence.flatMap(({ file }) => this.#byFile.get(file) ?? [])) : [];
      const near =
        writers.length > 0 ? writers.flatMap((it) => this.#causesFor(symptom, it)) : this.#ofTargets(symptom);
      return best([...onSameLine, ...near, ...inSameFile]) ?? otherwise();
    }

    const counts = new Map<Placed, number>();
    for (const member of members) {
      const causes = new Set([...this.#causesFor(symptom, member), ...(members.length === 1 ? onSameLine : [])]);
      const fitting = [...causes].filter(eligible);
      if (fitting.length === 0) return otherwise();
      for (const cause of fitting) counts.set(cause, (counts.get(cause) ?? 0) + 1);
    }
    const most = Math.max(...counts.values());
    return best([...counts].flatMap(([cause, count]) => (count === most ? [cause] : [])));
  }

  #causesFor(symptom: Placed, member: ObjectRef): Placed[] {
    const isOwn = symptom.members.length > 0;
    const snapshot = this.#view.snapshotOf(member.cluster);
    const reached = reachFrom(snapshot, member, symptom.targets);
    // An owner's fault shows in what it owns, as when a Cluster cannot be reconciled.
    for (const ref of ownersOf(this.#view, member))
      if (ref.kind !== 'Node')
        reached.push({ ref, path: [], passesHarm: !ref.kind.endsWith('Set') && ref.kind !== 'Deployment' });
    return reached.flatMap((step) => {
      const isOwner = step.path.length === 0 && step.ref !== member;
      const at = (this.#byObject.get(keyOf(step.ref)) ?? []).filter((cause) => {
        if (isOwner && isSymptom(cause) && !declares(cause, symptom)) return false;
        // Two messages of one program have only their log in common, unless that program is failing.
        const sharesLog = !isOwn && step.path.length === 0 && cause.members.length === 0;
        const hasState = snapshot.objects(member.kind).length > 0;
        const isLoose = sharesLog && hasState && snapshot.find(member)?.health !== 'failing';
        return mayExplain(cause, symptom, { ...step, passesHarm: step.passesHarm && !isLoose });
      });
      const naming = step.ref === member ? (this.#byNamed.get(keyOf(member)) ?? []) : [];
      const names = (cause: Placed): boolean => this.#namedBy.get(cause)?.has(keyOf(member)) === true;
      const told = naming.filter((cause) =>
        names(cause) && member.kind !== 'Node' ? mayExplain(cause, symptom, step) : isOwn && declares(cause, symptom),
      );
      return [...at, ...told];
    });
  }

  #ofTargets(symptom: Placed): Placed[] {
    return symptom.targets.flatMap((target) => this.#causesFor(symptom, target));
  }

  /** A job or unit that does not run is explained by the error with which its own log ends. */
  #ofStopped(symptom: Placed): Placed[] {
    const { notRunning = [], error } = symptom.draft;
    if (notRunning.length === 0 || error) return [];
    return [...this.#order.keys()].filter(
      (cause) =>
        isError(cause) &&
        (!isSymptom(cause) || cause.draft.error) &&
        !declares(symptom, cause) &&
        cause.members.every(({ kind }) => kind === 'Node') &&
        stopsAny(this.#view, cause.draft, notRunning),
    );
  }

  /** What is missing is explained by what keeps it out, such as a full quota, or else by the first to find it missing. */
  #ofMissing(symptom: Placed): Placed[] {
    const key = symptom.missing && keyOf(symptom.missing);
    if (!key) return [];
    const keepsOut = ({ members, missing }: Placed): boolean => !missing && members.some((it) => keyOf(it) === key);
    const orderOf = (it: Placed): number => (this.#order.get(it) ?? Infinity) - (it.draft.fault ? this.#order.size : 0);
    const deeper = (this.#byObject.get(key) ?? []).filter(keepsOut);
    const same = (this.#byMissing.get(key) ?? []).filter((it) => orderOf(it) < orderOf(symptom));
    return (deeper.length > 0 ? deeper : same).filter(isError);
  }

  /** A component is down because the pods that provide it are. */
  #providers({ rule: { down }, rule }: Placed): Placed[] {
    if (!down) return [];
    return [...this.#order.keys()].filter(
      (cause) =>
        isError(cause) &&
        cause.rule.symptom !== 'state' &&
        !rule.explains?.includes(cause.rule.id) &&
        cause.rule.down !== down &&
        cause.members.some((member) => provides(member, down)),
    );
  }
}

/** A symptom that only a log keeps active, and that was last seen with a cause that the snapshot has ended. */
function endWithCause(symptom: Placed, linker: Linker): void {
  const { finding } = symptom;
  if (finding.state !== 'active' || finding.backed || finding.causedBy || !symptom.rule.symptom) return;
  const lastSeen = Date.parse(finding.lastSeen ?? '');
  const cause = linker.causeOf(
    symptom,
    (it) =>
      it.finding.state === 'resolved' &&
      it.draft.verdict.backed &&
      !(lastSeen > Date.parse(it.finding.lastSeen ?? '') + 60_000),
  );
  if (!cause) return;
  const { id, stateReason, stateEvidence } = cause.finding;
  Object.assign(
    finding,
    { state: 'resolved', causedBy: id, stateReason: `Its cause is resolved: ${stateReason}` },
    stateEvidence && { stateEvidence },
  );
}

/** Sets `causedBy` on each finding that another explains. `findings` are in order of rank. */
export function linkFindings(view: StoredView, findings: Placed[]): void {
  const linker = new Linker(view, findings);
  const byId = new Map(findings.map((it) => [it.finding.id, it]));
  const descendsFrom = (finding: Placed | undefined, ancestor: Placed): boolean =>
    finding !== undefined && (finding === ancestor || descendsFrom(byId.get(finding.finding.causedBy ?? ''), ancestor));
  const stateOf = ({ finding }: Placed): number => STATES.indexOf(finding.state);

  for (const symptom of findings) {
    const cause = linker.causeOf(symptom, (it) => stateOf(it) <= stateOf(symptom) && !descendsFrom(it, symptom));
    symptom.finding.causedBy = cause?.finding.id ?? null;
  }
  for (const symptom of findings) endWithCause(symptom, linker);
}
