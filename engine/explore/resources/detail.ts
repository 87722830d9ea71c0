import type { StoredView } from '../../diagnose/view.ts';
import { messagesOf } from '../../match/resource-messages.ts';
import {
  allConditionsOf,
  isObject,
  labelOf,
  nodeOf,
  type ObjectRef,
  polarityOf,
  refOf,
  type Resource,
  type ResourceContent,
  sameObject,
  type StoredFinding,
  textAt,
} from '../../model/index.ts';
import { maskResource } from '../../redact/resource.ts';
import type { StoredLog } from '../../store/log-table.ts';
import { cellReader } from './cells.ts';
import { diffFields } from './diff-fields.ts';
import { listed } from './list.ts';
import { ownerChain } from './ownership.ts';
import type { ResourceDetail, ShownEvent } from './types.ts';

export const collectionTime = ({ collectedAt }: { collectedAt: string | null }): number | null =>
  collectedAt === null ? null : Date.parse(collectedAt);

function logsOf(view: StoredView, resource: Resource): StoredLog[] {
  const { kind, name, namespace, cluster, body } = resource;
  if (kind === 'Node') return view.logs({ node: name }).filter(({ origin }) => !origin.pod);
  if (kind === 'BoshInstance') return view.logs({ instance: name });
  if (kind === 'BoshProcess' || kind === 'MonitProcess')
    return view.logs({ instance: textAt(body, 'instance'), job: textAt(body, 'process') ?? name });
  // A pod is named after the workload that made it, which spares looking up the owners of all the others.
  return view.logs().filter(({ origin }) => {
    if (!origin.pod?.startsWith(name)) return false;
    const ref = { kind: 'Pod', name: origin.pod, namespace: origin.namespace, cluster: origin.cluster };
    const pod = view.find(ref);
    return [ref, ...(pod ? ownerChain(view, pod) : [])].some((it) =>
      sameObject(it, { kind, name, namespace, cluster }),
    );
  });
}

function logLabel({ origin: { pod, container, previous }, file }: StoredLog, { kind }: Resource): string {
  const parts = [kind === 'Pod' ? undefined : pod, container, file.slice(file.lastIndexOf('/') + 1)];
  return parts.filter(Boolean).join(' / ') + (previous ? ' (previous run)' : '');
}

function eventsOf(view: StoredView, resource: Resource): ShownEvent[] {
  return view
    .eventsOf(resource)
    .reverse()
    .flatMap((event) =>
      messagesOf(event, event.health).map(({ text, level, count, time }) => ({
        file: event.file,
        line: event.line,
        text: view.mask(text),
        isWarning: level === 'warning',
        count,
        time,
        age: textAt(event.body, 'age') ?? null,
      })),
    );
}

function remarksOf(resource: ResourceContent): ResourceDetail['remarks'] {
  return messagesOf(resource, 'unknown')
    .filter(({ kind, path }) => kind === 'status' && path[0] === 'status')
    .map(({ path, text, time }) => {
      // An item of a list goes by its name.
      const steps = path.map((step, at) =>
        typeof step === 'number' ? (textAt(resource.body, [...path.slice(0, at + 1), 'name']) ?? step) : step,
      );
      return { field: steps.slice(1, steps.length > 2 ? -1 : undefined).join(' › '), text, time };
    });
}

export async function describeResource(
  view: StoredView,
  findings: readonly StoredFinding[],
  ref: ObjectRef & { id?: number },
): Promise<ResourceDetail | null> {
  const { store, mask } = view;
  const chosen = ref.id === undefined ? undefined : store.resourceTable.byId(ref.id);
  const resource =
    chosen && sameObject(chosen, ref)
      ? chosen
      : (store.find(ref) ?? store.resources(ref.kind).find((each) => sameObject(each, ref)));
  if (!resource) return null;

  const { file, line, endLine, partial, holders } = resource;
  const body = maskResource(resource, mask);
  if (isObject(body.metadata)) delete body.metadata.managedFields;
  const node = resource.kind === 'Node' ? undefined : nodeOf(store, resource);
  const relate = (relation: 'owner' | 'node', other: ObjectRef): ResourceDetail['related'][number] => {
    const found = store.find(other);
    return { ...refOf(found ?? other), id: found?.id ?? null, relation };
  };
  const errors = new Map(store.logTable.problemCounts().map((count) => [count.log, count.errors]));
  const holder = holders?.at(-1);
  const detail = {
    ...listed(resource),
    file,
    line,
    partial,
    heldBy: holder ? labelOf(holder) : null,
    summary: [...cellReader(store, collectionTime(view.facts))(resource)].map(([title, cell]) => ({
      title,
      text: typeof cell === 'string' ? cell : cell.text,
    })),
    related: [...ownerChain(store, resource).map((it) => relate('owner', it)), ...(node ? [relate('node', node)] : [])],
    remarks: remarksOf({ ...refOf(resource), group: resource.group, partial, line, endLine, body }),
    conditions: allConditionsOf(body).map((condition) => {
      const { type, status, reason, message, since } = condition;
      return {
        type,
        status,
        reason,
        message,
        since,
        polarity: polarityOf(condition),
        isPast: condition.form === 'past',
      };
    }),
    events: eventsOf(view, resource),
    logs: logsOf(view, resource).map((log) => ({
      file: log.file,
      line: log.line,
      label: logLabel(log, resource),
      lines: log.endLine - log.line + 1,
      errors: errors.get(log.id) ?? 0,
    })),
    findings: findings
      .filter(
        ({ about, evidence }) =>
          about.some((it) => sameObject(it, resource)) ||
          // In a dump on one line, a line number does not tell which resource was cited.
          (line < endLine && evidence.some((it) => it.file === file && it.line >= line && it.line <= endLine)),
      )
      .map(({ id, title, severity, state }) => ({ id, title, severity, state })),
    copies: store
      .versions(resource)
      .filter(({ id }) => id !== resource.id)
      .map((copy) => ({ file: copy.file, line: copy.line, fields: diffFields(copy, resource, mask) })),
  };
  // Last, as the store may close during a wait.
  const { dump } = await import('js-yaml');
  return { ...detail, yaml: dump(body, { lineWidth: -1 }) };
}
