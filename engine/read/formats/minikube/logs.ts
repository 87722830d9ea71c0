import { type JsonObject, type Origin, textAt } from '../../../model/index.ts';
import { parseLine } from '../../logs/headers.ts';
import { isoTimeAt } from '../../logs/times.ts';
import type { CollectorFile, LogSection } from '../../reader.ts';
import { boundaryOf } from '../../structure/boundary.ts';
import type { Lines } from '../../structure/lines.ts';
import { containerIn } from '../container-list.ts';
import { auditedOffset, collectedAfter, newestOf, offsetIn } from './clocks.ts';
import { TITLE } from './title.ts';

export const MINIKUBE_LOGS = 'minikube logs';

/** A section, from its title's line. */
interface Part {
  name: string;
  /** A container's. */
  id: string | undefined;
  line: number;
  endLine: number;
  /** What printed it, if it is no log. */
  command: string | undefined;
}

const LAST_START = 'Last Start';
const COMMANDS = new Map([
  ['describe nodes', 'kubectl describe nodes'],
  ['container status', 'crictl ps -a'],
]);
const UNITS = new Map([
  ['Docker', 'dockerd'],
  ['containerd', 'containerd'],
  ['CRI-O', 'crio'],
  ['kubelet', 'kubelet'],
  ['dmesg', 'kernel'],
]);
/** Every other container whose log it takes is in kube-system. */
const NAMESPACES = new Map([
  ['kubernetes-dashboard', 'kubernetes-dashboard'],
  ['gcp-auth', 'gcp-auth'],
  ['controller_ingress', 'ingress-nginx'],
]);
const STATIC_POD = /^(?:etcd|kube-(?:apiserver|scheduler|controller-manager))$/;
const END_LINES = 10;
/** No more of a section is read for its facts. */
const MOST_LINES = 20_000;

function partsFrom(lines: Lines, from: number): Part[] {
  const parts: Part[] = [];
  for (let line = from; line <= lines.last; line++) {
    const [, name, id] = TITLE.exec(lines.at(line)) ?? [];
    if (name === undefined) continue;
    const above = parts.at(-1);
    if (above) above.endLine = line - 1;
    parts.push({ name, id, line, endLine: lines.last, command: COMMANDS.get(name) });
  }
  // In a paste, other output may follow any section. The log of a start quotes commands of its own.
  for (const part of parts) {
    for (let line = part.line + 1; line <= part.endLine; line++) {
      const boundary = boundaryOf(lines.at(line));
      const isQuoted = part.name === LAST_START && boundary?.type === 'command' && parts.at(-1) !== part;
      if (boundary && !isQuoted) part.endLine = line - 1;
    }
  }
  return parts;
}

/** The output of `minikube logs`: one file, with a section for each unit, container and command. */
export class MinikubeLogs {
  readonly #lines: Lines;
  readonly #parts: Map<number, Part>;
  readonly #node: string | undefined;
  readonly #containers: { id: string; row: JsonObject }[];
  /** The node keeps UTC, unless it is the user's own machine. */
  readonly #ofNode: number;
  readonly #ofUser: number | null;
  readonly #collector: CollectorFile | undefined;

  /** `from` is the line of the first title. */
  constructor(lines: Lines, from: number) {
    const parts = partsFrom(lines, from);
    this.#lines = lines;
    this.#parts = new Map(parts.map((part) => [part.line, part]));
    const named = (...names: string[]): string[] =>
      parts.flatMap((part) => (names.includes(part.name) ? this.textOf(part) : []));
    const [start, kernel, journals] = [named(LAST_START), named('kernel'), named(...UNITS.keys())];
    const first = (texts: string[], pattern: RegExp): string | undefined =>
      pattern.exec(texts.find((text) => pattern.test(text)) ?? '')?.[1];

    const host = first(kernel, /^Linux ([A-Za-z\d][\w.-]*) /);
    this.#node = (
      host ?? parseLine(journals.findLast((text) => parseLine(text).origin) ?? '').origin?.node
    )?.toLowerCase();
    this.#containers = named('container status').flatMap((text) => {
      const container = containerIn(text, 0);
      return container ? { id: container.name, row: container.body } : [];
    });
    this.#ofNode = offsetIn(named('Docker', 'containerd', 'CRI-O')) ?? 0;
    this.#ofUser = offsetIn(start) ?? auditedOffset(named('Audit'));
    // `tail` gives such titles to files that are called kubelet and dmesg.
    if (parts.every(({ name }) => UNITS.has(name) || name === 'kernel')) return;

    const ends = parts.flatMap((part) =>
      (part.command ? [] : this.textOf(part, part.endLine - END_LINES)).flatMap((text) => {
        const { stamp } = parseLine(text);
        return stamp ? { stamp, offsetMinutes: this.#offsetOf(part) } : [];
      }),
    );
    const created = isoTimeAt(first(start, /^Log file created at: (.*)/) ?? '', 0)?.stamp.time;
    const known = ends.filter(({ offsetMinutes }) => offsetMinutes !== null);
    const newest = newestOf(known.length > 0 ? known : ends, created ?? 0);
    this.#collector = {
      layout: MINIKUBE_LOGS,
      time: newest && collectedAfter(newest, kernel[0] ?? '', this.#ofNode),
      products: [
        { product: 'minikube', version: first(start, /\] .{0,40}minikube (v\d[\w.+-]*) /) },
        { product: 'kubernetes', version: first(start, /\bKubernetesVersion:(v\d[\w.+-]*)/) },
      ],
    };
  }

  partAt(line: number): Part {
    return this.#parts.get(line) as Part;
  }

  /** The lines below its title, or below `after`. */
  textOf({ line, endLine }: Part, after = line): string[] {
    const first = Math.max(line, after) + 1;
    const length = Math.min(endLine + 1 - first, MOST_LINES);
    return Array.from({ length }, (_, index) => this.#lines.at(first + index).replace(/^\*(?: |$)/, ''));
  }

  logOf(part: Part): LogSection {
    const collector = this.#collector;
    const origin = Object.fromEntries(Object.entries(this.#originOf(part)).filter(([, value]) => value));
    const clock = collector && { reference: collector.time, offsetMinutes: this.#offsetOf(part) };
    return { type: 'log', line: part.line + 1, endLine: part.endLine, origin, clock, collector };
  }

  /** In place of a command that failed, the minikube program says so by its own clock. */
  #offsetOf({ name, id }: Part): number | null {
    return id ? 0 : UNITS.has(name) || name === 'kernel' ? this.#ofNode : this.#ofUser;
  }

  #originOf({ name, id }: Part): Origin {
    const node = this.#node;
    if (name === LAST_START) return { unit: 'minikube' };
    if (id === undefined) return name === 'Audit' ? {} : { node, unit: UNITS.get(name) };
    const row = this.#containers.find((it) => it.id.startsWith(id) || id.startsWith(it.id))?.row;
    const container = textAt(row, 'container') ?? name.replace(/_.*/, '');
    const usual = STATIC_POD.test(name) ? node && `${name}-${node}` : name === 'storage-provisioner' ? name : undefined;
    const pod = textAt(row, 'pod') ?? usual;
    const isLater = ({ row: other }: { row: JsonObject }): boolean =>
      other.container === container && other.pod === row?.pod && Number(other.attempt) > Number(row?.attempt);
    return {
      node,
      namespace: textAt(row, 'namespace') ?? NAMESPACES.get(name) ?? 'kube-system',
      pod,
      container,
      previous: this.#containers.some(isLater),
      unit: pod ? undefined : container,
    };
  }
}
