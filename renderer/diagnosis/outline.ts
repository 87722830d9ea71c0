import type { ArticleMatch, Finding, Report, Total, Unexplained } from '../../engine/api/index.ts';
import type { Params } from '../navigation/location.ts';

/** A report, with the ids of what the engineer has dismissed. */
export type Judged = Report & { dismissed: ReadonlySet<string> };

type View = 'overview' | 'alerts' | 'not-checked';

export type Entry =
  | { type: 'finding'; finding: Finding }
  | { type: 'unexplained'; unexplained: Unexplained }
  | { type: 'article'; article: ArticleMatch }
  | { type: 'view'; view: View };

type OutlineNode = (Entry | { type: 'group'; label: string }) & {
  key: string;
  children: OutlineNode[];
  unfolded: boolean;
  /** How many it lists, and how many there are. */
  size?: { listed: number; total: Total };
  /** It bears on the complaint. */
  matches?: boolean;
};

type FindingNode = OutlineNode & { type: 'finding' };

export interface OutlineRow {
  node: OutlineNode;
  depth: number;
  isUnfolded: boolean;
}

/** More symptoms than this would push the other causes out of sight. */
const SYMPTOMS_IN_VIEW = 4;

/** Whether a finding asks for attention, now or later. */
export function isOpen({ state, severity }: Finding): boolean {
  return state !== 'resolved' && severity !== 'info';
}

/** A page about several problems may match for more than one. */
export const matchId = ({ key, section }: ArticleMatch): string => (section ? `${key} ${section}` : key);

export function keyOf(entry: Entry): string {
  if (entry.type === 'article') return `article ${matchId(entry.article)}`;
  if (entry.type === 'view') return entry.view;
  return entry.type === 'finding' ? `finding ${entry.finding.id}` : `unexplained ${entry.unexplained.id}`;
}

export function paramsOf(entry: Entry | null): Params {
  return {
    finding: entry?.type === 'finding' ? entry.finding.id : undefined,
    unexplained: entry?.type === 'unexplained' ? entry.unexplained.id : undefined,
    article: entry?.type === 'article' ? matchId(entry.article) : undefined,
    view: entry?.type === 'view' ? entry.view : undefined,
  };
}

const leaf = (entry: Entry): OutlineNode => ({ ...entry, key: keyOf(entry), children: [], unfolded: false });

export function descendants(node: OutlineNode): OutlineNode[] {
  return node.children.flatMap((child) => [child, ...descendants(child)]);
}

/** The symptoms of a dismissed cause stay under it: they do not become causes. */
function groupOf(
  root: FindingNode,
  dismissed: Judged['dismissed'],
): 'chosen' | 'active' | 'latent' | 'info' | 'resolved' | 'dismissed' {
  if (dismissed.has(root.finding.id)) return 'dismissed';
  if (root.finding.engineer?.headline) return 'chosen';
  const tree = [root, ...descendants(root)].flatMap((node) => (node.type === 'finding' ? [node.finding] : []));
  // A cause is as pressing as the worst of its symptoms.
  const open = tree.filter((it) => isOpen(it) && !dismissed.has(it.id));
  if (open.length > 0) return open.some(({ state }) => state === 'active') ? 'active' : 'latent';
  return root.finding.state === 'resolved' ? 'resolved' : 'info';
}

/** The findings that nothing else explains, in rank order, each with its symptoms under it. */
export function rootsIn({ findings, dismissed }: Judged, group: ReturnType<typeof groupOf>): FindingNode[] {
  const nodes = new Map(findings.map((finding) => [finding.id, leaf({ type: 'finding', finding }) as FindingNode]));
  for (const node of nodes.values()) nodes.get(node.finding.causedBy ?? '')?.children.push(node);
  const headline = nodes.get(findings.find(({ id, causedBy }) => causedBy === null && !dismissed.has(id))?.id ?? '');
  if (headline) headline.unfolded = headline.children.length <= SYMPTOMS_IN_VIEW;
  return [...nodes.values()].filter(
    (node) => !nodes.has(node.finding.causedBy ?? '') && groupOf(node, dismissed) === group,
  );
}

/** The engineer's conclusion, and the root causes that matter now or later. */
export function causesOf(report: Judged): Finding[] {
  return (['chosen', 'active', 'latent'] as const).flatMap((it) => rootsIn(report, it)).map(({ finding }) => finding);
}

/** The list of a diagnosis: its findings, then all that is not a finding. */
export function outlineOf(report: Judged): OutlineNode[] {
  const { unexplained, alerts, notChecked, totals, focus, articles, moreArticles = 0 } = report;
  const sizeOf = ({ length }: unknown[], total: Total = { count: length, exact: true }): OutlineNode['size'] => ({
    listed: length,
    total,
  });
  const group = (label: string, children: OutlineNode[], unfolded: boolean, total?: Total): OutlineNode[] =>
    children.length > 0
      ? [{ type: 'group', key: label, label, children, unfolded, size: sizeOf(children, total) }]
      : [];
  const view = (name: View, items: unknown[], total?: Total): OutlineNode[] =>
    items.length > 0 ? [{ ...leaf({ type: 'view', view: name }), size: sizeOf(items, total) }] : [];
  const [chosen, active] = [rootsIn(report, 'chosen'), rootsIn(report, 'active')];
  const patterns = unexplained.map((item) => leaf({ type: 'unexplained', unexplained: item }));
  const firsts = articles.filter((it, at) => articles.findIndex((other) => matchId(other) === matchId(it)) === at);
  const quoting = firsts.map((article) => leaf({ type: 'article', article }));

  const outline = [
    leaf({ type: 'view', view: 'overview' }),
    ...group('Your conclusion', chosen, true),
    ...group('Root causes', active, true),
    ...group('At risk', rootsIn(report, 'latent'), true),
    ...group('Articles', quoting, true, { count: quoting.length + moreArticles, exact: true }),
    ...group('For information', rootsIn(report, 'info'), false),
    ...group('Resolved', rootsIn(report, 'resolved'), false),
    ...group('Dismissed', rootsIn(report, 'dismissed'), false),
    ...group('Unexplained', patterns, chosen.length + active.length === 0, totals.unexplained),
    ...view('alerts', alerts, totals.alerts),
    ...view('not-checked', notChecked),
  ];
  const matching = new Set([
    ...(focus?.findings.map((id) => `finding ${id}`) ?? []),
    ...(focus?.unexplained.map((id) => `unexplained ${id}`) ?? []),
  ]);
  const marked = (node: OutlineNode): OutlineNode => {
    const children = node.children.map(marked);
    // A cause stays folded if it matches itself, or a common word would unfold everything.
    const matches = matching.has(node.key);
    const hidesMatch = !matches && descendants(node).some(({ key }) => matching.has(key));
    return { ...node, children, matches, unfolded: node.unfolded || hidesMatch };
  };
  return outline.map(marked);
}

/** What the params name; failing that, what answers the complaint, or the headline; failing that, the overview. */
export function selectedEntry(report: Judged, params: Params): Entry {
  const unexplained = report.unexplained.find(({ id }) => id === params.unexplained);
  if (unexplained) return { type: 'unexplained', unexplained };
  const article = report.articles.find((it) => matchId(it) === params.article);
  if (article) return { type: 'article', article };
  const { view } = params;
  if (view === 'overview' || view === 'alerts' || view === 'not-checked') return { type: 'view', view };
  const { findings, focus } = report;
  const named = findings.find(({ id }) => id === params.finding);
  if (named) return { type: 'finding', finding: named };
  const standing = (['chosen', 'active', 'latent', 'info', 'resolved'] as const).flatMap((group) =>
    rootsIn(report, group),
  );
  const matching = new Set(focus?.findings.map((id) => `finding ${id}`));
  const isMatched = (root: FindingNode): boolean => [root, ...descendants(root)].some(({ key }) => matching.has(key));
  const answers = new Set(standing.filter(isMatched).map(({ finding }) => finding));
  const answer = findings.find((it) => answers.has(it));
  if (answer) return { type: 'finding', finding: answer };
  const [pattern] = report.unexplained;
  if (pattern && focus?.unexplained.length) return { type: 'unexplained', unexplained: pattern };
  const open = new Set(causesOf(report));
  const headline = findings.find((it) => open.has(it));
  return headline ? { type: 'finding', finding: headline } : { type: 'view', view: 'overview' };
}

/** The rows in view. What holds the selection is unfolded, unless the user folded it. */
export function rowsOf(
  nodes: OutlineNode[],
  folds: Readonly<Record<string, boolean>>,
  selected: string,
  depth = 0,
): OutlineRow[] {
  return nodes.flatMap((node) => {
    const isUnfolded = folds[node.key] ?? (node.unfolded || descendants(node).some(({ key }) => key === selected));
    return [{ node, depth, isUnfolded }, ...(isUnfolded ? rowsOf(node.children, folds, selected, depth + 1) : [])];
  });
}
