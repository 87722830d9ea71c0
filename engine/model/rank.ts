import { append } from './collections.ts';
import { CONFIDENCES, SEVERITIES, STATES, type StoredFinding } from './finding.ts';
import { relevanceTo } from './focus.ts';
import type { Focus } from './report.ts';

/** Root causes in order of importance, each followed by its symptoms. */
export function rank(findings: StoredFinding[], focus: Focus = {}): StoredFinding[] {
  const relevance = relevanceTo(focus, findings);
  const ids = new Set(findings.map(({ id }) => id));
  const symptoms = new Map<string | null, StoredFinding[]>();
  for (const finding of findings) {
    const parent = finding.causedBy !== null && ids.has(finding.causedBy) ? finding.causedBy : null;
    append(symptoms, parent, finding);
  }

  const treesUnder = (parent: string | null): StoredFinding[] =>
    (symptoms.get(parent) ?? [])
      .map((root) => {
        const tree = [root, ...treesUnder(root.id)];
        const current = tree.filter(({ state }) => state === root.state);
        const order = [
          -Math.max(...tree.map(relevance)),
          // A remark is active for as long as it is true, and still matters less than a failure to come.
          root.state === 'active' && current.every(({ severity }) => severity === 'info')
            ? 1.5
            : STATES.indexOf(root.state),
          Math.min(...current.map(({ severity }) => SEVERITIES.indexOf(severity))),
          current.some(({ backed }) => backed) ? 0 : 1,
          // Only a harm of another size outweighs being surer.
          -Math.floor(Math.log2(Math.max(1, root.harm ?? 0)) / 2),
          CONFIDENCES.indexOf(root.confidence),
          -root.priority,
          -(root.harm ?? 0),
        ];
        return { id: root.id, tree, order };
      })
      .sort((a, b) => a.order.map((it, at) => it - (b.order[at] ?? 0)).find((it) => it !== 0) ?? (a.id < b.id ? -1 : 1))
      .flatMap(({ tree }) => tree);

  return treesUnder(null);
}
