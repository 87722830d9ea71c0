import { append, labelOf, nodeOf, type Resource } from '../../model/index.ts';
import type { StoredLog } from '../../store/log-table.ts';
import {
  type Claim,
  type ComparedBundle,
  type FailingObject,
  isOnHost,
  isSameObject,
  lastingPath,
  objectKey,
  programOf,
} from './compared-bundle.ts';
import type { SameCluster } from './same-cluster.ts';

/** How an object is doing in the other bundle, where no finding there says the same of it. */
export type ObjectState =
  | { is: 'well' | 'removed' | 'failing' }
  /** `lacks` completes "The other bundle …". */
  | { is: 'unseen'; lacks: string };

export const OTHER_RULES = 'was analysed with other rules';

const unseen = (lacks: string): ObjectState => ({ is: 'unseen', lacks });

interface Viewpoint {
  own: ComparedBundle;
  other: ComparedBundle;
  sameCluster: SameCluster;
  /** Whether the other must show a later time. */
  needsLater: boolean;
  /** Whether the other's analysis, if it had other rules, is known to have had this one. */
  knowsRule: (rule: string) => boolean;
}

/** What one bundle could have shown of the findings of another. */
export class Visibility {
  readonly #at: Viewpoint;
  readonly #logs = new Map<string, StoredLog[]>();
  readonly #lacking = new Map<StoredLog | Resource, string | undefined>();

  constructor(viewpoint: Viewpoint) {
    this.#at = viewpoint;
    for (const log of viewpoint.other.logs()) append(this.#logs, sourceOf(viewpoint.other, log), log);
  }

  /** With no object: of the finding as a whole. */
  see(claim: Claim, object: FailingObject | undefined): ObjectState {
    const { own, other, sameCluster, needsLater } = this.#at;
    const snapshots = other.view.snapshots().filter(({ cluster }) => sameCluster(claim.cluster, cluster));
    if (snapshots.length === 0) return unseen('does not show the same cluster');
    const [ownTime, otherTime] = [own.analysis.bundle.collectedAt, other.analysis.bundle.collectedAt];
    if (needsLater && ownTime && otherTime && otherTime < ownTime) return unseen('was collected earlier');
    // Other rules may judge one moment otherwise, or take two clusters for one.
    const isSplitAlike = own.view.snapshots().length === other.view.snapshots().length;
    if (own.analysis.rulesVersion !== other.analysis.rulesVersion && (ownTime === otherTime || !isSplitAlike))
      return unseen(OTHER_RULES);

    const was = object && own.view.find(object.ref);
    const now = object ? other.standIns(object).filter(({ cluster }) => sameCluster(claim.cluster, cluster)) : [];
    const isWell = now.length > 0 && now.every(({ health }) => health === 'healthy');
    if (was?.health === 'failing' && claim.finding.backed && isWell) {
      // One pod that is well may be a sibling of the one that failed.
      const isAll =
        now.some(({ name }) => name === was.name) || snapshots.some((it) => it.listing(was.kind, was.namespace));
      if (isAll || now.length >= own.standIns(object as FailingObject).length) return { is: 'well' };
      return unseen(`does not list ${labelOf(was)}`);
    }
    if (was && now.length === 0 && snapshots.some((it) => it.presence({ ...was, cluster: it.cluster }).is === 'absent'))
      return { is: 'removed' };
    if (was && now.length === 0 && (claim.logs.length === 0 || claim.finding.backed))
      return unseen(`does not list ${labelOf(was)}`);

    const lacks = this.#lackOf(claim, object);
    if (lacks) return unseen(lacks);
    return {
      is:
        claim.namesObjects && was?.health !== 'healthy' && now.some(({ health }) => health === 'failing')
          ? 'failing'
          : 'well',
    };
  }

  #lackOf(claim: Claim, object: FailingObject | undefined): string | undefined {
    const { own, other, needsLater, knowsRule } = this.#at;
    const { bundle, notices, rulesVersion } = other.analysis;
    const { rule } = claim.finding;
    const logs = this.#logsOf(claim, object);
    for (const source of [...logs, ...claim.suspects, ...claim.resources]) {
      if (!this.#lacking.has(source))
        this.#lacking.set(source, 'origin' in source ? this.#lackOfLog(source) : this.#lackOfKind(source));
      const lacks = this.#lacking.get(source);
      if (lacks) return lacks;
    }
    // Where a finding is of several objects, such a line may be of another of them.
    const isOwnLine = needsLater && (!claim.namesObjects || claim.objects.length === 1);
    const goesOn = (log: StoredLog): boolean =>
      this.#sameLogs(log).some(
        (it) => (other.similarLines.lastIn(it, claim.lineShape) ?? 0) > (log.lastTime ?? Infinity),
      );
    if (isOwnLine && claim.lineShape.names.length + Number(!claim.namesObjects) > 0 && logs.some(goesOn))
      return 'has new lines like those of this finding';
    const file = claim.files.find(
      (it) => !other.view.files().some(({ path }) => lastingPath(path) === lastingPath(it)),
    );
    if (file) return `has no file like ${file}`;
    if (!bundle.complete) return 'is incomplete';
    const lacksInput = ({ analysis }: ComparedBundle): boolean => analysis.notChecked.some((it) => it.rule === rule);
    if (lacksInput(other) && !lacksInput(own)) return 'lacks an input that the rule needs';
    if (notices.some(({ code, text }) => code === 'rule-failed' && text.includes(` ${rule} `)))
      return 'made the rule fail';
    if (rulesVersion === own.analysis.rulesVersion) return undefined;
    // Other rules may judge the very same objects otherwise. Of a log, it can be seen that the lines have stopped.
    return knowsRule(rule) && claim.resources.length + claim.files.length === 0 ? undefined : OTHER_RULES;
  }

  /** Those of the object or its node, and failing that all. */
  #logsOf({ logs }: Claim, object: FailingObject | undefined): StoredLog[] {
    const { own } = this.#at;
    if (!object || logs.length < 2) return logs;
    const node = nodeOf(own.view, object.ref)?.name;
    const its = logs.filter(({ origin }) => {
      const writer = own.writerOf(origin);
      return writer && (isSameObject(writer, object) || (!origin.pod && node !== undefined && origin.node === node));
    });
    return its.length > 0 ? its : logs;
  }

  #sameLogs(log: StoredLog): StoredLog[] {
    const { own, other, sameCluster } = this.#at;
    const writer = own.writerOf(log.origin);
    return (this.#logs.get(sourceOf(own, log)) ?? []).filter(({ origin }) => {
      const its = other.writerOf(origin);
      return sameCluster(log.origin.cluster, origin.cluster) && (!writer || !its || isSameObject(writer, its));
    });
  }

  #lackOfLog(log: StoredLog): string | undefined {
    const { own, needsLater } = this.#at;
    const [writer, same] = [own.writerOf(log.origin), this.#sameLogs(log)];
    const name = writer ? `${programOf(log)} log of ${labelOf(writer.ref)}`.trim() : `log like ${log.file}`;
    if (same.length === 0) return `has no ${name}`;
    const { lastTime } = log;
    const goesOn = !needsLater || lastTime === null || same.some((it) => (it.lastTime ?? 0) > lastTime);
    return goesOn ? undefined : `has no later lines in its ${name}`;
  }

  #lackOfKind(cited: Resource): string | undefined {
    const { own, other, sameCluster } = this.#at;
    const { kind, namespace, name, partial } = cited;
    const held = other.view.store.resources(kind, { namespace }).filter((it) => sameCluster(cited.cluster, it.cluster));
    if (isOnHost(cited)) {
      const host = own.hostOf(cited);
      const isIt = (it: Resource): boolean => other.hostOf(it) === host && (kind === 'Container' || it.name === name);
      return held.some(isIt) ? undefined : `does not show the state of ${labelOf(cited)}${host ? ` on ${host}` : ''}`;
    }
    const what = `${kind} objects${namespace ? ` in ${namespace}` : ''}`;
    const isListed = other.view
      .snapshots()
      .some((it) => sameCluster(cited.cluster, it.cluster) && it.listing(kind, namespace));
    if (held.length === 0) return isListed ? undefined : `has no ${what}`;
    if (kind === 'Event') return undefined;
    // A table leaves out nearly every field that a rule reads, and a description many.
    const detailOf = (it: Resource): number => (it.partial ? Number(it.endLine > it.line) : 2);
    const itself = held.filter((it) => it.name === name);
    const isAsFull = (itself.length > 0 ? itself : held).some((it) => detailOf(it) >= detailOf(cited));
    return isAsFull ? undefined : `has less detail of ${partial ? what : labelOf(cited)}`;
  }
}

/** Equal for the logs of one program on one host or in one workload. Where the writer is not known, the path stands in. */
function sourceOf(side: ComparedBundle, log: StoredLog): string {
  const writer = side.writerOf(log.origin);
  return writer ? `${objectKey(writer)} ${programOf(log)}` : lastingPath(log.file);
}
