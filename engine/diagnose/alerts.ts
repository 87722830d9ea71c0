import { type Alert, isoTime, objectAt, type Resource, textAt, timeAt, type Total } from '../model/index.ts';
import type { StoredView } from './view.ts';

/** Each costs a look at its file. */
const MAX_ALERTS = 500;

/** Worst first. A severity is a free label, so one that is not known comes before those known to be mild. */
const GRADES = [
  /^(?:crit|fatal|emerg|disaster|page|blocker|(?:p|s|sev)[-_ ]?[01]$)/i,
  /^(?:err|major|high|severe|immediate|urgent|(?:p|s|sev)[-_ ]?2$)/i,
  /^(?!$|info|notice|low|minor|none|debug)/i,
  /^(?!none)/i,
  /^/,
];

export function gradeOf(severity: string | null | undefined): number {
  return GRADES.findIndex((grade) => grade.test(severity?.trim() ?? ''));
}

/** An alert is its labels. Many that differ only in one such as `deployment` are stored as copies of one resource. */
function firingIn(view: StoredView): Resource[] {
  const labelsOf = ({ body }: Resource): string => JSON.stringify(objectAt(body, 'labels'));
  return view.resources('Alert', { group: 'prometheus.io' }).flatMap((alert) => {
    const copies = view.versions(alert);
    // Alertmanager's copy has more labels than Prometheus's own, so only those of one file are told apart.
    const beside = copies.filter(({ file }) => file === alert.file);
    return [...new Map(beside.map((it) => [labelsOf(it), it])).values()];
  });
}

/** The alerts that were firing when the bundle was collected, the worst first. */
export function alertsOf(view: StoredView): { listed: Alert[]; total: Total } {
  const firing = firingIn(view).map((alert) => ({ alert, grade: gradeOf(textAt(alert.body, 'labels.severity')) }));
  const listed = firing
    .sort((a, b) => a.grade - b.grade || a.alert.id - b.alert.id)
    .slice(0, MAX_ALERTS)
    .map(({ alert }) => {
      const text = (field: string): string | undefined => textAt(alert.body, field);
      const severity = text('labels.severity');
      return {
        name: view.mask(text('labels.alertname') ?? alert.name),
        severity: severity === undefined ? null : view.mask(severity),
        text: view.mask(
          text('annotations.description') ?? text('annotations.message') ?? text('annotations.summary') ?? '',
        ),
        since: isoTime(timeAt(alert.body, 'activeAt') ?? timeAt(alert.body, 'startsAt')),
        evidence: [view.cite(alert, 'labels.alertname')],
      };
    });
  return { listed, total: { count: firing.length, exact: true } };
}
