import { type FieldPath, isObject, type Json, listAt, textAt } from '../../model/index.ts';
import type { DocumentReader, ReadResource } from '../reader.ts';

/** Where alerts lie in the replies of Alertmanager, and of Prometheus's alerts and rules APIs. */
function alertLists(value: Json): FieldPath[] {
  const rules = listAt(value, 'data.groups').flatMap((group, groupIndex) =>
    listAt(group, 'rules').map((_, index) => ['data', 'groups', groupIndex, 'rules', index, 'alerts']),
  );
  return [[], ['data'], ['data', 'alerts'], ...rules];
}

const isFiring = (alert: Json): boolean =>
  /^(?:firing|active)$/.test(textAt(alert, 'state') ?? textAt(alert, 'status.state') ?? 'firing');

export default {
  type: 'document',
  read({ value, lineOf }) {
    const alerts = alertLists(value).flatMap((list) =>
      listAt(value, list).flatMap((body, index) =>
        isObject(body) && textAt(body, 'labels.alertname') ? [{ body, path: [...list, index] }] : [],
      ),
    );
    // A list of rules quotes every failure that could happen, so it is claimed even when nothing fires.
    if (alerts.length === 0 && textAt(value, 'data.groups.0.rules.0.query') === undefined) return null;
    return alerts
      .filter(({ body }) => isFiring(body))
      .map(({ body, path }): ReadResource => {
        const label = (name: string): string | undefined => textAt(body, ['labels', name]);
        const line = lineOf(path);
        return {
          kind: 'Alert',
          group: 'prometheus.io',
          name: [label('alertname'), label('pod') ?? label('node') ?? label('instance')].filter(Boolean).join(' '),
          namespace: label('namespace'),
          body,
          partial: false,
          line,
          endLine: line,
          lineOf: (field) => lineOf([...path, ...field]),
        };
      });
  },
} satisfies DocumentReader;
