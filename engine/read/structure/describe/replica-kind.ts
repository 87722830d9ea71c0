import { SUFFIX_CHARACTER } from '../../../model/index.ts';
import { type Entry, find } from './outline.ts';

const RC = 'ReplicationController';
const RS = 'ReplicaSet';

/** Only a ReplicaSet's description shows an owner, and only its selector may be an expression. */
const OF_REPLICA_SET = /^\s*Controlled By:|\bpod-template-hash=|\bdeployment\.kubernetes\.io\/|^\s*Selector:.*(?:\(|!)/;
const OF_DEPLOYMENT_CONFIG = /\bopenshift\.io\/deployment-config\.name\b/;
const TEMPLATE_HASH = new RegExp(`-${SUFFIX_CHARACTER}{8,10}$`);
const CONTROLLED_BY = /^\s*Controlled By:\s+((?:ReplicationController|ReplicaSet)\/\S+)/;

/** What the rest of the output and its command say of one description. */
export interface Surroundings {
  /** The kinds that the command may have printed under this name. Empty where it is not known. */
  asked: readonly string[];
  /** Who reported its events. */
  reporters: () => readonly (string | undefined)[];
  /** From `ownersIn`. */
  owners: () => ReadonlySet<string>;
}

/** The owners, as `Kind/name`, that the pods in an output name. */
export function ownersIn(lines: readonly string[]): Set<string> {
  return new Set(lines.flatMap((line) => CONTROLLED_BY.exec(line)?.[1] ?? []));
}

/** kubectl describes a ReplicationController and a ReplicaSet with the same keys. Undefined where nothing tells which it is. */
export function replicaKind(entries: readonly Entry[], { asked, reporters, owners }: Surroundings): string | undefined {
  const name = find(entries, 'Name')?.value;
  const lines = entries.flatMap(({ key, row, rows }) => (key === 'Pod Template' ? [] : [row, ...rows]));
  const shows = (mark: RegExp): boolean => lines.some(({ text }) => mark.test(text));
  const signs: ((kind: string) => boolean)[] = [
    (kind) => asked.includes(kind),
    (kind) => reporters().some((it) => it?.includes(kind === RC ? 'replication-controller' : 'replicaset-controller')),
    (kind) => shows(kind === RC ? OF_DEPLOYMENT_CONFIG : OF_REPLICA_SET),
    (kind) => owners().has(`${kind}/${name}`),
    // An excerpt may have lost its owner, but a Deployment also leaves its mark in the name.
    (kind) => kind === RS && TEMPLATE_HASH.test(name ?? ''),
  ];
  return signs.map((sign) => [RC, RS].filter(sign)).find((kinds) => kinds.length === 1)?.[0];
}
