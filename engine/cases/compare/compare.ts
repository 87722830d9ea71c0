import { describeBundle, findBundle } from '../../library/bundles.ts';
import { append, type ObjectRef, type Product, sameObject, UserError } from '../../model/index.ts';
import type { EngineContext } from '../context.ts';
import { ComparedBundle } from './compared-bundle.ts';
import { compareResources, newPatterns } from './content.ts';
import { compareFindings } from './findings.ts';
import { type SameCluster, sameClusters } from './same-cluster.ts';
import type { Comparison } from './types.ts';

function compareVersions(before: Product[], after: Product[]): Comparison['versions'] {
  const versionIn = (products: Product[], name: string): string | null => {
    const seen = products.filter((product) => product.name === name);
    return seen.length === 0
      ? null
      : seen
          .map(({ version }) => version ?? 'unknown')
          .sort()
          .join(', ');
  };
  return [...new Set([...before, ...after].map(({ name }) => name))]
    .map((product) => ({ product, before: versionIn(before, product), after: versionIn(after, product) }))
    .filter((change) => change.before !== change.after);
}

function cautionsOf(before: ComparedBundle, after: ComparedBundle, sameCluster: SameCluster): string[] {
  const [a, b] = [before.analysis.bundle, after.analysis.bundle];
  const otherClusters = !before.view
    .snapshots()
    .some((own) => after.view.snapshots().some((other) => sameCluster(own.cluster, other.cluster)));
  return [
    before.analysis.rulesVersion !== after.analysis.rulesVersion &&
      'The two were analysed with different rules: reanalyse both for a more complete comparison.',
    a.collectedAt &&
      b.collectedAt &&
      a.collectedAt > b.collectedAt &&
      `${b.name} was collected before ${a.name}, not after it.`,
    otherClusters && 'The two seem to be from different clusters.',
    ...[a, b].map(({ complete, name }) => !complete && `${name} is incomplete.`),
  ].filter((caution) => typeof caution === 'string');
}

export function compareBundles(context: EngineContext, first: string, second: string): Comparison {
  const knowledge = context.knowledge();
  const [earlier, later] = [findBundle(context.library, first), findBundle(context.library, second)];
  if (earlier.id === later.id) throw new UserError('A comparison needs two different bundles.');
  const sideOf = (id: string): ComparedBundle => new ComparedBundle(context.analysis(id), context.store(id));
  const [before, after] = [sideOf(earlier.id), sideOf(later.id)];
  const sameCluster = sameClusters(before, after);
  const subjects = new Map<string, ObjectRef[]>();
  for (const { about } of [...before.analysis.findings, ...after.analysis.findings])
    for (const ref of about) append(subjects, ref.name, ref);
  const isSubject = (change: ObjectRef): boolean =>
    subjects.get(change.name)?.some((it) => sameObject(it, change)) ?? false;
  return {
    before: describeBundle(context.library, earlier, knowledge.version),
    after: describeBundle(context.library, later, knowledge.version),
    cautions: cautionsOf(before, after, sameCluster),
    findings: compareFindings(before, after, sameCluster, knowledge),
    versions: compareVersions(before.analysis.bundle.products, after.analysis.bundle.products),
    ...compareResources(before.view.store, after.view.store, isSubject),
    ...newPatterns(before.view.store, after.view.store),
  };
}
