import { brief } from '../../diagnose/errors/tidy.ts';
import {
  type Alert,
  type Evidence,
  type Finding,
  type Risk,
  STATE_NAMES,
  type Step,
  type Total,
} from '../../model/index.ts';
import type { CaseReport, Review } from '../case-report.ts';

const RISK_LABELS: Record<Risk, string> = {
  'read-only': 'read-only',
  changes: 'makes changes',
  disruptive: 'disruptive',
  destructive: 'destructive: loses data',
};

export function riskOf({ risk, unchecked }: Step): string {
  return unchecked ? 'the engineer’s step, not checked' : RISK_LABELS[risk];
}

export const ALERTS_NOTE = 'Raised by the cluster’s own monitoring. They are context, not findings.';
export const UNEXPLAINED_NOTE = 'Errors that no rule explains, most relevant first. Healthy systems log errors too.';
export const NOT_CHECKED_NOTE = 'The bundle lacks what these checks need.';
export const COLLECT_NOTE = 'This script collects it, and changes nothing:';
/** Empty where the steps are the same on every platform. */
export function platformNote({ platform }: { platform?: string | null }): string {
  if (platform === null) return 'The bundle does not show the platform. Follow only the steps for your platform.';
  return platform ? `Platform: ${platform}.` : '';
}

export const ROUTES_NOTE = 'These routes are alternatives. Follow only one.';

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function paragraphsOf(text: string): string[] {
  return text.split('\n').map(oneLine).filter(Boolean);
}

export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;
}

export const beforeIt = ({ line, text }: { line: number; text: string }): string =>
  `Just before it, in line ${line}: ${brief(text, 200)}`;

/** Not by the machine's locale, so that a report is the same everywhere. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}

function formatBytes(bytes: number): string {
  const units = ['kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length);
  return power === 0 ? counted(bytes, 'byte') : `${(bytes / 1000 ** power).toFixed(1)} ${units[power - 1]}`;
}

export function placeOf({ file, line }: Pick<Evidence, 'file' | 'line'>): string {
  return oneLine(line > 0 ? `${file}:${line}` : file);
}

/** A decoded message has lost its time stamp, so the place says it, to the second. */
export function citationOf(cited: { file: string; line: number; time?: string | null }): string {
  return placeOf(cited) + (cited.time ? ` · ${cited.time.slice(0, 19).replace('T', ' ')} UTC` : '');
}

export function evidenceTitle({ evidence: { length } }: Finding, shown: number): string {
  return shown < length ? `Evidence (${shown} of ${length} cited lines)` : 'Evidence';
}

/** Such as `Alerts (first 10 of 61)`. The count is of all that the bundle has, which may be more than any list holds. */
function countedTitle(title: string, { count, exact }: Total, shown: number): string {
  const all = `${exact ? '' : 'at least '}${formatCount(count)}`;
  return shown < count || !exact ? `${title} (first ${shown} of ${all})` : `${title} (${all})`;
}

export function unexplainedTitle({ totals, unexplained }: CaseReport, limit: number): string {
  return countedTitle('Unexplained', totals.unexplained, Math.min(limit, unexplained.length));
}

/** The worst of them, under a title that counts them all. */
export function alertsOf({ totals, alerts }: CaseReport, limit: number): { title: string; lines: string[] } {
  const lines = alerts.slice(0, limit).map(alertOf);
  return { title: countedTitle('Alerts', totals.alerts, lines.length), lines };
}

/** Such as `214 times, 2026-01-30 09:02 to 11:40 UTC`. Empty for one hit group with no time. */
export function seenOf(count: number, first: string | null, last: string | null): string {
  const [from, to] = [first ?? last, last ?? first].map((time) => time && formatTime(time));
  const sameDay = from?.slice(0, 10) === to?.slice(0, 10);
  const span = !from || !to || from === to ? from : `${from.slice(0, -4)} to ${sameDay ? to.slice(11) : to}`;
  return [count > 1 && counted(count, 'time'), span].filter(Boolean).join(', ');
}

/** For a list that shows nothing else of a finding. */
export function titleOf({ title, pack }: Finding): string {
  return pack ? `[pack ${pack}] ${title}` : title;
}

export function statusLineOf({ severity, confidence, state }: Finding): string {
  return `${severity} · ${confidence} · ${STATE_NAMES[state]}`;
}

export function listOf(items: string[], limit: number): string {
  return items.slice(0, limit).join(', ') + (items.length > limit ? ` and ${items.length - limit} more` : '');
}

export function reviewOf({ verdict, reason }: Review): string {
  return `${verdict === 'dismissed' ? 'Dismissed' : 'Confirmed'} by the engineer${reason ? `: ${reason}` : '.'}`;
}

export function placeholdersOf({ placeholders }: Step): string {
  return `Fill in first: ${placeholders.map((name) => `<${name}>`).join(', ')}`;
}

export function productsOf({ bundle }: CaseReport): string {
  return bundle.products.map(({ name, version }) => (version ? `${name} ${version}` : name)).join(', ');
}

function contentsOf({ bundle }: CaseReport): string {
  return `${counted(bundle.files, 'file')}, ${formatBytes(bundle.bytes)}, ${counted(bundle.objects, 'object')}`;
}

/** The header's rows, without those that have nothing to say. */
export function headerOf(report: CaseReport): [label: string, value: string][] {
  const { bundle, tool } = report;
  const rows: [string, string | undefined][] = [
    ['Case', report.case?.id],
    ['Customer', report.case?.customer],
    ['Bundle', bundle.name],
    ['Contents', contentsOf(report)],
    ['SHA-256', bundle.sha256],
    ['Collected', bundle.collectedAt ? formatTime(bundle.collectedAt) : 'not recorded in the bundle'],
    ['Products', productsOf(report)],
    ['Clusters', listOf(bundle.clusters, 8)],
    ['Analysed by', `Bundlescope${tool ? ` ${tool.version}` : ''}, rules ${report.rulesVersion}`],
  ];
  return rows.flatMap(([label, value]) => (value ? [[label, oneLine(value)]] : []));
}

/** Empty unless the complaint matches no finding. */
export function unmatchedOf({ focus }: Pick<CaseReport, 'focus'>): string {
  if (!focus || focus.findings.length > 0) return '';
  return focus.unexplained.length > 0
    ? 'No finding matches the reported problem. The errors that match it are first under Unexplained.'
    : 'Nothing matches the reported problem, so the order is unchanged.';
}

export function coverageOf({ coverage }: CaseReport): string {
  return `${coverage.applicable} of ${counted(coverage.total, 'rule')} had input to check.`;
}

export function redactionOf({ redaction }: CaseReport): string {
  return redaction === 'identifiers'
    ? 'Recognised secrets are masked, and recognised addresses and host names are pseudonyms. Names of clusters, namespaces and workloads are not hidden.'
    : 'Recognised secrets are masked. Addresses and host names are not hidden.';
}

function alertOf({ name, severity, text, since }: Alert): string {
  const details = [severity, since && `since ${formatTime(since)}`].filter(Boolean).join(', ');
  return oneLine(`${name}${details ? ` (${details})` : ''}${text ? `: ${shorten(text, 300)}` : ''}`);
}
