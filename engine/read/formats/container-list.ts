import type { JsonObject } from '../../model/index.ts';
import type { ReadResource, TextReader } from '../reader.ts';
import { ResourceBuilder, sectionsOf } from '../structure/resource-builder.ts';

// Rows are told by their form and not by a header, which `grep` drops.

const DURATION = String.raw`(?:Less than a second|About an? \w+|\d+ \w+)`;
const START = String.raw`^\s*(?<id>[\da-f]{12,64})\s+(?<image>\S+)\s+`;
const CRICTL = new RegExp(
  String.raw`${START}(?<created>${DURATION} ago)\s+(?:CONTAINER_)?(?<state>Running|Exited|Created|Unknown)\s+` +
    String.raw`(?<container>\S+)\s+(?<attempt>\d+)(?:\s+[\da-f]{12,64}(?:\s+(?<pod>\S+)(?:\s+(?<namespace>\S+))?)?)?\s*$`,
  'i',
);
const DOCKER = new RegExp(
  String.raw`${START}".*"\s+(?<created>${DURATION} ago)\s+` +
    String.raw`(?<state>Up|Exited|Created|Restarting|Dead|Removal)\b(?: \((?<exitCode>-?\d+)\))?(?<rest>\s.*)`,
);
const DOCKER_SIZE = /\s\S+ \(virtual [^()]*\)$/;
/** How the kubelet names a Docker container. The one called POD only holds the pod's network. */
const KUBELET_NAME = /^k8s_([^_.]+)[^_]*_([^_]+)_([^_]+)_[^_]+_(\d{1,6}(?=$|_))?/;

const STATES: Record<string, string> = {
  running: 'Running',
  up: 'Running',
  exited: 'Exited',
  restarting: 'Exited',
  created: 'Created',
};

const numberIn = (text: string | undefined): number | undefined => (text === undefined ? undefined : Number(text));
/** crictl's word for a container that no kubelet made. */
const known = (text: string | undefined): string | undefined => (text === 'unknown' ? undefined : text);

function dockerNames(rest: string): JsonObject {
  const words = rest.trim().replace(DOCKER_SIZE, '').trim().split(/\s+/);
  const name = words.at(-1) ?? '';
  const [, container = name, pod, namespace, attempt] = KUBELET_NAME.exec(name) ?? [];
  return { container, pod, namespace, attempt: numberIn(attempt) };
}

export function containerIn(text: string, line: number): ReadResource | null {
  const row = text.length < 4000 ? (CRICTL.exec(text) ?? DOCKER.exec(text))?.groups : undefined;
  if (!row?.id) return null;
  const { image, created, container, pod, namespace, attempt, exitCode, rest } = row;
  const state = rest?.includes('(Paused)') ? 'Unknown' : (STATES[row.state?.toLowerCase() ?? ''] ?? 'Unknown');
  const names = rest
    ? dockerNames(rest)
    : { container, pod: known(pod), namespace: known(namespace), attempt: numberIn(attempt) };
  const builder = new ResourceBuilder(line);
  const fields = { ...names, image, state, exitCode: numberIn(exitCode), created, status: { phase: state } };
  for (const [key, value] of Object.entries(fields)) builder.set(key, value);
  return builder.finish({ kind: 'Container', group: 'cri' }, row.id, undefined);
}

/** The rows of `crictl ps` and `docker ps`. */
export default {
  type: 'text',
  read(lines, firstLine) {
    const containers = lines.flatMap((text, index) => containerIn(text, firstLine + index) ?? []);
    return sectionsOf(
      containers.map(({ line }) => line),
      containers,
    );
  },
} satisfies TextReader;
