import { CONFIDENCES, SEVERITIES, STATES, type Focus, type StoredFinding } from '../model/index.ts';

const COMMON_WORDS = new Set([
  'the',
  'and',
  'not',
  'are',
  'for',
  'with',
  'from',
  'after',
  'has',
  'have',
  'was',
  'our',
  'its',
]);

/** The words of a complaint, without endings, so that "pulling images" finds "pull" and "image". */
function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d][\p{L}\d._/-]*[\p{L}\d]/gu) ?? [];
  const stems = words.filter((word) => !COMMON_WORDS.has(word) && (word.length > 2 || words.length === 1));
  return stems.map((word) => (/^[a-z]+$/.test(word) ? word.replace(/(?<=.{3})(?:ing|ed|es|s)$/, '') : word));
}

function relevance(finding: StoredFinding, stems: string[], since: number | undefined): number {
  const names = [finding.title, finding.subject, finding.rule, ...finding.affected].join('\n').toLowerCase();
  const detail = [finding.cause, ...finding.evidence.map(({ text }) => text)].join('\n').toLowerCase();
  let score = 0;
  for (const stem of stems) score += names.includes(stem) ? 3 : detail.includes(stem) ? 1 : 0;
  const isSince = (time: string | null): boolean => since !== undefined && time !== null && Date.parse(time) >= since;
  if (isSince(finding.firstSeen)) return score + 2;
  const goesOn =
    isSince(finding.lastSeen) || (since !== undefined && finding.lastSeen === null && finding.state === 'active');
  return goesOn ? score + 1 : score;
}

/** Root causes in order of importance, each followed by its symptoms. */
export function rank(findings: StoredFinding[], focus: Focus = {}): StoredFinding[] {
  const stems = focus.text ? stemsOf(focus.text) : [];
  const ids = new Set(findings.map(({ id }) => id));
  const symptoms = new Map<string | null, StoredFinding[]>();
  for (const finding of findings) {
    const parent = finding.causedBy !== null && ids.has(finding.causedBy) ? finding.causedBy : null;
    symptoms.set(parent, [...(symptoms.get(parent) ?? []), finding]);
  }

  const treesUnder = (parent: string | null): StoredFinding[] =>
    (symptoms.get(parent) ?? [])
      .map((root) => {
        const tree = [root, ...treesUnder(root.id)];
        const current = tree.filter(({ state }) => state === root.state);
        const order = [
          -Math.max(...tree.map((finding) => relevance(finding, stems, focus.since))),
          // A remark is active for as long as it is true, and still matters less than a failure to come.
          root.state === 'active' && current.every(({ severity }) => severity === 'info')
            ? 1.5
            : STATES.indexOf(root.state),
          Math.min(...current.map(({ severity }) => SEVERITIES.indexOf(severity))),
          CONFIDENCES.indexOf(root.confidence),
          current.some(({ backed }) => backed) ? 0 : 1,
          -root.priority,
        ];
        return { id: root.id, tree, order };
      })
      .sort((a, b) => a.order.map((it, at) => it - (b.order[at] ?? 0)).find((it) => it !== 0) ?? (a.id < b.id ? -1 : 1))
      .flatMap(({ tree }) => tree);

  return treesUnder(null);
}
