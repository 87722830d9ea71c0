import { append } from '../../model/index.ts';
import type { Knowledge } from '../../rules/knowledge.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { type Claim, type ComparedBundle, type FailingObject, isSameObject, objectKey } from './compared-bundle.ts';
import { type ClaimWithWords, exitsOf, saysTheSame, wordsOf } from './same-claim.ts';
import type { SameCluster } from './same-cluster.ts';
import { type ObjectState, OTHER_RULES, type Visibility } from './visibility.ts';

/** A finding that names no object or host has one row, with no object. */
export interface Row {
  claim: ClaimWithWords;
  object: FailingObject | undefined;
}

export type Fate = ObjectState | { is: 'remaining'; rows: Row[] } | { is: 'over' };

export const isOpen = ({ finding }: Claim): boolean => finding.state !== 'resolved';
export const rowsOf = (claim: ClaimWithWords): Row[] =>
  (claim.objects[0] ? claim.objects : [undefined]).map((object) => ({ claim, object }));

/** A later log may still hold the old lines of a host that has recovered, and a finding quotes those too. */
function withoutPastWriters(side: ComparedBundle, claim: Claim, since: string | null): Claim {
  if (claim.namesObjects || since === null) return claim;
  const isPast = (log: StoredLog): boolean => {
    const cited = claim.finding.evidence.flatMap(({ file, time }) => (file === log.file ? Date.parse(time ?? '') : []));
    const last = side.similarLines.lastIn(log, claim.lineShape);
    return [...cited, ...(last === undefined ? [] : [last ?? NaN])].every((time) => time <= Date.parse(since));
  };
  const writers = claim.logs.flatMap((log) => (isPast(log) ? [] : (side.writerOf(log.origin) ?? [])));
  const objects = claim.objects.filter((object) => writers.some((it) => isSameObject(it, object)));
  return objects.length > 0 ? { ...claim, objects } : claim;
}

/** Finds, for each object that failed in the earlier bundle, what became of it. */
export class FailureTracker {
  readonly old: ClaimWithWords[];
  readonly now: ClaimWithWords[];
  readonly #before: ComparedBundle;
  readonly #after: ComparedBundle;
  readonly #sameCluster: SameCluster;
  readonly #visibility: Visibility;
  readonly #ended = new Map<ClaimWithWords, Map<string, boolean>>();
  readonly #sameRules: boolean;
  readonly #isLater: boolean;
  readonly #symptomRules: Set<string>;
  readonly #byObject = new Map<string, Row[]>();
  readonly #rows = new Map<ClaimWithWords, Row[]>();
  readonly #sayings = new Map<ClaimWithWords, Set<ClaimWithWords>>();

  constructor(
    before: ComparedBundle,
    after: ComparedBundle,
    sameCluster: SameCluster,
    knowledge: Knowledge,
    visibility: Visibility,
  ) {
    this.#visibility = visibility;
    [this.#before, this.#after, this.#sameCluster] = [before, after, sameCluster];
    this.#sameRules = before.analysis.rulesVersion === after.analysis.rulesVersion;
    this.#symptomRules = new Set(knowledge.rules.flatMap(({ id, symptom }) => (symptom ? id : [])));
    const since = before.analysis.bundle.collectedAt;
    this.#isLater = (after.analysis.bundle.collectedAt ?? '') > (since ?? '');
    this.old = before.claims.filter(isOpen).map((it) => ({ ...it, words: wordsOf(before, it) }));
    this.now = after.claims.map((it) => ({ ...withoutPastWriters(after, it, since), words: wordsOf(after, it) }));
    for (const claim of this.now) {
      this.#rows.set(claim, rowsOf(claim));
      for (const row of this.rowsOf(claim)) if (row.object) append(this.#byObject, objectKey(row.object), row);
    }
  }

  /** Of a later finding. */
  rowsOf(claim: ClaimWithWords): Row[] {
    return this.#rows.get(claim) ?? [];
  }

  /** The later findings that say the same, of whatever. */
  alike(old: ClaimWithWords): Set<ClaimWithWords> {
    const isAlike = (it: ClaimWithWords): boolean =>
      this.#sameCluster(old.cluster, it.cluster) && saysTheSame(old, it, this.#sameRules);
    const alike = this.#sayings.get(old) ?? new Set(this.now.filter(isAlike));
    this.#sayings.set(old, alike);
    return alike;
  }

  fateOf({ claim, object }: Row): Fate {
    const alike = this.alike(claim);
    const ofObject = (object ? (this.#byObject.get(objectKey(object)) ?? []) : []).filter(
      (it) =>
        object && it.object && isSameObject(object, it.object) && this.#sameCluster(claim.cluster, it.claim.cluster),
    );
    // Where one of the two does not tell who fails, the words are all that there is.
    const unnamed = [...alike].filter((it) => (!object || !it.objects[0]) && it.words.subject === claim.words.subject);
    const same = [
      ...ofObject.filter((it) => alike.has(it.claim) && !this.#hasOtherReason({ claim, object }, it)),
      ...unnamed.flatMap((it) => this.rowsOf(it)),
    ];
    const rows = same.filter((it) => isOpen(it.claim));
    if (rows.length > 0) return { is: 'remaining', rows };
    const open = object
      ? ofObject.map((it) => it.claim)
      : this.now.filter((it) => this.#sameCluster(claim.cluster, it.cluster));
    // The same id, or the same rule on the same object, with other words: it has not gone, whatever else is known.
    const isReworded = ({ finding, namesObjects }: ClaimWithWords): boolean =>
      finding.id === claim.finding.id || (object !== undefined && namesObjects && finding.rule === claim.finding.rule);
    const seen: Fate = open.filter(isOpen).some(isReworded) ? { is: 'failing' } : this.#visibility.see(claim, object);
    if (seen.is !== 'failing')
      return same.length > 0 && (seen.is !== 'unseen' || this.#isLater) ? { is: 'over' } : seen;
    const isKnown = this.#sameRules || ofObject.some((it) => this.#hasOtherReason({ claim, object }, it));
    return isKnown ? seen : { is: 'unseen', lacks: `${OTHER_RULES}. It shows a failure there, which may be this one` };
  }

  /** A later finding of the same fault of a node or registry, which other pods now suffer from. */
  withOtherVictims(old: ClaimWithWords): ClaimWithWords | undefined {
    const hostsOf = ({ logs }: Claim): string[] => logs.flatMap(({ origin }) => origin.node ?? []);
    const isOfPods = ({ objects, namesObjects }: Claim): boolean =>
      namesObjects && objects.every(({ ref }) => ref.kind === 'Pod');
    const own = hostsOf(old);
    return [...this.alike(old)].find(
      (it) =>
        isOpen(it) &&
        [old, it].every(isOfPods) &&
        !old.objects.some(({ member }) => old.finding.subject.includes(member.name)) &&
        it.finding.subject === old.finding.subject &&
        (own.length === 0 || hostsOf(it).length === 0 || hostsOf(it).some((host) => own.includes(host))),
    );
  }

  /** A symptom such as a crash loop reads the same whatever brings it about. */
  #hasOtherReason(old: Row, now: Row): boolean {
    const [a, b] = [old.claim.finding, now.claim.finding];
    if (a.rule === b.rule && !this.#symptomRules.has(a.rule)) return false;
    const [was, is] = [
      old.object ? exitsOf(this.#before, old.object) : [],
      now.object ? exitsOf(this.#after, now.object) : [],
    ];
    if (was.length > 0 && is.length > 0 && !was.some((it) => is.includes(it))) return true;
    const cause = a.causedBy === null ? undefined : this.old.find(({ finding }) => finding.id === a.causedBy);
    return cause !== undefined && b.causedBy !== null && this.#sameRules && this.#hasEnded(cause, old.object);
  }

  /** For this object, or for all that it is about if that is none of them. */
  #hasEnded(cause: ClaimWithWords, object: FailingObject | undefined): boolean {
    let ended = this.#ended.get(cause);
    if (!ended) {
      this.#ended.set(cause, (ended = new Map<string, boolean>()));
      for (const row of rowsOf(cause)) {
        const isOver = !['remaining', 'unseen'].includes(this.fateOf(row).is);
        for (const key of ['', row.object ? objectKey(row.object) : ''])
          ended.set(key, isOver && ended.get(key) !== false);
      }
    }
    return ended.get(object ? objectKey(object) : '') ?? ended.get('') ?? false;
  }
}
