import {
  perSnapshot,
  scalarText,
  textAt,
  type JsonObject,
  type Resource,
  type Snapshot,
} from '../../../engine/model/index.ts';
import { groupBy } from '../shared/workloads.ts';
import { appsIn, inNamespace, labelledOf, podLabelsOf, specimenOf, type App } from './apps.ts';
import { declaredPorts } from './listening.ts';
import { hasWordMore, isMistyped, onlyOne } from './near-names.ts';
import { portsOf, selectedPods } from './services.ts';

export const labelsOf = (app: App): JsonObject => podLabelsOf(labelledOf(app)) ?? {};
const stem = (name: string): string => name.replace(/-(?:svc|service|deploy|deployment)$/, '');

const indexOf = perSnapshot((snapshot, namespace: string | undefined) => {
  const apps = appsIn(snapshot, namespace);
  const byStem = new Map(groupBy(apps, ({ ref }) => [stem(ref.name)]).map((it) => [stem(it[0].ref.name), it]));
  const byLabel = new Map<string, Map<string, App[]>>();
  const held = apps.flatMap((app) =>
    Object.entries(labelsOf(app)).map(([key, value]) => ({ app, key, value: scalarText(value) ?? '' })),
  );
  for (const group of groupBy(held, ({ key, value }) => [key, value])) {
    const [{ key, value }] = group;
    byLabel.set(
      key,
      (byLabel.get(key) ?? new Map<string, App[]>()).set(
        value,
        group.map(({ app }) => app),
      ),
    );
  }
  return { byStem, byLabel };
});

const servedIn = perSnapshot(
  (snapshot, namespace: string | undefined) =>
    new Set(inNamespace(snapshot, 'Service', namespace).flatMap((it) => selectedPods(snapshot, it))),
);

function fitsPorts(service: Resource, app: App): boolean {
  const specimen = specimenOf(app);
  const declared = specimen ? declaredPorts(specimen) : [];
  const fits = (target: unknown): boolean => declared.some(({ port, name }) => port === target || name === target);
  return declared.length === 0 || portsOf(service).some(({ target }) => target === undefined || fits(target));
}

/** The workload that the Service is for. `isClear` where a selector that waits for a role, as `role=replica` does, is ruled out. */
export function meantBy(
  snapshot: Snapshot,
  service: Resource,
  selector: JsonObject,
): { app: App; isClear: boolean } | undefined {
  const { byStem, byLabel } = indexOf(snapshot, service.namespace);
  const namesake = onlyOne(
    byStem.get(stem(service.name)) ?? [],
    ({ ref }) => ref.name === service.name,
    () => true,
  );
  if (namesake) return { app: namesake, isClear: fitsPorts(service, namesake) };

  const wanted = Object.keys(selector).map((key): [string, string] => [key, textAt(selector, [key]) ?? '']);
  const differsOnce = (app: App): boolean =>
    wanted.filter(([key, value]) => textAt(labelsOf(app), [key]) !== value).length === 1;
  const nearest = (isNear: (held: string, value: string) => boolean): App | undefined => {
    const near = wanted.flatMap(([key, value]) =>
      [...(byLabel.get(key) ?? [])].flatMap(([held, apps]) => (isNear(held, value) ? apps : [])),
    );
    return onlyOne([...new Set(near)], (app) => differsOnce(app) && fitsPorts(service, app));
  };
  const mistyped = nearest(isMistyped);
  const served = (pod: Resource): boolean => servedIn(snapshot, service.namespace).has(pod);
  if (mistyped) return { app: mistyped, isClear: !mistyped.pods.some(served) };
  const app = nearest(hasWordMore) ?? nearest((held, value) => held === value);
  return app && { app, isClear: false };
}
