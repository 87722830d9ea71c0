import { type Analysis, labelOf, type StoredFinding } from '../../model/index.ts';
import { memberOf, objectsOf, refOfLabel } from '../trace.ts';

type Parts = Pick<Analysis, 'findings' | 'stateAtCollection'>;

function rootsOf(findings: StoredFinding[]): Map<string, string> {
  const causes = new Map(findings.map(({ id, causedBy }) => [id, causedBy]));
  const rootOf = (id: string): string => {
    const cause = causes.get(id);
    return cause ? rootOf(cause) : id;
  };
  return new Map(findings.map(({ id }) => [id, rootOf(id)]));
}

const memberNamed = (label: string): string => labelOf(memberOf(refOfLabel(label)));

/** Makes root causes of these symptoms. What only they account for leaves their former cause's chain and objects. */
export function detached({ findings: linked, stateAtCollection }: Parts, ids: ReadonlySet<string>): Parts {
  const findings = linked.map((it): StoredFinding => {
    if (it.causedBy === null || !ids.has(it.id)) return it;
    return { ...it, causedBy: null, engineer: { ...it.engineer, detachedFrom: it.causedBy } };
  });
  const [before, now] = [rootsOf(linked), rootsOf(findings)];
  /** By former root cause and member, the root cause that accounts for that member now. */
  const owners = new Map<string, string | undefined>();
  for (const finding of findings) {
    const [former, root] = [before.get(finding.id), now.get(finding.id)];
    for (const key of objectsOf(finding).map((it) => `${former} ${labelOf(memberOf(it))}`))
      if (root === former || !owners.has(key)) owners.set(key, root);
  }
  const ownerOf = (former: string, label: string): string => owners.get(`${former} ${memberNamed(label)}`) ?? former;

  const withOwnChain = ({ chain = [], ...finding }: StoredFinding): StoredFinding => {
    const root = before.get(finding.id) ?? finding.id;
    const end = chain.findIndex(({ object }) => ![root, now.get(finding.id)].includes(ownerOf(root, object)));
    const [kept, cut] = end < 0 ? [chain, []] : [chain.slice(0, end), chain.slice(end)];
    const heir = cut[0] && ownerOf(root, cut[0].object);
    for (const key of cut.map(({ object }) => `${root} ${memberNamed(object)}`))
      if (!owners.has(key)) owners.set(key, heir);
    return kept.length > 1 ? { ...finding, chain: kept } : finding;
  };
  return {
    findings: findings.map(withOwnChain),
    ...(stateAtCollection && {
      stateAtCollection: stateAtCollection.map(({ broken, ...cluster }) => ({
        ...cluster,
        broken: {
          ...broken,
          objects: broken.objects.map((it) => ({ ...it, finding: it.finding && ownerOf(it.finding, it.object) })),
        },
      })),
    }),
  };
}
